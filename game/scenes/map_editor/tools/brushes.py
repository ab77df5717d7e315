"""Tools that work on all that a drag passes over: painting regions, and stamping the land."""

import math
from abc import abstractmethod

from game.rules.powerlines.atlas import Map, Spot
from game.scenes.map_editor import edits, peaks, picking, words
from game.scenes.map_editor.edits import Stamps
from game.scenes.map_editor.tools.tool import Tool
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.ui.draw.tween import along
from game.words.message import Message, Text

_DAB = 8
"""A quick hand skips further than this between events, in units of the window."""


class Brush(Tool):
    """The bench previews a stroke, until it ends and becomes one edit."""

    _last: Spot = 0, 0

    @abstractmethod
    def dabbed(self, at: Spot) -> Map | None:
        """Return the map after a touch at one spot, if that does anything."""

    def tap(self, at: Spot) -> None:
        self.grab(at)
        self.drop(at)

    def grab(self, at: Spot) -> bool:
        self._last = at
        self.drag(at)
        return True

    def drag(self, at: Spot) -> None:
        bench, start, self._last = self.bench, self._last, at
        steps = max(1, math.ceil(math.dist(start, at) / (_DAB * bench.camera.unit)))
        for step in range(1, steps + 1):
            spot = bench.camera.rounded(along(start, at, step / steps))
            bench.preview = self.dabbed(spot) or bench.preview


class Paint(Brush):
    @property
    def prompt(self) -> Text:
        region = self.bench.regions.current
        return Message("Drag across cities to put them in {region}.", region=region)

    def dabbed(self, at: Spot) -> Map | None:
        sheet, region = self.bench.sheet, self.bench.regions.current
        city = picking.city_at(self.bench, at)
        if city is None or sheet.cities[city].region == region:
            return None
        return edits.painted(sheet, [city], region)

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        if at and (city := picking.city_at(self.bench, at)):
            marks.draw_city(canvas, self.bench, city)
        if at:
            marks.draw_brush(canvas, self.bench, at)


class Stamp(Brush):
    field: Stamps
    gap: float
    """Between two of its kind, in world units."""

    def drop(self, at: Spot) -> None:
        if self.bench.preview is None and not picking.is_on_land(self.bench, at):
            self.bench.refuse(words.AT_SEA)
        super().drop(at)

    def dabbed(self, at: Spot) -> Map | None:
        sheet, gap = self.bench.sheet, self.gap / self.bench.camera.projection.scale
        crowded = any(math.dist(at, other) < gap for other in getattr(sheet, self.field))
        if crowded or not picking.is_on_land(self.bench, at):
            return None
        return edits.extended(sheet, self.field, at)

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        marks.draw_pins(canvas, self.bench, self.field)
        if at:
            marks.draw_stamp(canvas, self.bench, self.field, at, opacity=0.7)


class Mountains(Stamp):
    field, gap = "mountains", 24

    @property
    def prompt(self) -> Text:
        return Message("Click or drag to raise mountains, clear of cities and links.")

    def drop(self, at: Spot) -> None:
        """One without room is kept, since it counts in the costs that are suggested."""
        bench, before = self.bench, len(self.bench.draft.sheet.mountains)
        super().drop(at)
        land = bench.geography
        if not all(peaks.has_room(land, foot) for foot in land.mountains[before:]):
            bench.refuse(
                Message(
                    "A mountain that would hide a city or a link is only a dot here, "
                    "and does not show in a game."
                )
            )


class Forests(Stamp):
    field, gap = "forests", 22

    @property
    def prompt(self) -> Text:
        return Message("Click or drag to plant forests.")
