"""What logged games among equals say of a game's seats, and of Skygardens' tiles and loans."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from game.bots.strategy import played
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.components import Tile
from game.rules.skygardens.events import Phase
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.lengths import EDITIONS
from tools.expert.matches import Game, share


def report(games: Sequence[Game]) -> Iterator[str]:
    """Yield the findings, a line each. Head starts can be tried without playing again."""
    games = [game.replayed() for game in games]
    yield f"wins by seat: {_by_seat(games)}"
    yield f"mean score: {fmean(score for game in games for score in game.scores):.1f}"
    opening = games[0].opening()
    if isinstance(opening, TownwrightPosition):
        for edition in range(1, EDITIONS + 1):
            fair = [game.replayed(fair_start=True, edition=edition) for game in games]
            yield f"with the Fair start of edition {edition}: {_by_seat(fair)}"
    if isinstance(opening, SkygardensPosition):
        yield from _of_skygardens(games)


def _by_seat(games: Sequence[Game]) -> str:
    return ", ".join(map(share, zip(*(game.shares for game in games), strict=True)))


def _of_skygardens(games: Sequence[Game]) -> Iterator[str]:
    """A game builds dozens of towers of six kinds, so each kind's share of them is given too."""
    taken, of_towers = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    stalls, loans = list[tuple[int, float]](), list[tuple[int, float]]()
    for game in games:
        offered, stalled = set[Tile](), Counter[int | None]()
        for position, turn in game.positions():
            assert isinstance(position, SkygardensPosition)
            if position.phase is Phase.REPAY:
                break
            offered |= {*position.stacks, *(lot.public for lot in position.pool if lot)}
            stalled[position.to_move] += turn[-1] != "done"
            last = played(position, tuple(map(position.parse, turn)))
        towers = [tower for city in last.cities for tower in city.towers.values()]
        publics = [public for city in last.cities for public in city.publics.values()]
        for tile in offered:
            taken[tile.id].append(tile in towers or tile in publics)
        for tower in last.stacks:
            of_towers[tower.id].append(towers.count(tower) / len(towers))
        for seat, city in enumerate(last.cities):
            stalls.append((stalled[seat], game.shares[seat]))
            loans.append((city.tracks["loans"], game.shares[seat]))
    for title, counted in ("games in which it is taken", taken), ("share of towers", of_towers):
        rates = sorted((fmean(each), name) for name, each in counted.items())
        yield f"{title}: " + ", ".join(f"{name} {rate:.0%}" for rate, name in rates)
    for name, counts in ("turns without a line", stalls), ("loans", loans):
        for least, most in (0, 0), (1, 3), (4, 8), (9, 99):
            if wins := [won for count, won in counts if least <= count <= most]:
                yield f"{least} to {most} {name}: {len(wins)} seats, which win {share(wins)}"
