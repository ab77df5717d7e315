"""What happens at a table, as its `GameView` is told of it."""

from dataclasses import dataclass

from game.rules.events import Event
from game.scenes.play.advice import Advice
from game.table.match import Played


@dataclass(frozen=True, slots=True)
class KeyPressed:
    """A key went down that no control wanted."""

    key: int


@dataclass(frozen=True, slots=True)
class PositionChanged:
    """A step was played, undone or redone."""


@dataclass(frozen=True, slots=True)
class Stepped:
    """A step has been made, and is about to be shown."""

    played: Played


@dataclass(frozen=True, slots=True)
class Landed:
    """An event's animation has ended."""

    event: Event


@dataclass(frozen=True, slots=True)
class TurnCame:
    """The table has come to rest on another seat's turn."""

    seat: int
    by_play: bool
    """False after an undo or a redo."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The last move has been shown."""


@dataclass(frozen=True, slots=True)
class Jumped:
    """Something was taken back or redone, or a seat has changed hands."""


@dataclass(frozen=True, slots=True)
class LookedAt:
    """A player's card was clicked."""


@dataclass(frozen=True, slots=True)
class LookedBack:
    """The person has returned to their own side of the table."""


@dataclass(frozen=True, slots=True)
class Advised:
    """A move is about to be pointed out, so what it needs must come into view."""

    advice: Advice


Notice = (
    KeyPressed
    | PositionChanged
    | Stepped
    | Landed
    | TurnCame
    | GameEnded
    | Jumped
    | LookedAt
    | LookedBack
    | Advised
)
