"""A borough on a slab of its own land, for the finale and for seeing all side by side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pygame import FRect, Vector2

from game.rules.boroughs import BoroughsPosition
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import landscape
from game.scenes.common.scenery.plinth import paint_plinth
from game.ui.draw import shapes
from game.ui.draw.art import Picture
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_DEPTH, _HEADROOM = 34, 24
_LARGEST = 1.1
_ZOOM_STEP = 1.08
"""A time-lapse then shows most rounds at a zoom whose pieces are drawn already."""

_GROVE = ((-30, 4), (22, -12), (0, 26), (44, 16), (-8, -22))


def town(position: BoroughsPosition, seat: int, colour: str, size: Point) -> Picture:
    """Return a seat's borough, as a `TownPainter` does."""
    shown = Town.of(position.boroughs[seat], colour)
    return Diorama(size, shown, zoom_to_fit(shown, size))


def zoom_to_fit(town: Town, size: Point) -> float:
    """Return the zoom at which a town's diorama fills a size."""
    width, height = size_of(town, 1)
    zoom = min(size[0] / width, size[1] / height, _LARGEST)
    return float(_ZOOM_STEP ** math.floor(math.log(zoom, _ZOOM_STEP)))


def size_of(town: Town, zoom: float) -> Point:
    """Return the least size that holds a town's diorama."""
    slab = shapes.bounds_of(_slab(town))
    return (slab.w + 4) * zoom, (slab.h + _DEPTH + _HEADROOM) * zoom


@dataclass(frozen=True)
class Diorama(Scenery):
    size: Point
    town: Town
    zoom: float

    def place_of(self, point: Point) -> Point:
        """Return where a point of the land is in the picture."""
        x, y = point[0] - self._bounds.centerx, point[1] - self._bounds.bottom - _DEPTH
        return self.size[0] / 2 + x * self.zoom, self.size[1] + y * self.zoom

    def compose(self, painting: Painting) -> None:
        town, slab = self.town, _slab(self.town)
        with painting.at(self.place_of((0, 0)), self.zoom):
            paint_plinth(painting, slab, _DEPTH, palette.MEADOW[1])
            for laid in landscape.lying(town):
                painting.picture(laid.picture, laid.centre)
            figures = (each for mover in landscape.traffic(town, _same, 1.2) for each in mover(0))
            for figure in figures:
                painting.stand(figure.prop, figure.foot)
            self._plant(painting, slab)
            painting.settle()
            for laid in landscape.standing(town):
                painting.picture(laid.picture, laid.centre)
            for mover in landscape.skyline(town, _same, 1.25):
                for figure in mover(0):
                    painting.picture(figure.prop, figure.prop.centre(figure.foot))

    @cached_property
    def _bounds(self) -> FRect:
        return shapes.bounds_of(_slab(self.town))

    def _plant(self, painting: Painting, slab: Sequence[Point]) -> None:
        """Trees fill the gaps between the tiles."""
        built, leaves = dict(self.town.tiles), (*palette.LEAVES[:2], palette.BLOSSOM[0])
        for cell in grid.cells_near(self._bounds):
            for index, spot in enumerate(() if cell in built else _GROVE):
                x, y = grid.within(cell, spot)
                if y > -20 and all(shapes.encloses(slab, (x + side, y + 6)) for side in (-18, 18)):
                    dye = leaves[(index + cell[0]) % len(leaves)]
                    painting.stand(Prop("scenery/tree", 1.2, dye), (x, y))


@lru_cache(maxsize=8)
def _slab(town: Town) -> list[Point]:
    """The least convex outline around the tiles and the flag, with a margin."""
    rims = (shapes.moved(grid.hexagon(1.26), *grid.centre_of(cell)) for cell, _ in town.tiles)
    x, y = landscape.FLAG
    points = sorted([(x + 34, y), *(point for rim in rims for point in rim)])
    return shapes.rounded([*_chain(points), *_chain(points[::-1])], 30)


def _chain(points: Sequence[Point]) -> list[Point]:
    """One half of a convex hull, by Andrew's monotone chain."""
    chain: list[Point] = []
    for point in points:
        while chain[1:] and (Vector2(chain[-1]) - chain[-2]).cross(Vector2(point) - chain[-2]) < 1:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def _same(point: Point) -> Point:
    return point
