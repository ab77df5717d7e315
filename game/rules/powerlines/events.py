"""What can happen in Power Lines, and the causes for which its numbers change."""

from enum import Enum, StrEnum, auto

from game.rules.events import Cause, Event
from game.rules.powerlines.components import Fuel, Plant, Stock

Events = list[Event] | None
"""Where a move's events go. Search keeps none, so none is made for it."""


class Phase(StrEnum):
    """Scrapping a plant, and choosing the fuel to keep, interrupt the auctions."""

    AUCTION = auto()
    SCRAP = auto()
    KEEP = auto()
    FUEL = auto()
    BUILD = auto()
    POWER = auto()
    OVER = auto()


class Exit(Enum):
    """Why a plant left the market unsold."""

    OUTGROWN = auto()
    NO_SALE = auto()
    NEW_STEP = auto()
    ROUND_END = auto()
    BURIED = auto()


class Offered(Event, frozen=True, kw_only=True):
    """A bid, which may be the opening one."""

    seat: int
    plant: Plant
    bid: int
    opening: bool


class Passed(Event, frozen=True, kw_only=True):
    seat: int
    plant: Plant | None
    """The plant that they gave up on, or None if they buy nothing this round."""


class Sold(Event, frozen=True, kw_only=True):
    seat: int
    plant: Plant
    price: int


class Scrapped(Event, frozen=True, kw_only=True):
    seat: int
    plant: Plant


class Drawn(Event, frozen=True, kw_only=True):
    plant: Plant | None
    """None for the Step 3 card."""


class Retired(Event, frozen=True, kw_only=True):
    plant: Plant
    why: Exit


class Bought(Event, frozen=True, kw_only=True):
    seat: int
    fuel: Fuel
    price: int


class Built(Event, frozen=True, kw_only=True):
    seat: int
    route: tuple[int, ...]
    """From one of the builder's cities to the new one."""

    lines: int
    fee: int

    @property
    def city(self) -> int:
        """The one that was connected."""
        return self.route[-1]


class Powered(Event, frozen=True, kw_only=True):
    seat: int
    cities: int
    plants: tuple[Plant, ...]


class Refilled(Event, frozen=True, kw_only=True):
    tokens: Stock


class Ordered(Event, frozen=True, kw_only=True):
    order: tuple[int, ...]


class StepBegan(Event, frozen=True, kw_only=True):
    step: int


class Because(Cause, Enum):
    """The event before a Change holds the details."""

    PLANT = auto()
    SCRAPPING = auto()
    FUEL = auto()
    CITY = auto()
    BURNING = auto()
    INCOME = auto()
    HELPING_HAND = auto()
