"""What logged games among equals say of a game's seats, and of Skygardens' tiles and loans."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.components import Tile
from tools.expert.matches import Game, share


def report(games: Sequence[Game]) -> Iterator[str]:
    """Yield the findings, a line each."""
    for seat in range(len(games[0].seats)):
        score = fmean(game.scores[seat] for game in games)
        yield f"seat {seat + 1}: {share([game.shares[seat] for game in games])}, score {score:.1f}"
    if isinstance(games[0].opening(), SkygardensPosition):
        yield from _of_skygardens(games)


def _of_skygardens(games: Sequence[Game]) -> Iterator[str]:
    offered, taken = Counter[Tile](), Counter[Tile]()
    stalls, loans = list[tuple[int, float]](), list[tuple[int, float]]()
    for game in games:
        on_offer, stalled = set[Tile](), Counter[int | None]()
        for position, turn in game.positions():
            assert isinstance(position, SkygardensPosition)
            if turn[0].startswith("repay"):
                break
            on_offer |= {*position.stacks, *(lot.public for lot in position.pool if lot)}
            stalled[position.to_move] += turn[-1] != "done"
        assert isinstance(position, SkygardensPosition)
        built = {move.split()[1] for turn in game.turns for move in turn[:1]}
        offered.update(on_offer)
        taken.update(tile for tile in on_offer if tile.id in built)
        for seat, city in enumerate(position.cities):
            stalls.append((stalled[seat], game.shares[seat]))
            loans.append((city.tracks["loans"], game.shares[seat]))
    rates = sorted((taken[tile] / offered[tile], tile.id) for tile in offered)
    yield "taken: " + ", ".join(f"{name} {rate:.0%}" for rate, name in rates)
    for name, counts in ("turns without a line", stalls), ("loans", loans):
        for least, most in (0, 0), (1, 3), (4, 8), (9, 999):
            if wins := [won for count, won in counts if least <= count <= most]:
                yield f"{least} to {most} {name}: {len(wins)} seats, which win {share(wins)}"
