"""The moves of Power Lines and their notation."""

import re
from dataclasses import dataclass
from functools import lru_cache

from game.rules.position import Move, UnreadableMove
from game.rules.powerlines.components import FUELS, PLANTS, Fuel, Plant, Stock
from game.rules.powerlines.fuel import mixes

_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


@dataclass(frozen=True, slots=True)
class Open(Move):
    plant: Plant
    bid: int

    def __str__(self) -> str:
        return f"open {self.plant.number} {self.bid}"


@dataclass(frozen=True, slots=True)
class Bid(Move):
    bid: int

    def __str__(self) -> str:
        return f"bid {self.bid}"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Scrap(Move):
    plant: Plant

    def __str__(self) -> str:
        return f"scrap {self.plant.number}"


@dataclass(frozen=True, slots=True)
class Keep(Move):
    coal: int
    oil: int

    def __str__(self) -> str:
        return f"keep {self.coal} {self.oil}"


@dataclass(frozen=True, slots=True)
class Buy(Move):
    fuel: Fuel

    def __str__(self) -> str:
        return f"buy {self.fuel.word}"


@dataclass(frozen=True, slots=True)
class Build(Move):
    city: str

    def __str__(self) -> str:
        return f"build {self.city}"


@dataclass(frozen=True, slots=True)
class Run(Move):
    plant: Plant
    load: Stock

    def __str__(self) -> str:
        if self.plant.kind == "hybrid":
            return f"run {self.plant.number} {self.load[Fuel.COAL]} {self.load[Fuel.OIL]}"
        return f"run {self.plant.number}"


@dataclass(frozen=True, slots=True)
class Done(Move):
    def __str__(self) -> str:
        return "done"


@lru_cache(maxsize=4096)
def parse(text: str) -> Move:
    """Return the move that a text spells, or raise UnreadableMove.

    >>> parse("build St. Louis")
    Build(city='St. Louis')
    """
    try:
        match text.split():
            case ["open", plant, bid]:
                return Open(_plant(plant), _number(bid))
            case ["bid", bid]:
                return Bid(_number(bid))
            case ["pass"]:
                return Pass()
            case ["scrap", plant]:
                return Scrap(_plant(plant))
            case ["keep", coal, oil]:
                return Keep(_number(coal), _number(oil))
            case ["buy", fuel]:
                return Buy(FUELS[fuel])
            case ["build", *words] if words:
                return Build(" ".join(words))
            case ["run", plant] if _plant(plant).kind != "hybrid":
                return Run(_plant(plant), mixes(_plant(plant))[0])
            case ["run", plant, coal, oil] if _plant(plant).kind == "hybrid":
                return Run(_plant(plant), (_number(coal), _number(oil), 0, 0))
            case ["done"]:
                return Done()
    except (KeyError, ValueError):
        raise UnreadableMove(text) from None
    raise UnreadableMove(text)


def _plant(text: str) -> Plant:
    return PLANTS[_number(text)]


def _number(text: str) -> int:
    # int() alone would also take "+5", "0_5" and digits of other scripts.
    if not _NUMBER.fullmatch(text):
        raise ValueError(text)
    return int(text)
