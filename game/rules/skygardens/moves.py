"""The moves of Skygardens and their notation."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from game.rules.position import Move, UnreadableMove
from game.rules.skygardens.components import BOXES, Tile, Tower
from game.rules.skygardens.grid import DIRECTIONS, NAMES, SPACES, Direction, Space


@dataclass(frozen=True, slots=True)
class Build(Move):
    tile: Tile
    space: Space

    def __str__(self) -> str:
        verb = "build" if isinstance(self.tile, Tower) else "public"
        return f"{verb} {self.tile.id} {NAMES[self.space]}"


@dataclass(frozen=True, slots=True)
class Upgrade(Move):
    space: Space

    def __str__(self) -> str:
        return f"upgrade {NAMES[self.space]}"


@dataclass(frozen=True, slots=True)
class Activate(Move):
    direction: Direction

    def __str__(self) -> str:
        return self.direction


@dataclass(frozen=True, slots=True)
class Use(Move):
    space: Space

    def __str__(self) -> str:
        return f"use {NAMES[self.space]}"


@dataclass(frozen=True, slots=True)
class Done(Move):
    def __str__(self) -> str:
        return "done"


@dataclass(frozen=True, slots=True)
class Repay(Move):
    loans: int

    def __str__(self) -> str:
        return f"repay {self.loans}"


# A move never changes, so every list of moves shares these instead of making its own.
UPGRADES = tuple(Upgrade(space) for space in SPACES)
USES = tuple(Use(space) for space in SPACES)
ACTIVATIONS = {direction: Activate(direction) for direction in DIRECTIONS}
DONE = Done()


@cache
def builds(tile: Tile) -> tuple[Build, ...]:
    """Return the move that builds a tile on each space, in the order of the spaces."""
    return tuple(Build(tile, space) for space in SPACES)


@lru_cache(maxsize=1024)
def parse(text: str, edition: int) -> Move:
    """Return the move that a text spells, or raise UnreadableMove.

    >>> parse("upgrade b2", 1)
    Upgrade(space=5)
    """
    try:
        match text.split():
            case ["build", tower, space]:
                return Build(BOXES[edition].towers[tower], NAMES.index(space))
            case ["public", public, space]:
                return Build(BOXES[edition].publics[public], NAMES.index(space))
            case ["upgrade", space]:
                return Upgrade(NAMES.index(space))
            case ["row"]:
                return Activate("row")
            case ["column"]:
                return Activate("column")
            case ["use", space]:
                return Use(NAMES.index(space))
            case ["done"]:
                return Done()
            case ["repay", loans] if re.fullmatch(r"0|[1-9][0-9]{0,3}", loans):
                return Repay(int(loans))
    except (KeyError, ValueError):
        raise UnreadableMove(text) from None
    raise UnreadableMove(text)
