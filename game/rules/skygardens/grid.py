"""The 4x4 grid: its spaces, its lines, and the areas at which effects look.

A set of spaces is an int with one bit for each, which keeps counting cheap for the search.
"""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from game.words.message import Message

Space = int
"""From 0 at a1, along each row, to 15 at d4."""

Spaces = int
Direction = Literal["row", "column"]
Where = Literal[
    "next", "diagonal", "around", "row", "cross", "above", "below", "quarter", "corners", "city"
]

SIDE = 4
SPACES = range(SIDE * SIDE)
WHOLE_CITY: Spaces = (1 << len(SPACES)) - 1
DIRECTIONS: tuple[Direction, ...] = ("row", "column")

_LETTERS = "abcd"
NAMES = tuple(f"{letter}{row + 1}" for row in range(SIDE) for letter in _LETTERS)


class Line(NamedTuple):
    """
    >>> [str(line) for line in lines_through(NAMES.index("c2"))]
    ['row 2', 'column c']
    """

    direction: Direction
    number: int

    @property
    def label(self) -> str:
        """The row's number or the column's letter."""
        return str(self.number + 1) if self.direction == "row" else _LETTERS[self.number]

    @property
    def spaces(self) -> Spaces:
        """Its four spaces."""
        if self.direction == "row":
            return 0b1111 << SIDE * self.number
        return 0b0001_0001_0001_0001 << self.number

    @property
    def name(self) -> Message:
        """As it stands within a sentence."""
        return (
            Message("row {label}", label=self.label)
            if self.direction == "row"
            else Message("column {label}", label=self.label)
        )

    @property
    def title(self) -> Message:
        """As it begins a sentence."""
        return (
            Message("Row {label}", label=self.label)
            if self.direction == "row"
            else Message("Column {label}", label=self.label)
        )

    def __str__(self) -> str:
        return str(self.name)


LINES = tuple(Line(direction, number) for direction in DIRECTIONS for number in range(SIDE))


@cache
def lines_through(space: Space) -> tuple[Line, Line]:
    """Return a space's row and its column."""
    row, column = divmod(space, SIDE)
    return Line("row", row), Line("column", column)


@cache
def each(spaces: Spaces) -> tuple[Space, ...]:
    """Return the members of a set of spaces, in order."""
    return tuple([space for space in SPACES if spaces >> space & 1])


@cache
def area(where: Where, home: Space) -> Spaces:
    """What a tile on `home` sees, which never includes its own space.

    >>> [NAMES[space] for space in each(area("quarter", NAMES.index("c2")))]
    ['c1', 'd1', 'd2']
    """
    home_row, home_column = divmod(home, SIDE)
    tests: dict[Where, Callable[[int, int], bool]] = {
        "next": lambda down, across: abs(down) + abs(across) == 1,
        "diagonal": lambda down, across: abs(down) == abs(across) == 1,
        "around": lambda down, across: max(abs(down), abs(across)) == 1,
        "row": lambda down, across: down == 0,
        "cross": lambda down, across: down == 0 or across == 0,
        "above": lambda down, across: across == 0 and down < 0,
        "below": lambda down, across: across == 0 and down > 0,
        "quarter": lambda down, across: (
            (home_row + down) // 2 == home_row // 2
            and (home_column + across) // 2 == home_column // 2
        ),
        "corners": lambda down, across: {home_row + down, home_column + across} <= {0, SIDE - 1},
        "city": lambda down, across: True,
    }
    return sum(
        1 << space
        for space in SPACES
        if space != home and tests[where](space // SIDE - home_row, space % SIDE - home_column)
    )
