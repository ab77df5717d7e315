"""Moving and sizing the traced picture."""

import math
from dataclasses import replace

from pygame import FRect

from game.rules.powerlines.atlas import Spot
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.tools.tool import Tool
from game.scenes.map_editor.tracing import Tracing
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.ui.draw.tween import along
from game.words.message import Message, Text

_HANDLE = 18
_SIDES = 60, 12_000
"""The least and the most that its longer side may measure, in world units."""


class Picture(Tool):
    _held: Spot | None = None
    """Where it was taken hold of."""
    _pivot: Spot | None = None
    """The corner that stays, while the opposite one is held."""

    @property
    def prompt(self) -> Text:
        if self.bench.tracing is None:
            return Message("Drop a photo or a scan on this window.")
        if self._held:
            return Message("Choose a new place for the picture.")
        return Message("Drag the picture to move it, or a corner to size it.")

    @property
    def busy(self) -> bool:
        return self._held is not None

    def grab(self, at: Spot) -> bool:
        if self._held is None and (tracing := self.bench.tracing):
            corners, reach = corners_of(tracing.rect), _HANDLE * self.bench.camera.unit
            near = (n for n, corner in enumerate(corners) if math.dist(corner, at) < reach)
            self._pivot = next((corners[n - 2] for n in near), None)
            self._held = at if self._pivot or tracing.rect.collidepoint(at) else None
        return self.busy

    def drag(self, at: Spot) -> None:
        if tracing := self.bench.draft.tracing:
            self.bench.moved_tracing = replace(tracing, rect=self._led_to(tracing.rect, at))

    def drop(self, at: Spot) -> None:
        self.drag(at)
        lay(self.bench, self.bench.tracing)
        self.cancel()

    def cancel(self) -> None:
        self._held = self._pivot = self.bench.moved_tracing = None

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        if tracing := self.bench.draft.tracing:
            corners = corners_of(self._led_to(tracing.rect, at) if at else tracing.rect)
            marks.draw_frame(canvas, self.bench, corners)
            for corner in corners:
                marks.draw_dot(canvas, self.bench, corner, size=_HANDLE)

    def _led_to(self, rect: FRect, at: Spot) -> FRect:
        if self._held is None:
            return rect
        if self._pivot is None:
            return rect.move(at[0] - self._held[0], at[1] - self._held[1])
        factor = math.dist(at, self._pivot) / (math.dist(self._held, self._pivot) or 1)
        return scaled(self.bench, rect, factor, self._pivot)


def lay(bench: Bench, tracing: Tracing | None) -> None:
    """Change the traced picture, and leave the view as it is."""
    bench.camera.lens.automatic = False
    bench.draft.retrace(tracing)


def corners_of(rect: FRect) -> list[Spot]:
    """Return a rectangle's corners, clockwise."""
    return [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft]


def scaled(bench: Bench, rect: FRect, factor: float, about: Spot) -> FRect:
    """Return a picture's rectangle so many times as large, as far as that leaves it of use."""
    least, most = (side / bench.camera.projection.scale / max(rect.size) for side in _SIDES)
    factor = min(max(factor, least), most)
    x, y = along(about, rect.topleft, factor)
    return FRect(x, y, rect.w * factor, rect.h * factor)
