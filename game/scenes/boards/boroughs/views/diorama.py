"""A borough on a slab of its own land, for the finale and for seeing all side by side."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.boroughs import BoroughsPosition
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import landscape
from game.scenes.common.scenery import life
from game.scenes.common.scenery.plinth import paint_plinth
from game.ui.draw import shapes
from game.ui.draw.art import Picture
from game.ui.draw.cache import cached
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_LARGEST = 1.1
_ZOOM_STEP = 1.08
"""A time-lapse then shows most rounds at a zoom whose pieces are drawn already."""

_GROVE = ((-30, 4), (22, -12), (0, 26), (44, 16), (-8, -22), (-62, -10), (66, -30), (-40, 44))
_WALKERS_TO_A_CROWD = 2


class Angle(NamedTuple):
    """From where a diorama is seen."""

    squash: float
    """The ground's depth, as a share of that on the board."""
    stature: float
    """How much larger than on the board the named buildings are."""
    margin: float
    """The size of the land around a tile, as a share of the tile's."""
    depth: float
    headroom: float


FROM_ABOVE = Angle(1, 1, 1.26, 34, 24)
"""As on the board, which leaves room for plates."""
FROM_THE_SIDE = Angle(0.78, 1.32, 1.44, 72, 46)


def town(position: BoroughsPosition, seat: int, colour: str, size: Point) -> Scenery:
    """Return a seat's borough, as a `TownPainter` does."""
    shown = Town.of(position.boroughs[seat], colour)
    return Diorama(size, shown, zoom_to_fit(shown, size, FROM_THE_SIDE), FROM_THE_SIDE)


def zoom_to_fit(town: Town, size: Point, angle: Angle = FROM_ABOVE) -> float:
    """Return the zoom at which a town's diorama fills a size."""
    width, height = size_of(town, 1, angle)
    zoom = min(size[0] / width, size[1] / height, _LARGEST)
    return float(_ZOOM_STEP ** math.floor(math.log(zoom, _ZOOM_STEP)))


def size_of(town: Town, zoom: float, angle: Angle = FROM_ABOVE) -> Point:
    """Return the least size that holds a town's diorama."""
    slab = shapes.bounds_of(_slab(town, angle.margin))
    return (slab.w + 4) * zoom, (slab.h * angle.squash + angle.depth + angle.headroom) * zoom


@dataclass(frozen=True)
class Diorama(Scenery):
    size: Point
    town: Town
    zoom: float
    angle: Angle = FROM_ABOVE

    def place_of(self, point: Point) -> Point:
        """Return where a point of the land is in the picture."""
        x, y = self._seen((point[0] - self._bounds.centerx, point[1] - self._bounds.bottom))
        return self.size[0] / 2 + x * self.zoom, self.size[1] + (y - self.angle.depth) * self.zoom

    def compose(self, painting: Painting) -> None:
        town, seen, (squash, stature, margin, depth, _) = self.town, self._seen, self.angle
        slab = _slab(town, margin)
        with painting.at(self.place_of((0, 0)), self.zoom):
            paint_plinth(painting, [seen(point) for point in slab], depth, palette.MEADOW[1])
            for laid in landscape.lying(town):
                painting.picture(_Squashed(laid.picture, squash), seen(laid.centre))
            figures = (each for mover in landscape.traffic(town, seen, 1.2) for each in mover(0))
            for figure in figures:
                painting.stand(figure.prop, figure.foot)
            spots = sorted(self._free_spots(slab), key=lambda spot: -spot[1])
            crowd = town.walkers // _WALKERS_TO_A_CROWD
            self._gather(painting, spots[:crowd])
            self._plant(painting, spots[crowd:])
            painting.settle()
            for laid in landscape.standing(town, squash, stature):
                painting.picture(laid.picture, laid.centre)
            for mover in landscape.skyline(town, seen, 1.25 * stature, (stature, stature / squash)):
                for figure in mover(0):
                    painting.picture(figure.prop, figure.prop.centre(figure.foot))

    @cached_property
    def _bounds(self) -> FRect:
        return shapes.bounds_of(_slab(self.town, self.angle.margin))

    def _seen(self, point: Point) -> Point:
        return point[0], point[1] * self.angle.squash

    def _free_spots(self, slab: Sequence[Point]) -> Iterator[Point]:
        """On the slab but on no tile, and low enough for a tree to stay in the picture."""
        built, highest = dict(self.town.tiles), self._bounds.top + 20
        for cell in grid.cells_near(self._bounds):
            for spot in () if cell in built else _GROVE:
                x, y = grid.within(cell, spot)
                if y > highest and all(
                    shapes.encloses(slab, (x + side, y + 6)) for side in (-18, 18)
                ):
                    yield self._seen((x, y))

    def _gather(self, painting: Painting, spots: Sequence[Point]) -> None:
        """The more people a borough has, the more of them come out to its front edge."""
        for index, (x, y) in enumerate(spots):
            for number, (across, down) in enumerate(((-14, -2), (0, 2), (14, -3)), 3 * index):
                person = life.person(number, 1.3 * self.angle.stature, flip=across > 0)
                painting.stand(person, (x + across, y + down))

    def _plant(self, painting: Painting, spots: Sequence[Point]) -> None:
        leaves = (*palette.LEAVES[:3], palette.BLOSSOM[0])
        for index, spot in enumerate(spots):
            dye = leaves[index % len(leaves)]
            painting.stand(Prop("scenery/tree", 1.1 * self.angle.stature, dye), spot)


class _Squashed(NamedTuple):
    """A piece of the ground, seen from lower down."""

    picture: Picture
    squash: float

    def render(self, scale: float) -> Surface:
        return _squashed(self.picture.render(scale), self.squash)


@cached
def _squashed(surface: Surface, squash: float) -> Surface:
    return pygame.transform.smoothscale_by(surface, (1, squash))


@lru_cache(maxsize=8)
def _slab(town: Town, margin: float) -> list[Point]:
    """The least convex outline around the tiles and the flag, with a margin."""
    rims = (shapes.moved(grid.hexagon(margin), *grid.centre_of(cell)) for cell, _ in town.tiles)
    x, y = landscape.FLAG
    points = [(x + 44, y), *(point for rim in rims for point in rim)]
    # Its front is in the middle, so that a lopsided town still sits on its pedestal.
    points = sorted([*points, shapes.bounds_of(points).midbottom])
    return shapes.rounded([*_chain(points), *_chain(points[::-1])], 44)


def _chain(points: Sequence[Point]) -> list[Point]:
    """One half of a convex hull, by Andrew's monotone chain."""
    chain: list[Point] = []
    for point in points:
        while chain[1:] and (Vector2(chain[-1]) - chain[-2]).cross(Vector2(point) - chain[-2]) < 1:
            chain.pop()
        chain.append(point)
    return chain[:-1]
