"""What every tool answers to."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.rules.powerlines.atlas import Spot
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.typist import Typist
from game.ui.canvas import Canvas
from game.words.message import Text


class Handle(NamedTuple):
    """How a tool is shown and taken up."""

    id: str
    """Also the name of its picture."""
    label: Text
    letter: str


class Tool(ABC):
    """All that a drag does, clicks can do too, and that is how the keyboard does it."""

    lifted: str | None = None
    """A city that is in the hand, and so not on the land."""

    def __init__(self, handle: Handle, bench: Bench, typist: Typist) -> None:
        self.handle, self.bench, self.typist = handle, bench, typist

    @property
    @abstractmethod
    def prompt(self) -> Text:
        """One line on what to do next."""

    @property
    def busy(self) -> bool:
        """Whether it has begun something, which `cancel` would drop."""
        return False

    def tap(self, at: Spot) -> None:
        """Take a click. Unless a tool says otherwise, one picks up and the next puts down."""
        if self.busy:
            self.drop(at)
        else:
            self.grab(at)

    def grab(self, at: Spot) -> bool:
        """Begin a drag. False leaves it to pan the map."""
        return False

    def drag(self, at: Spot) -> None:
        """Go on with a drag."""
        return

    def drop(self, at: Spot) -> None:
        """End a drag, as one step of undo."""
        self.bench.change(self.bench.sheet, self.handle.label)

    def cancel(self) -> None:
        """Drop whatever was begun."""
        return

    @abstractmethod
    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        """Show what is under way, and what a click would do `at` the pointer or the cursor."""
