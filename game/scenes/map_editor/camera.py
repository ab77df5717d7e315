"""Where the map that is being edited lies in the window."""

import math

from pygame import FRect

from game.rules.powerlines.atlas import Map, Spot
from game.scenes.boards.powerlines.views.map.geography import Projection
from game.scenes.boards.powerlines.views.map.labels import MOST_ZOOM
from game.ui.draw import rects, shapes
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion
from game.ui.input.camera import Camera
from game.ui.memo import Latest, Same

_FURTHEST, _LARGEST_FIT = 0.3, 1.2
_LEAST_WORLD = 760, 480
"""Room for a first map, which is shown before there is anything in it."""
_MARGIN = 100
_TELLING = 12
"""So many cities show what a map's units are, and where its interest lies."""
_CLOSEST = 4
"""No cities that were founded here need a scale as large as this."""


class EditorCamera:
    """The units are chosen once, so that no edit moves anything but what it is about."""

    def __init__(self, motion: Motion, sheet: Map) -> None:
        self.lens = Camera(motion, _FURTHEST, _LARGEST_FIT, MOST_ZOOM, roams=True)
        self.room, self.scale = FRect(0, 0, 1, 1), 1.0
        self.zoom, self.origin = 1.0, (0.0, 0.0)
        self._extent = Latest[FRect]()
        self.turn_to(sheet)

    def turn_to(self, sheet: Map) -> None:
        """Take up another map altogether, and show the whole of it."""
        natural = Projection.of(sheet)
        few = len(sheet.cities) < _TELLING and natural.scale < _CLOSEST
        self.projection = Projection() if few else natural
        self.page = _with_margin(_extent_of(sheet, (), self.projection), sheet)
        """Where the map lay at first. The sun sets beyond this, however the map grows."""
        self.lens.fit()

    def follow(self, sheet: Map, more: tuple[Spot, ...], room: FRect, scale: float) -> None:
        """Take the latest map and window, and the lens's view. Fit shows `more` spots too."""
        self.room, self.scale, lens = room, scale, self.lens
        key = Same(sheet), more, self.projection
        extent = self._extent.get(key, lambda: _extent_of(sheet, more, self.projection))
        # Only what is really out of sight gets an arrow, so the margin is for Fit alone.
        world = _with_margin(extent, sheet) if lens.automatic else extent
        lens.frame(world, room, world.center, jump=lens.automatic)
        view = lens.panning_view
        self.zoom, self.origin = view.zoom, view.origin(room, scale)

    @property
    def unit(self) -> float:
        """The length on the map of one unit of the window."""
        return 1 / (self.zoom * self.projection.scale)

    def from_origin(self, spot: Spot) -> Point:
        """Return where a spot is, in units from `origin`. Panning does not change that."""
        x, y = self.projection.to_world(spot)
        return x * self.zoom, y * self.zoom

    def place_of(self, spot: Spot) -> Point:
        """Return where a spot is in the window."""
        x, y = self.from_origin(spot)
        return self.origin[0] + x, self.origin[1] + y

    def spot_at(self, point: Point) -> Spot:
        """Return the spot of the map at a point of the window."""
        world = (point[0] - self.origin[0]) / self.zoom, (point[1] - self.origin[1]) / self.zoom
        return self.rounded(self.projection.to_map(world))

    def rounded(self, spot: Spot) -> Spot:
        """Return a spot without the digits that no eye could tell."""
        digits = 1 + round(math.log10(self.projection.scale))
        return round(spot[0], digits), round(spot[1], digits)

    def reveal(self, spot: Spot) -> None:
        """Pan until a spot is in view."""
        self.lens.reveal(rects.centred(110, 110, self.place_of(spot)))


def _extent_of(sheet: Map, more: tuple[Spot, ...], projection: Projection) -> FRect:
    """The world around the cities and some more spots, and around the land if cities are few."""
    spots = [*more, *((city.x, city.y) for city in sheet.cities.values())]
    if len(sheet.cities) < _TELLING:
        spots += (spot for outline in sheet.land for spot in outline)
    points = [*map(projection.to_world, spots)] or [FRect((0, 0), _LEAST_WORLD).center]
    return shapes.bounds_of(points).inflate(10, 10)


def _with_margin(extent: FRect, sheet: Map) -> FRect:
    world, least = extent.inflate(_MARGIN, _MARGIN), rects.centred(*_LEAST_WORLD, extent.center)
    return world.union(least) if len(sheet.cities) < _TELLING else world
