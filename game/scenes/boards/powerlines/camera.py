"""Where the map's cities are in the window."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.scenes.boards.powerlines.views.map.labels import (
    LEAST_FOR_SIGNS,
    MOST_ZOOM,
    Chart,
    Labels,
    Priority,
)
from game.ui.draw import rects, shapes
from game.ui.draw.rects import TOUCH, Point
from game.ui.draw.tween import Motion
from game.ui.input.camera import Camera, View

_RAIL = 44
"""Kept free on the right, for the buttons and the house."""
_LARGEST_FIT = 1.7
_ENOUGH_NAMES = 0.85
"""Beside the markets, a builder is better off seeing every town than the last few names."""

_AT_EASE = 0.88
"""Below this zoom, labels may all fit and yet look crowded."""


class MapCamera:
    """Two cameras on one map: a close one at which all is readable, and an overview."""

    def __init__(self, motion: Motion, chart: Chart) -> None:
        self.chart = chart
        self._close = Camera(motion, chart.readable, _LARGEST_FIT, MOST_ZOOM)
        self._overview = Camera(motion, 0.01, _LARGEST_FIT, MOST_ZOOM)
        self.active = self._overview
        self.window = self.area = self.room = FRect(0, 0, 1, 1)
        self._scale, self._step = 1.0, 1
        self.priority = Priority()

    @property
    def view(self) -> View:
        """Only panning glides: the ground is too costly to paint at each zoom on the way."""
        return self.active.panning_view

    @property
    def labels(self) -> Labels:
        """Where the tags, names and costs lie at this zoom, from `origin`."""
        return self.chart.labels(self.active.goal.zoom, self._scale, self._step, self.priority)

    @property
    def origin(self) -> Point:
        """Where the world's origin is in the window."""
        return self.view.origin(self.room, self._scale)

    def fit_to(self, window: FRect, scale: float, step: int, priority: Priority) -> None:
        """Follow the window, the Step, with which the tags grow, and what most needs a label."""
        self.window, self._scale, self._step, self.priority = window, scale, step, priority

    def follow(self, area: FRect, close: bool, cities: Sequence[int]) -> None:
        """Take an area. Up `close`, if the map cannot all be seen, these cities are."""
        self.area, self.room = area, _room_in(area)
        self.active = self._close if close or self._is_too_small() else self._overview
        self.active.frame(self.chart.world, self.room, self._middle_of(cities))

    def place_of(self, city: int) -> Point:
        """Return a city's foot."""
        (left, top), (x, y), zoom = self.origin, self.chart.spots[city], self.active.goal.zoom
        return left + x * zoom, top + y * zoom

    def rect_of(self, city: int) -> FRect:
        """Return a city's town, with its tag and its price."""
        return self.labels.tags[city].union(self.labels.prices[city]).move(self.origin)

    def targets(self) -> list[FRect]:
        """Return where each city can be clicked."""
        origin, labels = self.origin, self.labels
        towns = (
            tag.union(price).move(origin)
            for tag, price in zip(labels.tags, labels.prices, strict=True)
        )
        return [town.inflate(max(0, TOUCH + 8 - town.w), max(0, TOUCH - town.h)) for town in towns]

    def plates(self) -> dict[int, FRect]:
        """Return where the cities' names stand, of those that have room."""
        origin = self.origin
        return {city: name.move(origin).inflate(3, 1) for city, name in self.labels.names.items()}

    def city_at(self, point: Point) -> int | None:
        """Return the city under a point, if there is one."""
        targets = [*self.plates().items(), *enumerate(self.targets())]
        return next((city for city, target in targets if target.collidepoint(point)), None)

    def reveal(self, city: int) -> None:
        """Pan until a city is in view."""
        self.active.reveal(self.rect_of(city).inflate(70, 80))

    def _middle_of(self, cities: Sequence[int]) -> Point:
        spots = [self.chart.spots[city] for city in cities]
        if not spots:
            return self.chart.world.center
        if self.priority.costs:
            return shapes.bounds_of(spots).center
        # Between networks that lie far apart there may be nothing to see.
        return min(spots, key=lambda spot: sum(math.dist(spot, other) for other in spots))

    def _is_too_small(self) -> bool:
        """A map that could not be read as a whole is shown in part, until Fit is asked for."""
        self._overview.frame(self.chart.world, self.room, self.chart.world.center)
        zoom = self._overview.zoom_to_fit(self.chart.world)
        if not self.priority.costs:
            return zoom < LEAST_FOR_SIGNS
        labels = self.chart.labels(zoom, self._scale, self._step, self.priority)
        return len(labels.names) < _ENOUGH_NAMES * len(labels.tags)


def _room_in(area: FRect) -> FRect:
    return rects.cut_right(rects.inset(area, 2), _RAIL)[1]


def is_at_ease(chart: Chart, area: FRect) -> bool:
    """Return whether a whole map fits an area without looking crowded."""
    room, world = _room_in(area), chart.world
    return min(room.w / world.w, room.h / world.h) >= max(chart.readable, _AT_EASE)
