"""A move that is pointed out by a hint, a lesson or a review."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.rules.events import Event
from game.rules.position import Move, Position
from game.table.match import Match
from game.ui.text.typography import Text

Locator = Callable[..., list[FRect]]
"""Takes the keys of controls, and gives the places of those that are on the table."""


@dataclass(frozen=True, slots=True)
class Advice:
    """Hard's turn, with all from which a board words its hint."""

    given_in: Position
    moves: Sequence[Move]
    events: Sequence[Event]
    """What the moves would do, up to the first reveal."""

    after: Position
    """Where they lead on a guess. Only what the events tell of is true in it."""

    reasons: Sequence[str]
    """The evaluation's features that speak for it most, by name, the strongest first."""


@dataclass(frozen=True, slots=True)
class Hint:
    title: str
    """What to do."""

    why: list[Text]
    """One sentence, in wordings from the fullest to the shortest."""

    places: Sequence[FRect]
    """What to touch, in order. Each is ringed, and a trail leads to the next."""


def advice_on(match: Match, moves: Sequence[str], reasons: Sequence[str] = ()) -> Advice:
    parsed = [match.position.parse(move) for move in moves]
    preview = match.preview(parsed)
    return Advice(match.position, parsed, preview.events, preview.position, reasons)


def sentence(*clauses: str | None) -> list[Text]:
    """Wordings of a reason: with all its clauses, and then with ever fewer.

    >>> sentence("Beside your Park: +2 reputation", None, "it puts you ahead for Home Town")[0]
    'Beside your Park: +2 reputation, and it puts you ahead for Home Town.'
    """
    given = [clause for clause in clauses if clause][:2]
    wordings = [", and ".join(given), *given]
    return [f"{words[0].upper()}{words[1:]}." for words in dict.fromkeys(wordings)]
