"""Finds room for the cities' names and the links' costs, wherever they have been put."""

from collections.abc import Iterable

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines.views.map.labels import (
    LEAST_FOR_SIGNS,
    ROOMY,
    SNUG,
    TIGHT,
    town_zoom,
)
from game.scenes.map_editor.camera import EditorCamera
from game.ui.draw import rects
from game.ui.text import typography

_FITS = (ROOMY, 1.05), (SNUG, 0.8), (TIGHT, 0)
_SMALLEST_TOWN = 0.3
_ASIDE = (0, -8, 8, -16, 16)
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66)


class Signs:
    """Places in units from the camera's origin. A sign that would cover another is left out."""

    def __init__(self, sheet: Map, camera: EditorCamera) -> None:
        self.fit = next(fit for fit, least in _FITS if camera.zoom >= least)
        self.town_zoom = max(_SMALLEST_TOWN, round(town_zoom(camera.zoom) - 0.04, 1))
        """It comes in few steps, since each is a picture for every look and region."""
        self.feet = {name: camera.from_origin((c.x, c.y)) for name, c in sheet.cities.items()}
        self.names: dict[str, FRect] = {}
        self.costs: dict[int, FRect] = {}
        """By the link's index."""
        self._taken: list[FRect] = []
        if camera.zoom >= LEAST_FOR_SIGNS:
            self._place_names(camera.scale)
            self._place_costs(sheet)

    @property
    def drop(self) -> float:
        """How far under a town's foot the middle of its name is."""
        return 11 * self.town_zoom + 0.8 * self.fit.type_size

    def disc_for(self, cost: int, middle: rects.Point) -> FRect:
        """Return a cost's disc around a point."""
        width = max(self.fit.disc, len(str(cost)) * self.fit.type_size * 0.6 + 6)
        return rects.centred(width, self.fit.disc, middle)

    def is_free(self, place: FRect) -> bool:
        """Return whether no sign lies on a place."""
        return place.collidelist(self._taken) < 0

    def _place_names(self, scale: float) -> None:
        size = self.fit.type_size
        for name, (x, y) in self.feet.items():
            width = typography.width(name, self.fit.style, scale) + 0.9 * size
            tag = rects.centred(width, 1.6 * size, (x, y + self.drop))
            if place := self._take(tag, _ASIDE, (1, 0)):
                self.names[name] = place

    def _place_costs(self, sheet: Map) -> None:
        side = 22 * self.town_zoom
        self._taken += (rects.centred(side, side, (x, y - side / 3)) for x, y in self.feet.values())
        discs = {cost: self.disc_for(cost, (0, 0)) for cost in {link[2] for link in sheet.links}}
        for index, (one, other, cost) in enumerate(sheet.links):
            (x, y), (to_x, to_y) = self.feet[one], self.feet[other]
            if place := self._take(discs[cost].move(x, y), _ALONG, (to_x - x, to_y - y)):
                self.costs[index] = place

    def _take(self, sign: FRect, steps: Iterable[float], way: rects.Point) -> FRect | None:
        """The first place that is free, of those at so many times `way` from where a sign is."""
        for step in steps:
            place = sign.move(step * way[0], step * way[1])
            if self.is_free(place.inflate(-3, -3)):
                self._taken.append(place)
                return place
        return None
