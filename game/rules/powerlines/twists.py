"""What a twist can change in Power Lines. Each change is made once, as the game is laid out."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.rules.powerlines.components import (
    FEES,
    FIRST_MARKET,
    FIRST_MONEY,
    FIRST_TRACK,
    FUELS,
    PLANTS,
    SPACES,
    Figures,
    Fuel,
    Plant,
    Stock,
)
from game.rules.twists import Twist, Twists
from game.words.message import Message, plural

_WIND = tuple(plant for plant in PLANTS.values() if plant.kind == "wind")

_Fee = Annotated[int, Meta(ge=FEES[0], le=50)]


class Supply(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How much there is of one fuel, in every Step and at every table."""

    fuel: Literal["coal", "oil", "garbage", "uranium"]
    first: Annotated[int, Meta(ge=1)]
    refill: Annotated[int, Meta(ge=1)]

    def __post_init__(self) -> None:
        if max(self.first, self.refill) > len(SPACES[self.kind]):
            raise ValueError(f"There are only {len(SPACES[self.kind])} tokens of {self.fuel}")

    @property
    def kind(self) -> Fuel:
        """Which fuel it is."""
        return FUELS[self.fuel]

    @property
    def first_price(self) -> int:
        """What the first token of the game costs."""
        return SPACES[self.kind][-self.first]


class PowerLinesTwist(Twist, frozen=True, kw_only=True):
    """The bounds keep a plant within everyone's reach in the first round, and the end in reach."""

    wind_plants: Annotated[int, Meta(ge=0, le=len(_WIND))] = 0
    """So many open the market, in place of its lowest plants."""
    first_money: Annotated[int, Meta(ge=FIRST_MONEY, le=200)] = FIRST_MONEY
    supply: Supply | None = None
    line_factor: Annotated[int, Meta(ge=1, le=3)] = 1
    plant_limit: Annotated[int, Meta(ge=2, le=4)] | None = None
    fees: tuple[_Fee, _Fee, _Fee] | None = None

    @property
    def first_market(self) -> tuple[Plant, ...]:
        """The plants with which the market opens."""
        return FIRST_MARKET[self.wind_plants :] + _WIND[: self.wind_plants]

    @property
    def first_track(self) -> Stock:
        """The fuel that is for sale in the first round."""
        supply = self.supply
        return _with(FIRST_TRACK, supply.kind, supply.first) if supply else FIRST_TRACK

    def applied_to(self, plain: Figures) -> Figures:
        """Return a table's figures under this twist."""
        refills = plain.refills
        if supply := self.supply:
            refills = tuple(_with(row, supply.kind, supply.refill) for row in refills)
        return msgspec.structs.replace(
            plain,
            refills=refills,
            plant_limit=self.plant_limit or plain.plant_limit,
            fees=self.fees or plain.fees,
        )

    def describe(self) -> list[Message]:
        said = []
        if self.wind_plants:
            said.append(
                plural(
                    "The market opens with {n} wind plant in place of the smallest.",
                    "The market opens with {n} wind plants in place of the smallest.",
                    n=self.wind_plants,
                )
            )
        if self.first_money != FIRST_MONEY:
            said.append(Message("Everyone starts with ${amount}.", amount=self.first_money))
        if supply := self.supply:
            said.append(
                plural(
                    "The {fuel} starts at ${price}, and {n} more comes each round.",
                    "The {fuel} starts at ${price}, and up to {n} more come each round.",
                    n=supply.refill,
                    fuel=supply.kind.noun,
                    price=supply.first_price,
                )
            )
        if self.line_factor == 2:
            said.append(Message("Every line costs double."))
        elif self.line_factor == 3:
            said.append(Message("Every line costs triple."))
        if self.plant_limit:
            said.append(
                plural(
                    "You may own only {n} plant.",
                    "You may own only {n} plants.",
                    n=self.plant_limit,
                )
            )
        if self.fees:
            said.append(
                Message(
                    "A city’s first house costs ${first}, its second ${second} and its third "
                    "${third}.",
                    first=self.fees[0],
                    second=self.fees[1],
                    third=self.fees[2],
                )
            )
        return said


def _with(stock: Stock, kind: Fuel, count: int) -> Stock:
    return (*stock[:kind], count, *stock[kind + 1 :])


TWISTS = Twists.of("game.rules.powerlines", PowerLinesTwist)
