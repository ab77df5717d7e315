"""All that a game of Skygardens holds, and what can be read from it."""

from dataclasses import dataclass, field

from game.rules.position import Position
from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import BOXES, SIZES, Box, Public, Tower
from game.rules.skygardens.events import Lot, Phase
from game.rules.skygardens.grid import Direction, Line, Space, Spaces
from game.rules.skygardens.twists import SkygardensTwist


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

    short: bool = False
    edition: int = 1

    @property
    def box(self) -> Box:
        """The tiles and head starts of its edition."""
        return BOXES[self.edition]

    @property
    def seats(self) -> int:
        return len(self.cities)

    @property
    def twist(self) -> SkygardensTwist:
        """What differs from the plain rules. It is the same in every city."""
        return self.cities[0].twist

    @property
    def rounds(self) -> int:
        """How many rounds the game has at most."""
        sizes = SIZES[len(self.cities)]
        return sizes.short_rounds if self.short else sizes.rounds

    @property
    def lines_left(self) -> int:
        """How many lines can still be taken, in this round and in those to come."""
        return len(grid.LINES) * (self.rounds - self.round + 1) - len(self.blocked)

    @property
    def turns_to_follow(self) -> int | None:
        """How many turns follow the one in which a line is being taken, if each takes a line too.

        None before the last round, unless the mover has filled their city.
        """
        assert self.to_move is not None
        if not self.cities[self.to_move].room:
            return 0
        return self.lines_left - 1 if self.round == self.rounds else None

    @property
    def is_last_turn(self) -> bool:
        """Whether the mover, who is taking a line, can expect no further turn."""
        return (left := self.turns_to_follow) is not None and left < len(self.cities)

    @property
    def next_opener(self) -> int:
        """The seat that will open the next round."""
        return (self.first_player + (not self.fixed_first_player)) % len(self.cities)

    def head_start(self, seat: int) -> int:
        """Return the points with which a seat began."""
        return 0 if self.fixed_first_player else self.box.head_starts[len(self.cities)][seat]

    def open_lines(self, space: Space) -> list[Line]:
        """Return those of a space's two lines that are not blocked."""
        return [line for line in grid.lines_through(space) if line not in self.blocked]

    def has_open_line(self, space: Space) -> bool:
        """Return whether an action on a space would leave a line to take."""
        row, column = grid.lines_through(space)
        return row not in self.blocked or column not in self.blocked

    def slot_of(self, public: Public) -> int | None:
        """Return a structure's place in the pool, or None if it is not on offer."""
        for slot, lot in enumerate(self.pool):
            if lot and lot.public is public:
                return slot
        return None

    def newly_on_sale(self, public: Public) -> Lot:
        """Return a structure as it comes from the deck."""
        return Lot(public, points=self.twist.public_points)

    def upgradable(self, city: City) -> tuple[Space, ...]:
        """Return the skyscrapers that could be upgraded, were it their owner's turn."""
        uncrowded = grid.each(city.skyscrapers & ~city.crowded)
        return tuple(filter(self.has_open_line, city.affordable("upgrade", uncrowded)))

    def can_upgrade(self, city: City, space: Space) -> bool:
        """Return whether a space holds one of the skyscrapers that could be upgraded."""
        return space in self.upgradable(city)

    def line_towards(self, direction: Direction) -> Line:
        """The row or the column of the latest action."""
        return grid.lines_through(self.space)[direction == "column"]
