"""Where the map's cities are in the window."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.boards.powerlines.views.map import ground
from game.scenes.boards.powerlines.views.map.geography import bounds
from game.scenes.boards.powerlines.views.map.labels import AT_EASE, MOST_ZOOM, Chart, Labels
from game.ui.draw import rects
from game.ui.draw.rects import TOUCH, Point
from game.ui.draw.tween import Motion
from game.ui.input.camera import Camera, View

_RAIL = 46
"""Kept free on the right, for the buttons and the house."""


_LARGEST_FIT = 1.7


class MapCamera:
    """Two cameras on one map: a close one at which all is readable, and an overview."""

    def __init__(self, motion: Motion, chart: Chart) -> None:
        self.chart = chart
        self._close = Camera(motion, chart.readable, _LARGEST_FIT, MOST_ZOOM)
        self._overview = Camera(motion, 0.01, _LARGEST_FIT, MOST_ZOOM)
        self.active = self._overview
        self.area = self.room = FRect(0, 0, 1, 1)
        self._scale = 1.0

    @property
    def view(self) -> View:
        """Only panning glides: the ground is too costly to paint at each zoom on the way."""
        camera = self.active
        gliding = camera.glide.running and camera.origin.zoom == camera.goal.zoom
        return View(camera.view.centre, camera.goal.zoom) if gliding else camera.goal

    @property
    def labels(self) -> Labels:
        """Where the plates, names and costs lie at this zoom, from `origin`."""
        return self.chart.labels(self.active.goal.zoom, self._scale)

    @property
    def origin(self) -> Point:
        """Where the world's origin is in the window."""
        return self.view.to_screen((0, 0), self.room)

    def follow(self, area: FRect, scale: float, close: bool, cities: Sequence[int]) -> None:
        """Take an area. Up `close`, if the map cannot all be seen, these cities are."""
        self.area, self.room, self._scale = area, _room_in(area), scale
        self.active = self._close if close else self._overview
        own = [self.chart.spots[city] for city in cities]
        interest = bounds(own).center if own else self.chart.world.center
        self.active.frame(self.chart.world, self.room, interest)

    def place_of(self, city: int) -> Point:
        """Return a city's centre."""
        return self.view.to_screen(self.chart.spots[city], self.room)

    def rect_of(self, city: int) -> FRect:
        """Return a city's plate."""
        return self.labels.plates[city].move_to(center=self.place_of(city))

    def targets(self) -> list[FRect]:
        """Return where each city can be clicked."""
        origin, plates = self.origin, self.labels.plates
        return [plate.move(origin).inflate(6, TOUCH + 4 - plate.h) for plate in plates]

    def city_at(self, point: Point) -> int | None:
        """Return the city under a point, if there is one."""
        targets = enumerate(self.targets())
        return next((city for city, target in targets if target.collidepoint(point)), None)

    def reveal(self, city: int) -> None:
        """Pan until a city is in view."""
        self.active.reveal(self.rect_of(city).inflate(90, 110))


def _room_in(area: FRect) -> FRect:
    return rects.cut_right(ground.inside_rim(area), _RAIL)[1]


def is_at_ease(chart: Chart, area: FRect) -> bool:
    """Return whether a whole map fits an area without looking crowded."""
    room, world = _room_in(area), chart.world
    return min(room.w / world.w, room.h / world.h) >= max(chart.readable, AT_EASE)
