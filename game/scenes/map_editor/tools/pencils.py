"""Drawing coasts, lakes and rivers: freehand, or by clicking their corners."""

import math
from abc import abstractmethod
from itertools import pairwise

from msgspec.structs import replace

from game.rules.powerlines.atlas import Outline, Spot
from game.rules.powerlines.plane import area
from game.scenes.map_editor import edits, outlines, picking, words
from game.scenes.map_editor.tools.tool import Tool
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.ui.draw import shapes
from game.words.message import Message, Text

_GRAIN, _SAME_CORNER, _SMALLEST = 4, 9, 16
"""In units of the window."""
_MOST_POINTS = 3000


class Pencil(Tool):
    closed = True
    hint: Message
    _path: Outline = ()
    _freehand = False

    @abstractmethod
    def keep(self, line: Outline) -> None:
        """Put a finished line on the map, or say why not."""

    @property
    def prompt(self) -> Text:
        if self._path and not self._freehand:
            return Message("Click the next corner. Click the last one again to finish.")
        return self.hint

    @property
    def busy(self) -> bool:
        return bool(self._path)

    def tap(self, at: Spot) -> None:
        path = self._path
        ends = (path[0], path[-1]) if self.closed and len(path) > 2 else path[-1:]
        if any(self._is_within(_SAME_CORNER, at, end) for end in ends):
            self.drop(at)
        else:
            self._path += (at,)

    def grab(self, at: Spot) -> bool:
        self._path, self._freehand = (*self._path, at), True
        return True

    def drag(self, at: Spot) -> None:
        if len(self._path) < _MOST_POINTS and not self._is_within(_GRAIN, at, self._path[-1]):
            self._path += (at,)

    def drop(self, at: Spot) -> None:
        path, camera = self._path, self.bench.camera
        self.cancel()
        length = sum(math.dist(*each) for each in pairwise(path)) / camera.unit
        if length < _SMALLEST:
            return
        line = outlines.natural(path, camera.unit, self.closed)
        if self.closed:
            _, line = outlines.joined((), line)  # It may have crossed itself.
            if abs(area(line)) / camera.unit**2 < max(_SMALLEST**2, 3 * length):
                self.bench.refuse(Message("Draw all the way around, like a loop."))
                return
        self.keep(tuple(map(camera.rounded, line)))

    def cancel(self) -> None:
        self._path, self._freehand = (), False

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        if self._path:
            marks.draw_line(canvas, self.bench, [*self._path, at or self._path[-1]])
        corners = self._path[:1] if self._freehand else self._path
        for corner in (*corners, at) if at else corners:
            marks.draw_dot(canvas, self.bench, corner)

    def _is_within(self, reach: float, one: Spot, other: Spot) -> bool:
        return math.dist(one, other) < reach * self.bench.camera.unit


class Coast(Pencil):
    hint = Message("Draw around your land. Shapes that touch are joined.")

    def keep(self, line: Outline) -> None:
        bench, land = self.bench, self.bench.sheet.land
        apart, shore = outlines.joined(land, line)
        old = {spot for outline in land for spot in outline}
        if old.issuperset(shore) or any(shapes.encloses(each, shore[0]) for each in apart):
            bench.refuse(Message("That is land already."))
            return
        coast = tuple(spot if spot in old else bench.camera.rounded(spot) for spot in shore)
        bench.change(replace(bench.sheet, land=(*apart, coast)), self.handle.label)


class _Water(Pencil):
    field: edits.Lines

    def keep(self, line: Outline) -> None:
        bench = self.bench
        if any(picking.is_on_land(bench, spot) for spot in line):
            bench.change(edits.extended(bench.sheet, self.field, line), self.handle.label)
        else:
            bench.refuse(words.AT_SEA)


class Lake(_Water):
    field = "lakes"
    hint = Message("Draw around a lake.")


class River(_Water):
    field, closed = "rivers", False
    hint = Message("Draw a river.")
