"""All that the shared table asks of a game's board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.position import Move
from game.scenes.play.advice import Advice, Hint, Locator
from game.scenes.play.layout import Places
from game.scenes.play.notices import Notice
from game.scenes.play.runner_up import Contrast
from game.scenes.play.words import Prompt, Words
from game.ui.audio.sound import Cue
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point


@dataclass(frozen=True, slots=True)
class Timing:
    seconds: float
    gap: float | None = None
    """How soon the next event starts. None waits until this one has landed."""

    sound: Cue | None = None
    """Played on landing."""

    waits: bool = False
    """It starts only once all before it have landed."""


class Layer(Enum):
    """What a view is asked to draw, from the bottom up. The shared parts lie between."""

    TABLE = auto()
    PLAYERS = auto()
    """The players' cards."""
    FLYING = auto()
    """What passes over the rest: pieces in flight, and previews."""
    TOP = auto()
    """What not even a banner may hide."""


class Flight(NamedTuple):
    """The way of an amount, from its cause to the number that it changes."""

    start: Point | None
    """None if the cause is out of sight."""
    end: Point


class GameView(Protocol):
    """One game's side of a board. It reads a `TableState`, and acts through `Actions`.

    A view that names this as its base need not write the members that have a body here.
    """

    words: Words
    """The game's log lines, announcements and score sheet."""

    contrast: Contrast
    """How it names a hint's runner-up, and finds where that falls short."""

    def lay_out(self) -> Places:
        """Follow the window and the position, before each drawing. Return where shared parts go."""

    def update(self, dt: float) -> bool:
        """Let time pass for cameras and the like, and return whether anything moved."""
        return False

    def preload(self) -> bool:
        """Do one frame's share of drawing ahead, and return whether the picture has changed."""
        return False

    def draw(self, canvas: Canvas, layer: Layer) -> None:
        """Describe one layer of the picture, with its controls."""

    def prompt(self, seat: int) -> Prompt:
        """Return what the person who is deciding should do."""

    def forced_moves(self) -> Sequence[Move]:
        """Return what the table plays for the person to move, without asking. May be nothing."""

    def timing(self, event: Event, by_hand: bool) -> Timing:
        """Return how long an event takes. `by_hand` says that a person has just made its move."""

    def flight_of(self, change: Change) -> Flight:
        """Return where a change to one of the players' numbers flies."""

    def hint(self, advice: Advice, places_of: Locator) -> Hint | None:
        """Put advice into words and say what to touch, or return None to keep quiet for now."""

    def marks(self, moves: Sequence[Advice], places_of: Locator) -> Sequence[Hint | None]:
        """Say where a few good moves are marked, the best first."""
        return [self.hint(each, places_of) for each in moves]

    def landmarks(self) -> Mapping[str, FRect]:
        """Return the parts of the table that a lesson can point at, by name."""

    def tray_tokens(self) -> Mapping[str, int]:
        """Return what lies in the tray besides money, by sprite."""
        return {}

    def react(self, notice: Notice) -> bool:
        """Respond to what has happened. Return True to keep the shared table from responding."""
        return False
