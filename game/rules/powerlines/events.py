"""What can happen in Power Lines, and the causes for which its numbers change."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from game.rules.events import Cause, Event
from game.rules.powerlines.components import Fuel, Plant, Stock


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Offered(Event):
    """A bid, which may be the opening one."""

    seat: int
    plant: Plant
    bid: int
    opening: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Passed(Event):
    seat: int
    plant: Plant | None
    """The plant that they gave up on, or None if they buy nothing this round."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sold(Event):
    seat: int
    plant: Plant
    price: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Scrapped(Event):
    seat: int
    plant: Plant


@dataclass(frozen=True, slots=True, kw_only=True)
class Drawn(Event):
    plant: Plant | None
    """None for the Step 3 card."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Retired(Event):
    plant: Plant
    why: Exit


@dataclass(frozen=True, slots=True, kw_only=True)
class Bought(Event):
    seat: int
    fuel: Fuel
    price: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Built(Event):
    seat: int
    route: tuple[int, ...]
    """From one of the builder's cities to the new one."""

    lines: int
    fee: int

    @property
    def city(self) -> int:
        """The one that was connected."""
        return self.route[-1]


@dataclass(frozen=True, slots=True, kw_only=True)
class Powered(Event):
    seat: int
    cities: int
    plants: tuple[Plant, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Refilled(Event):
    tokens: Stock


@dataclass(frozen=True, slots=True, kw_only=True)
class Ordered(Event):
    order: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class StepBegan(Event):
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
