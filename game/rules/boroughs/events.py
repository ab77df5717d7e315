"""What can happen in Boroughs, and the causes for which its numbers change."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from game.rules.boroughs.components import Effect, Goal, Tile
from game.rules.boroughs.hexes import Cell
from game.rules.events import Cause, Event


class Phase(StrEnum):
    """The parts of a game. Income and growth need no decision, so only events are in them."""

    GOALS = auto()
    BUILD = auto()
    DISCARD = auto()
    INCOME = auto()
    GROWTH = auto()
    MARKET = auto()
    OVER = auto()


class GoalChosen(Event, frozen=True, kw_only=True):
    """All that the others see of a `GoalKept`."""

    seat: int


class GoalKept(Event, frozen=True, kw_only=True):
    """Private, unless the goals are open."""

    seat: int
    goal: Goal


class Placed(Event, frozen=True, kw_only=True):
    seat: int
    tile: Tile
    cell: Cell
    slot: int | None
    """The market slot that it left, or None for the basic supply."""

    taken: Tile
    """The tile as it lay before: for a lake, the face that was up in the market."""


class Invested(Event, frozen=True, kw_only=True):
    seat: int
    tile: Tile
    cell: Cell


class Discarded(Event, frozen=True, kw_only=True):
    tile: Tile
    slot: int


class Slid(Event, frozen=True, kw_only=True):
    moves: tuple[tuple[int, int], ...]
    """Pairs of slots, from and to, rightmost first."""


class Dealt(Event, frozen=True, kw_only=True):
    tile: Tile
    slot: int


class LastRoundDrawn(Event, frozen=True, kw_only=True):
    final_round: int


class GoalJudged(Event, frozen=True, kw_only=True):
    """`seat` is who won the goal, if anyone did."""

    goal: Goal
    holder: int | None
    """Who kept it, or None for a public goal."""


class Price(Cause, Struct, frozen=True):
    """A payment for a tile, a lake, an investment or a discard."""

    cost: int
    surcharge: int

    @property
    def total(self) -> int:
        """The cost with the surcharge."""
        return self.cost + self.surcharge


class TileEffect(Cause, Struct, frozen=True):
    """An effect of the tile at `cell`, in the borough of the seat whose number changed."""

    tile: Tile
    cell: Cell
    effect: Effect
    matches: int
    doubled: bool


class RedLine(Cause, Struct, frozen=True):
    population: int
    upward: bool


class GoalBonus(Cause, Struct, frozen=True):
    goal: Goal


class Upkeep(Cause, Enum):
    """The causes that need no details."""

    HELPING_HAND = auto()
    INCOME = auto()
    UNPAID_DEBT = auto()
    GROWTH = auto()
    EMPTY_BOROUGH = auto()
    RIVAL_FEE = auto()
    SAVINGS = auto()
