"""What one frame offers to the pointer and the keyboard, and how each thing in it is found."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property

from game.ui.access.controls import Control, Passage
from game.ui.access.reading import Stop, TextKey, stops_of
from game.ui.draw.rects import Point


class Targets:
    def __init__(self, controls: list[Control], told: Sequence[Control | Passage] = ()) -> None:
        self.controls, self._told = controls, told
        self._under: tuple[Point, Control | None] | None = None

    @cached_property
    def stops(self) -> list[Stop]:
        """All that can be read, in order. It is worked out when first asked."""
        return stops_of(self._told, self.controls)

    def find(self, key: Hashable) -> Control | None:
        """Return the control, or the plain text, that has a key."""
        if key is None:
            return None
        if isinstance(key, TextKey):
            return next((stop.control for stop in self.stops if stop.control.key == key), None)
        return next((each for each in self.controls if each.key == key), None)

    def at(self, point: Point, wanted: Callable[[Control], object]) -> Control | None:
        """Return the topmost control at a point, of those that are wanted."""
        for control in reversed(self.controls):
            if control.contains(point) and wanted(control):
                return control
        return None

    def under(self, pointer: Point) -> Control | None:
        """Return the topmost control of all. A frame asks for it many times."""
        if self._under is None or self._under[0] != pointer:
            self._under = pointer, self.at(pointer, lambda _: True)
        return self._under[1]

    def sheer_at(self, point: Point) -> Control | None:
        """Return the control at a point that has only its tip for the pointer, if one has."""
        return next((c for c in self.controls if c.sheer and c.rect.collidepoint(point)), None)

    def is_button(self, key: Hashable) -> bool:
        """Return whether a press on a control is for that control, and not for what lies under."""
        control = self.find(key)
        return control is not None and bool(control.on_click or control.editor or control.held_down)
