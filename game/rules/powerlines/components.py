"""The plants, the fuels and the tables of figures."""

from enum import IntEnum
from functools import cached_property
from typing import Literal

import msgspec

from game.rules.components import load
from game.words.message import Message

Kind = Literal["coal", "oil", "hybrid", "garbage", "uranium", "wind", "fusion"]

Stock = tuple[int, ...]
"""A number of tokens for each fuel."""

NO_FUEL: Stock = (0, 0, 0, 0)
FIRST_MONEY = 50
FEES = (10, 15, 20)
"""For the first, second and third house in a city. A short game may have its own, in `Figures`."""

ON_SALE = 4

_MARKET_IN_STEP_3 = 6
STEP_3_CARD = 0
TOP_PLANT = 13


_FUEL_NOUNS = Message("coal"), Message("oil"), Message("garbage"), Message("uranium")


class Fuel(IntEnum):
    """Its value is its place in a Stock."""

    COAL = 0
    OIL = 1
    GARBAGE = 2
    URANIUM = 3

    @cached_property
    def word(self) -> str:
        """Its id in moves and tracks."""
        return self.name.lower()

    @property
    def noun(self) -> Message:
        """What a player calls it."""
        return _FUEL_NOUNS[self]


FUELS = {fuel.word: fuel for fuel in Fuel}


class Plant(msgspec.Struct, frozen=True, order=True):
    number: int
    kind: Kind
    burns: int
    powers: int

    @property
    def least_bid(self) -> int:
        """Where the bidding for it starts."""
        return self.number

    @property
    def storage(self) -> int:
        """How many tokens of fuel it holds."""
        return 2 * self.burns


class Figures(msgspec.Struct, frozen=True):
    """All that depends on the number of players, and on the game's length."""

    regions: int
    fewest_cities: int
    """With fewer in play, everyone could run out of room before anyone had ended the game."""

    boxed: int
    plant_limit: int
    step_2: int
    end: int
    refills: tuple[Stock, ...]
    fees: tuple[int, ...] = FEES
    short: bool = False


class _ShortFigures(msgspec.Struct):
    boxed: int
    fees: tuple[int, ...]


class _Short(msgspec.Struct):
    step_2: int
    end: int
    hands: tuple[int, ...]
    figures: dict[int, _ShortFigures]


class _Box(msgspec.Struct):
    income: tuple[int, ...]
    spaces: tuple[tuple[int, ...], ...]
    first_track: Stock
    hands: tuple[int, ...]
    plants: list[Plant]
    figures: dict[int, Figures]
    short: _Short


_BOX = load("game.rules.powerlines", "components.toml", _Box)

PLANTS = {plant.number: plant for plant in _BOX.plants}
FIRST_MARKET = tuple(_BOX.plants[:8])
FIGURES = _BOX.figures
INCOME = _BOX.income
SPACES = _BOX.spaces
ALL_TOKENS = tuple(map(len, SPACES))
FIRST_TRACK = _BOX.first_track


def figures_for(players: int, short: bool) -> Figures:
    """Return the figures of a full or a short game."""
    if not short:
        return FIGURES[players]
    own = _BOX.short.figures[players]
    return msgspec.structs.replace(
        FIGURES[players],
        boxed=own.boxed,
        step_2=_BOX.short.step_2,
        end=_BOX.short.end,
        fees=own.fees,
        short=True,
    )


def grant_for(hand: int, short: bool) -> int:
    """Return what a helping hand adds to every round's income."""
    return (_BOX.short.hands if short else _BOX.hands)[hand]


def income(powered: int) -> int:
    """Return what powering so many cities earns. `Company.income` adds any helping hand."""
    return INCOME[min(powered, len(INCOME) - 1)]


def fee_among(houses: tuple[int, ...], step: int, seat: int, fees: tuple[int, ...]) -> int | None:
    """What a seat pays to join the houses of these seats in a city; None if it may not."""
    return fees[len(houses)] if len(houses) < step and seat not in houses else None


def step_for(place: int) -> int:
    """Return the Step in which a city's place opens, counting places from 0."""
    return place + 1


def plants_on_sale(step: int) -> int:
    """Return how many of the market's plants can be bought in a Step."""
    return _MARKET_IN_STEP_3 if step == 3 else ON_SALE
