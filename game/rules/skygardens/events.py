"""What can happen in Skygardens, and the causes for which its numbers change."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from game.rules.events import Cause, Event
from game.rules.skygardens.components import Effect, Public, Purchase, Tile, Tower, Track
from game.rules.skygardens.grid import Line, Space, Spaces


class Phase(StrEnum):
    """The parts of a game. The end of a round needs no decision, so only events are in it."""

    ACTION = auto()
    LINE = auto()
    USE = auto()
    ROUND_END = auto()
    REPAY = auto()
    OVER = auto()


class Lot(NamedTuple):
    """A public structure in the pool, with the tokens on it."""

    public: Public
    cash: int = 0
    points: int = 0


class Built(Event, frozen=True, kw_only=True):
    seat: int
    tile: Tile
    space: Space
    slot: int
    """The stack, or the place in the pool, that it left."""


class Upgraded(Event, frozen=True, kw_only=True):
    seat: int
    tile: Tower
    space: Space


class Dealt(Event, frozen=True, kw_only=True):
    public: Public
    slot: int


class Stranded(Event, frozen=True, kw_only=True):
    """Both lines of the tile are blocked, so the turn ends without one."""

    seat: int


class Activated(Event, frozen=True, kw_only=True):
    seat: int
    line: Line


class Blocked(Event, frozen=True, kw_only=True):
    seat: int
    line: Line


class Laid(Event, frozen=True, kw_only=True):
    """The tile on `home` put `amount` on each of `spaces`."""

    seat: int
    tile: Tile
    home: Space
    spaces: Spaces
    track: Track
    amount: int


class RoundEnded(Event, frozen=True, kw_only=True):
    round: int


class RoundOpened(Event, frozen=True, kw_only=True):
    """All lines are open and the pool has gained its tokens. `seat` is the first player."""

    seat: int
    round: int


class PlayEnded(Event, frozen=True, kw_only=True):
    """`seat` is whose city reached its limit, or None after the last round."""


class Repaid(Event, frozen=True, kw_only=True):
    seat: int
    loans: int


class Price(Cause, Struct, frozen=True):
    purchase: Purchase
    total: int
    lowered_by: Public | None = None
    capped: bool = False
    """It would be more, but this is all that the buyer has, and there are no loans."""


class Claim(Cause, Struct, frozen=True):
    """Tokens that lay on a space or, if that is None, on a structure in the pool."""

    space: Space | None


class TileEffect(Cause, Struct, frozen=True):
    """An effect of the tile on `space`. A loss is its price."""

    tile: Tile
    space: Space
    effect: Effect
    matches: Spaces


class Borrowing(Cause, Struct, frozen=True):
    loans: int


class HelpingHand(Cause, Struct, frozen=True):
    """The Ecoins that a helping hand adds to a line."""


class Kites(Cause, Struct, frozen=True):
    """The points that a twist pays for the skyscrapers in a line."""

    line: Line
    skyscrapers: int


class Tally(Cause, Enum):
    """The parts of the final score that need no details."""

    SKYGARDENS = auto()
    EMPTY_SPACES = auto()
    UNPAID_LOANS = auto()
    SAVINGS = auto()
