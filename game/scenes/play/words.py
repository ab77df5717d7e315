"""What a table says. None of it needs a window."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from game.rules.events import Event
from game.scenes.results.score_sheet import ScoreSheet
from game.ui.access.controls import Action
from game.ui.draw import theme
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, Text


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    details: Sequence[Text]
    """Wordings of the second line, from the fullest to the shortest."""

    main: tuple[str, Action] | None = None
    secondary: tuple[str, Action] | None = None
    refusal: bool = False


@dataclass(frozen=True, slots=True)
class Confirmation:
    """What to ask about a move that is likely to be a mistake."""

    question: str
    why: str
    insisting: str
    """The button that makes the move all the same."""


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the game has got."""

    round: str
    phases: Sequence[str]
    phase: str | None
    ending: bool = False
    """The end of the game is in sight, and everyone should notice."""


GAME_OVER = Progress("Game over", (), None)


@dataclass(frozen=True, slots=True)
class Stat:
    """One of the numbers that every player has."""

    track: str
    icon: Icon
    name: str
    meaning: str
    burden: bool = False
    """More of it is worse."""


@dataclass(frozen=True, slots=True)
class Banner:
    title: Text
    """A tip has none."""

    detail: str = ""
    """Without any, the title runs along the top bar."""

    fill: str = theme.PAPER
    important: bool = False
    """It stays longer, and other news waits for it."""

    @property
    def seconds(self) -> float:
        return 2.4 + len(self.detail) / 28 if self.important else 1.5


class Words(Protocol):
    """A game's account of the table on show."""

    def progress(self) -> Progress:
        """Return the round and the phase, for the top bar."""

    def narrate(self, event: Event) -> Row | None:
        """Return an event's line in the log: an action, or an amount with its cause."""

    def last_deed(self, seat: int) -> list[str]:
        """Return wordings of what a player did most recently, the fullest first. May be none."""

    def announcement(self, event: Event) -> Banner | None:
        """Return the news that everyone should notice as an event lands, if there is any."""

    def score_sheet(self) -> ScoreSheet:
        """Return how the final scores came about."""


@dataclass(frozen=True, slots=True)
class Tool:
    """A button on the right. Its glyph and its key are its label in lower case."""

    label: str
    action: Action | None
    tip: str
