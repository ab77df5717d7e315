"""All that a game of Skygardens holds, and what can be read from it."""

from dataclasses import dataclass, field

from game.rules.position import Position
from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import (
    SIZES,
    Tower,
)
from game.rules.skygardens.events import (
    Lot,
    Phase,
)
from game.rules.skygardens.grid import Direction, Line, Space, Spaces


@dataclass(slots=True)
class SkygardensState(Position):
    fixed_first_player: bool
    cities: list[City]
    stacks: dict[Tower, int]
    pool: list[Lot | None]
    deck: tuple[str, ...]
    blocked: dict[Line, int] = field(default_factory=dict)
    """The seat that blocked each line."""

    phase: Phase = Phase.ACTION
    to_move: int | None = 0
    round: int = 1
    first_player: int = 0
    space: Space = 0
    """Where the latest action was."""

    line: Line | None = None
    """The line being activated."""

    unused: Spaces = 0
    """Its skyscrapers that have not been used yet."""

    @property
    def rounds(self) -> int:
        return SIZES[len(self.cities)].rounds

    def head_start(self, seat: int) -> int:
        return 0 if self.fixed_first_player else SIZES[len(self.cities)].head_starts[seat]

    def open_lines(self, space: Space) -> list[Line]:
        return [line for line in grid.lines_through(space) if line not in self.blocked]

    def line_towards(self, direction: Direction) -> Line:
        """The row or the column of the latest action."""
        return grid.lines_through(self.space)[direction == "column"]
