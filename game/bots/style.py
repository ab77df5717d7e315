"""What a character likes in a turn. Each game measures six traits, one for each character."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.bots.characters import Character
from game.rules.events import Change, Event
from game.rules.position import Move, Position

P = TypeVar("P", bound=Position)


@dataclass(frozen=True, slots=True)
class Deed(Generic[P]):
    """One seat's turn, with the positions on either side of it."""

    seat: int
    before: P
    turn: tuple[Move, ...]
    after: P


@dataclass(frozen=True, slots=True)
class Trait(Generic[P]):
    name: str
    """Of the statistic, which is the mean of `measure` over a seat's turns."""

    measure: Callable[[Deed[P]], float | None]
    """More is liked better, on any scale. None for a turn to which the trait does not apply."""

    keenness: float = 1.0
    """Multiplies the leeway, for a trait that is cheap or dear to indulge."""


@dataclass(frozen=True, slots=True)
class Styles(Generic[P]):
    traits: Mapping[Character, Trait[P]]

    leeway: float
    """The most points that a Medium gives up in one turn for the sake of its trait."""

    dawdles: Callable[[Deed[P]], bool] = lambda deed: False
    """Whether a turn puts off the end of the game. Nobody likes such a turn."""


def money_held(deed: Deed[P]) -> float:
    """Return the money with which the turn ends."""
    return deed.after.tracks(deed.seat)["cash"]


def share_spent(deed: Deed[P]) -> float:
    """Return what the turn pays out, as a share of the money with which it began."""
    position, events = deed.before.copy(), list[Event]()
    for move in deed.turn:
        position.apply(move, events)
    changes = (each for each in events if isinstance(each, Change) and each.seat == deed.seat)
    paid = -sum(min(0, each.amount) for each in changes if each.track == "cash")
    return min(1.0, paid / max(1, deed.before.tracks(deed.seat)["cash"]))
