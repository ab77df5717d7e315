"""A move that is pointed out by a hint, a lesson or a review."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.bots.runner_up import Gap
from game.rules.events import Change, Event
from game.rules.position import Move, Position
from game.table.match import Match
from game.ui.access.controls import Action
from game.ui.draw.rects import Point
from game.words.message import Icon, Message, Text
from game.words.phrases import sentences

Locator = Callable[..., list[FRect]]
"""Takes the keys of controls, and gives the places of those that are on the table."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A turn, with all from which a board words its hint."""

    given_in: Position
    moves: Sequence[Move]
    events: Sequence[Event]
    """What the moves would do, up to the first reveal."""

    after: Position
    """Where they lead on a guess. Only what the events tell of is true in it."""

    reasons: Sequence[str]
    """The evaluation's features that speak for it most, by name, the strongest first."""

    runner_up: "Alternative | None" = None

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.given_in.to_move or 0

    def change(self, track: str) -> int:
        """Return how far it moves one of the mover's numbers, final scoring apart."""
        return sum(
            event.amount
            for event in self.events
            if isinstance(event, Change) and event.phase != "over"
            if (event.seat, event.track) == (self.seat, track)
        )


@dataclass(frozen=True, slots=True)
class Alternative:
    """A whole turn that is worse than the advice: its runner-up, or what someone really played."""

    turn: Advice
    reasons: Sequence[str] = ()
    """The features in which the advice beats it, the strongest first."""

    gap: Gap | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    title: Message
    """What to do."""

    why: list[Text]
    """Wordings from the fullest to the shortest."""

    places: Sequence[FRect]
    """What to touch, in order. Each is ringed, and a trail leads to the next."""

    pins: Sequence[Point] = ()
    """Where the tags go when it is a marked move, if the rims of its places would be unclear."""

    emblem: Icon | None = None
    """Stands beside the number on its tags, to tell one kind of move from another."""

    on_pick: Action | None = None
    """What a click on one of its tags does. Without it, the click reaches what lies beneath."""


def advice_on(match: Match, moves: Sequence[str], reasons: Sequence[str] = ()) -> Advice:
    """Return some moves as advice, with what they would do."""
    parsed = [match.position.parse(move) for move in moves]
    preview = match.preview(parsed)
    return Advice(match.position, parsed, preview.events, preview.position, reasons)


def because(*wholes: Text | None) -> list[Text]:
    """Return wordings of why: the first two sentences that are given, and then each alone.

    >>> [str(each) for each in because(Message("It is free."), None, Message("It scores."))]
    ['It is free. It scores.', 'It is free.', 'It scores.']
    """
    given = [each for each in wholes if each][:2]
    return list(dict.fromkeys([sentences(*given), *given]))


def looks_best(is_last_turn: bool) -> Message:
    """Return what is left to say of a move for which no plain fact speaks."""
    if is_last_turn:
        return Message("It looks best for the final count.")
    return Message("It looks best for the rest of the game.")
