"""The turns of Boroughs that are worth weighing."""

from collections.abc import Hashable, Iterator

from game.bots.strategy import Turn
from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import LAKE
from game.rules.boroughs.events import Phase
from game.rules.boroughs.hexes import neighbours
from game.rules.boroughs.moves import Basic, Buy, Lake
from game.rules.position import Move


def turns(position: BoroughsPosition) -> Iterator[tuple[Turn, BoroughsPosition]]:
    """Every action, but each only at its lowest price and with the cheapest discard."""
    seen: set[Hashable] = set()
    # Legal moves list the dear slots first.
    for move in reversed(position.legal_moves()):
        idea = _idea(position, move)
        if idea in seen:
            continue
        seen.add(idea)
        after = position.copy()
        after.apply(move)
        if after.phase is Phase.DISCARD:
            discard = after.legal_moves()[-1]
            after.apply(discard)
            yield (move, discard), after
        else:
            yield (move,), after


def _idea(position: BoroughsPosition, move: Move) -> Hashable:
    """What a move lays beside what, whichever slot it takes from."""
    match move:
        case Buy(slot, cell):
            tile = position.market.slots[slot]
        case Lake(_, cell):
            tile = LAKE
        case Basic(tile, cell):
            pass
        case _:
            return move
    built = position.boroughs[position.to_move or 0].tiles
    return tile, len(neighbours(cell)), *[side for side in neighbours(cell) if side in built]
