"""What can happen in Townwright, and the causes for which its numbers change."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from game.rules.events import Cause, Event
from game.rules.townwright.cards import Card, Face, Front, Hand
from game.rules.townwright.market import Pair
from game.rules.townwright.tokens import Token


class Phase(StrEnum):
    DRAFT = auto()
    PAY = auto()
    TOKEN = auto()
    OVER = auto()


class Flipped(Event, frozen=True, kw_only=True):
    seat: int
    cell: int
    card: Card


class Drew(Event, frozen=True, kw_only=True):
    seat: int
    fronts: tuple[Front, ...]
    """Top first."""


class Took(Event, frozen=True, kw_only=True):
    """The fronts go to the hand at once. The buildings wait until they are paid for."""

    seat: int
    cells: Pair
    faces: tuple[Face, ...]

    @property
    def fronts(self) -> dict[int, Front]:
        """The resource cards of the pair, by cell."""
        both = zip(self.cells, self.faces, strict=True)
        return {cell: face for cell, face in both if isinstance(face, Front)}


class Paid(Event, frozen=True, kw_only=True):
    seat: int
    cards: Hand


class Built(Event, frozen=True, kw_only=True):
    seat: int
    cell: int
    card: Card


class TokenTaken(Event, frozen=True, kw_only=True):
    seat: int
    token: Token
    place: int
    """Where it lay in the supply line."""


class Dealt(Event, frozen=True, kw_only=True):
    cell: int
    face: Face
    front: Front
    """What it showed on the pile."""


class Passed(Event, frozen=True, kw_only=True):
    seat: int


@dataclass(frozen=True, slots=True)
class Building(Cause):
    card: Card


@dataclass(frozen=True, slots=True)
class TokenWorth(Cause):
    token: Token


class Bonus(Cause, Enum):
    """The points that come from neither a building nor a token's text."""

    FAIR_START = auto()
    HEAD_START = auto()
    RIVAL_RESOURCES = auto()
    RIVAL_TOKENS = auto()
    RIVAL_INGENUITY = auto()
