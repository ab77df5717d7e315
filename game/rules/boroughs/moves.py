"""The moves of Boroughs and their notation."""

import re
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Any

from game.rules.boroughs.components import BASICS, GOALS, SURCHARGES, TILES, Goal, Tile
from game.rules.boroughs.hexes import Cell
from game.rules.position import Move, UnreadableMove


@dataclass(frozen=True, slots=True)
class Keep(Move):
    goal: Goal

    def __str__(self) -> str:
        return f"keep {self.goal.id}"


@dataclass(frozen=True, slots=True)
class Buy(Move):
    slot: int
    cell: Cell

    def __str__(self) -> str:
        return f"buy {self.slot} {_write(self.cell)}"


@dataclass(frozen=True, slots=True)
class Basic(Move):
    tile: Tile
    cell: Cell

    def __str__(self) -> str:
        return f"basic {self.tile.id} {_write(self.cell)}"


@dataclass(frozen=True, slots=True)
class Lake(Move):
    slot: int
    cell: Cell

    def __str__(self) -> str:
        return f"lake {self.slot} {_write(self.cell)}"


@dataclass(frozen=True, slots=True)
class Invest(Move):
    cell: Cell

    def __str__(self) -> str:
        return f"invest {_write(self.cell)}"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    slot: int

    def __str__(self) -> str:
        return f"discard {self.slot}"


_WAYS: tuple[tuple[type[Buy | Basic | Lake], Any], ...] = (
    *((Buy, slot) for slot in SURCHARGES),
    *((Basic, tile) for tile in BASICS),
    *((Lake, slot) for slot in SURCHARGES),
)
"""The ways to lay a tile: a kind of move, with its slot or its basic tile."""

PICK = {way: itemgetter(index) for index, way in enumerate(_WAYS)}
"""For each way, what picks its move out of a cell's `placements`."""


@lru_cache(maxsize=1024)
def placements(cell: Cell) -> tuple[Move, ...]:
    """Return the moves that lay a tile on a cell. Making them anew would take most of a turn.

    >>> PICK[Lake, 7](placements((1, 0)))
    Lake(slot=7, cell=(1, 0))
    """
    return tuple(kind(source, cell) for kind, source in _WAYS)


@lru_cache(maxsize=4096)
def parse(text: str) -> Move:
    """Return the move that a text spells, or raise UnreadableMove.

    >>> parse("buy 5 1,0")
    Buy(slot=5, cell=(1, 0))
    """
    try:
        match text.split():
            case ["keep", goal]:
                return Keep(GOALS[goal])
            case ["buy", slot, cell]:
                return Buy(_number(slot), _cell(cell))
            case ["basic", tile, cell]:
                return Basic(TILES[tile], _cell(cell))
            case ["lake", slot, cell]:
                return Lake(_number(slot), _cell(cell))
            case ["invest", cell]:
                return Invest(_cell(cell))
            case ["discard", slot]:
                return Discard(_number(slot))
    except (KeyError, ValueError):
        raise UnreadableMove(text) from None
    raise UnreadableMove(text)


def _write(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _cell(text: str) -> Cell:
    q, r = text.split(",")
    return _number(q), _number(r)


@lru_cache(maxsize=256)
def _number(text: str) -> int:
    # int() alone would also take "+5", "0_5" and digits of other scripts.
    if not re.fullmatch(r"0|-?[1-9][0-9]{0,3}", text):
        raise ValueError(text)
    return int(text)
