"""The cards, read from cards.csv. Each has resources on its front and a building on its back."""

import csv
from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from importlib import resources
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.rules.components import messages_of
from game.words.message import Message, Text, plural
from game.words.phrases import listed

RESOURCES = ("community", "ecology", "economy", "energy", "industry")

Amounts = tuple[int, ...]
"""A number for each of RESOURCES, in that order."""

NOTHING: Amounts = (0,) * len(RESOURCES)

RESOURCE_NAMES = {
    "community": Message("community"),
    "ecology": Message("ecology"),
    "economy": Message("economy"),
    "energy": Message("energy"),
    "industry": Message("industry"),
}

_SO_MANY = {
    "community": plural("{n} community", "{n} community"),
    "ecology": plural("{n} ecology", "{n} ecology"),
    "economy": plural("{n} economy", "{n} economy"),
    "energy": plural("{n} energy", "{n} energy"),
    "industry": plural("{n} industry", "{n} industry"),
}


def spelt(amounts: Amounts) -> Text:
    """Return some resources in words.

    >>> str(spelt((1, 0, 0, 2, 0)))
    '1 community and 2 energy'
    """
    return listed(
        _SO_MANY[each].given(n=n) for each, n in zip(RESOURCES, amounts, strict=True) if n
    )


class Front(StrEnum):
    """A card's resource side, by its word in a payment. A `2` marks a double."""

    COMMUNITY = auto()
    COMMUNITY2 = auto()
    ECOLOGY = auto()
    ECOLOGY2 = auto()
    ECONOMY = auto()
    ECONOMY2 = auto()
    ENERGY = auto()
    ENERGY2 = auto()
    INDUSTRY = auto()
    INDUSTRY2 = auto()
    INGENUITY = auto()

    @property
    def resource(self) -> str:
        """What it pays, a double or not."""
        return self.removesuffix("2")

    @property
    def worth(self) -> int:
        """How many of its resource it pays."""
        return 2 if self.endswith("2") else 1


Hand = tuple[Front, ...]
"""Always sorted. Nobody sees the backs of hand cards, so they are only their fronts."""


class Card(msgspec.Struct, frozen=True, eq=False):
    """There is one object per card, so cards compare by identity."""

    id: int
    tier: int
    front: Front
    building: str
    """The id of its name and its picture. Only identical cards share one."""
    name: Message
    kind: Literal["producer", "landmark", "civic"]
    produces: str | None
    points: int
    cost: Amounts

    def __reduce__(self) -> tuple[Callable[[int, int], "Card"], tuple[int, int]]:
        # A position sent to another process must hold that process's own objects.
        return reprinted, (self.id, self.points)


Face = Front | Card
"""The side of a card that shows: its resources, or its building."""


@cache
def reprinted(card_id: int, points: int) -> Card:
    """Return the one object for a card with these points, which a twist may have changed."""
    card = CARDS.get(card_id) or ORCHARDS[card_id - len(CARDS) - 1]
    return card if card.points == points else replace(card, points=points)


def _decode(row: dict[str, str]) -> Card:
    fields = {
        **row,
        "front": row["front"] + ("2" if row["front_count"] == "2" else ""),
        "produces": row["produces"] or None,
        "cost": [row[f"cost_{resource}"] for resource in RESOURCES],
    }
    return msgspec.convert(fields, Card, strict=False, dec_hook=messages_of("cards.csv"))


_TABLE = resources.files(__package__).joinpath("cards.csv").read_text("utf-8")
CARDS = {card.id: card for card in map(_decode, csv.DictReader(_TABLE.splitlines()))}

_ORCHARD = next(card for card in CARDS.values() if card.building == "orchard")
ORCHARDS = tuple(replace(_ORCHARD, id=len(CARDS) + n, points=0) for n in (1, 2, 3))
"""A twist's gift to each town. They are no part of the deck."""
