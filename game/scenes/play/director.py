"""How a lesson or a review takes charge of an ordinary board, and how a guide joins one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.rules.position import Move
from game.scenes.play.advice import Advice, Hint
from game.scenes.play.layout import Places
from game.scenes.play.words import Prompt
from game.ui.canvas import Canvas
from game.words.message import Text

TEACHERS_CARD = "lesson"
"""The key of the control on which a director or a companion speaks. Its name is announced."""


@dataclass(frozen=True, slots=True)
class BoardMap:
    """What a director needs to know in order to draw over a board."""

    bar: FRect
    """The room that it asked for in the top bar."""
    places: Places
    landmarks: Mapping[str, FRect]
    hint: Hint | None


class Director(ABC):
    """While a board has one, nothing is saved, nobody thinks, and there is no Undo or Hint."""

    advice: Advice | None = None
    """A move for the board to point out."""

    playable = True
    """False if nobody can make a move."""

    bar_width: float = 0
    """How much of the top bar `draw` needs."""

    @abstractmethod
    def objection(self, moves: Sequence[Move]) -> Text | None:
        """Why a person may not make these moves now."""

    def foot_height(self, window: FRect) -> float:
        """Return how much of the window's bottom edge it takes from the board."""
        return 0

    def script(self) -> Sequence[str]:
        """The moves that may be made without a person, by the computer or by the table."""
        return ()

    def prompt(self, usual: Prompt, hint: Hint | None) -> Prompt:
        """Return what the prompt says in place of the usual."""
        return usual

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        return False

    def on_key(self, key: int) -> None:
        """A key went down that no control wanted."""
        return

    @abstractmethod
    def draw(self, canvas: Canvas, board: BoardMap) -> None:
        """Draw over the finished table."""


class Companion(ABC):
    """Has its say beside an ordinary game, and takes charge of nothing."""

    @property
    @abstractmethod
    def has_more(self) -> bool:
        """Whether someone at the table has yet to be told something."""

    @property
    @abstractmethod
    def speaking(self) -> bool:
        """Whether it has something on show. News that would lie over the table waits meanwhile."""

    @abstractmethod
    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""

    @abstractmethod
    def on_key(self, key: int) -> bool:
        """Return whether it has used a key that no control wanted."""

    @abstractmethod
    def draw(self, canvas: Canvas, board: BoardMap) -> None:
        """Draw over the finished table."""
