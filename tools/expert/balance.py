"""What logged games among equals say of a game's seats, and of Skygardens' tiles and loans."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from game.bots.strategy import played
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.components import Tile
from game.rules.skygardens.events import Phase
from tools.expert.matches import Game, share


def report(games: Sequence[Game]) -> Iterator[str]:
    """Yield the findings, a line each."""
    for seat in range(len(games[0].seats)):
        score = fmean(game.scores[seat] for game in games)
        yield f"seat {seat + 1}: {share([game.shares[seat] for game in games])}, score {score:.1f}"
    if isinstance(games[0].opening(), SkygardensPosition):
        yield from _of_skygardens(games)


def _of_skygardens(games: Sequence[Game]) -> Iterator[str]:
    """A game builds dozens of towers of six kinds, so those are also counted by the city."""
    in_games, in_cities = defaultdict[str, list[bool]](list), defaultdict[str, list[bool]](list)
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
        built = [{*city.towers.values(), *city.publics.values()} for city in last.cities]
        for tile in offered:
            in_games[tile.id].append(any(tile in each for each in built))
        for tower in last.stacks:
            in_cities[tower.id] += (tower in each for each in built)
        for seat, city in enumerate(last.cities):
            stalls.append((stalled[seat], game.shares[seat]))
            loans.append((city.tracks["loans"], game.shares[seat]))
    for where, taken in ("games", in_games), ("cities", in_cities):
        rates = sorted((fmean(each), name) for name, each in taken.items())
        yield f"taken in {where}: " + ", ".join(f"{name} {rate:.0%}" for rate, name in rates)
    for name, counts in ("turns without a line", stalls), ("loans", loans):
        for least, most in (0, 0), (1, 3), (4, 8), (9, 99):
            if wins := [won for count, won in counts if least <= count <= most]:
                yield f"{least} to {most} {name}: {len(wins)} seats, which win {share(wins)}"
