"""The turns of Boroughs that are worth weighing."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from game.bots.strategy import Turn, played
from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import LAKE, Tile
from game.rules.boroughs.events import Phase
from game.rules.boroughs.hexes import Cell, neighbours
from game.rules.boroughs.moves import Basic, Buy, Lake
from game.rules.position import Move

_Siting = Callable[[Tile, Cell, Mapping[Cell, Tile]], Hashable]
"""Gives equal answers for cells that are as good as each other for a tile."""

_OTHER_CELLS = 3


def turns(position: BoroughsPosition) -> Iterator[tuple[Turn, BoroughsPosition]]:
    """Every action, but each only at its lowest price and with the cheapest discard."""
    return _turns(position, _surroundings)


def quick_turns(position: BoroughsPosition) -> Iterator[tuple[Turn, BoroughsPosition]]:
    """Each tile only on cells that differ in what it would do there at once."""
    return _turns(position, _reactions)


def variants(
    position: BoroughsPosition, turn: Turn, after: BoroughsPosition
) -> Iterator[tuple[Turn, BoroughsPosition]]:
    """One of the `quick_turns`, on other cells that do the same at once and with other removals."""
    yield turn, after
    first, *rest = turn
    others: list[Turn] = []
    if isinstance(first, Buy | Lake | Basic):
        idea = _idea(position, first, _reactions)
        cells = position.boroughs[position.to_move or 0].open_cells()
        moved = (replace(first, cell=cell) for cell in cells if cell != first.cell)
        alike = [move for move in moved if _idea(position, move, _reactions) == idea]
        others += [(move, *rest) for move in alike[:: 1 + len(alike) // (_OTHER_CELLS + 1)]]
    if isinstance(first, Lake):
        lakes = (each for each in position.legal_moves() if isinstance(each, Lake))
        others += [(each,) for each in lakes if each.cell == first.cell][-2:-4:-1]
    elif rest:
        others += [(first, each) for each in played(position, (first,)).legal_moves()[-2:-4:-1]]
    yield from ((other, played(position, other)) for other in others)


def theme(turn: Turn) -> Hashable:
    """What is taken, wherever it goes."""
    match turn[0]:
        case Buy(slot, _):
            return slot
        case Lake():
            return LAKE
        case Basic(tile, _):
            return tile
    return turn


def _turns(position: BoroughsPosition, siting: _Siting) -> Iterator[tuple[Turn, BoroughsPosition]]:
    seen: set[Hashable] = set()
    # Legal moves list the dear slots first.
    for move in reversed(position.legal_moves()):
        idea = _idea(position, move, siting)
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


def _idea(position: BoroughsPosition, move: Move, siting: _Siting) -> Hashable:
    """What a move lays beside what, whichever slot it takes from."""
    match move:
        case Buy(slot, cell):
            tile = position.market.slots[slot]
        case Lake(_, cell):
            tile = position.variant.tiles[LAKE.id]
        case Basic(plain, cell):
            tile = position.variant.tiles[plain.id]
        case _:
            return move
    return tile, siting(tile, cell, position.boroughs[position.to_move or 0].tiles)


def _surroundings(tile: Tile, cell: Cell, built: Mapping[Cell, Tile]) -> Hashable:
    return len(neighbours(cell)), *[side for side in neighbours(cell) if side in built]


def _reactions(tile: Tile, cell: Cell, built: Mapping[Cell, Tile]) -> Hashable:
    between = (_between(tile, built[side]) for side in neighbours(cell) if side in built)
    return tuple(sorted(reaction for reactions in between for reaction in reactions))


@cache
def _between(one: Tile, other: Tile) -> list[tuple[str, int]]:
    """The changes that come of two tiles lying side by side."""
    return [
        (effect.track, effect.amount)
        for watcher, watched in ((one, other), (other, one))
        for effect in watcher.effects
        if effect.scope == "adj" and effect.matches(watched)
    ]
