"""Where woods, fields, hills and mountains stand. They keep clear of cities, lines and water."""

import math
import random
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.ground import Ground, traced
from game.ui.draw import art, theme
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

Standing = tuple[Prop, Point]
"""A prop, with its zoom and its foot in world units."""

_PLOT = 192
"""The land is planted in squares of this side, each from a seed of its own."""
_ROWS = 14
_FINEST = 0.6
"""Below this zoom, props are fewer and larger, so that they can still be made out."""
_TALLEST = 64
_SURVEY = 96


class Survey:
    """Tells open land and open sea from all else, in one part of the world."""

    def __init__(self, ground: Ground, world: FRect, offshore: float = 0) -> None:
        layers, self._world = ground.layers, world
        self._pixels = _SURVEY / max(world.size)
        taken, near = palette.NIGHT, world.inflate(80, 80)
        towns = "".join(
            f'<ellipse cx="{x}" cy="{y + 5}" rx="36" ry="31" {art.paint(taken)}/>'
            for x, y in ground.spots
            if near.collidepoint(x, y)
        )
        self._map = traced(
            layers["land"].draw(world, theme.WHITE)
            + layers["coasts"].draw(world, None, taken, 16 + 2 * offshore)
            + layers["lakes"].draw(world, taken, taken, 12)
            + layers["rivers"].draw(world, None, taken, 10)
            + layers["links"].draw(world, None, taken, 22)
            + towns,
            world,
            self._pixels,
        )

    def is_land(self, point: Point) -> bool:
        """Return whether a point is on land that nothing else takes."""
        return self._at(point)[0] > 200

    def is_sea(self, point: Point) -> bool:
        """Return whether a point is on the sea, away from coasts and lines."""
        return self._at(point)[1] == 0

    def has_room(self, foot: Point, width: float, height: float) -> bool:
        """Return whether something of this size would stand on open land, and hide nothing."""
        corners = (0, 0), (-0.4, 0), (0.4, 0), (0, -0.45), (0, -0.85)
        return all(self.is_land((foot[0] + x * width, foot[1] + y * height)) for x, y in corners)

    def _at(self, point: Point) -> tuple[int, int]:
        x, y = (point[0] - self._world.x) * self._pixels, (point[1] - self._world.y) * self._pixels
        if not self._map.get_rect().collidepoint(x, y):
            return 0, 255
        colour = self._map.get_at((int(x), int(y)))
        return colour.r, colour.a


def props_in(ground: Ground, world: FRect, zoom: float) -> Iterator[Standing]:
    """Yield all that may show in a part of the world."""
    grain = 2 ** max(0, math.ceil(math.log2(_FINEST / zoom)))
    side, near = _PLOT * grain, world.inflate(1.7 * _TALLEST * grain, 0)
    near.y, near.h = near.y - 16 * grain, near.h + (_TALLEST + 16) * grain
    columns, rows = (
        range(math.floor(low / side), math.floor(high / side) + 1)
        for low, high in ((near.left, near.right), (near.top, near.bottom))
    )
    for column, row in product(columns, rows):
        yield from (
            each for each in _plant(ground, grain, column, row) if near.collidepoint(each[1])
        )


@lru_cache(maxsize=160)  # About two windows' worth. Each game and each edit has another ground.
def _plant(ground: Ground, grain: int, column: int, row: int) -> list[Standing]:
    side, rng = _PLOT * grain, random.Random(column * 7919 + row)
    plot = FRect(column * side, row * side, side, side)
    survey, size = Survey(ground, plot.inflate(90 * grain, 110 * grain)), grain**0.7
    woods = [spot for spot in ground.geography.forests if plot.inflate(60, 60).collidepoint(spot)]
    planted: list[Standing] = []

    def stand(name: str, zoom: float, colour: str, foot: Point, tint: str | None = None) -> bool:
        prop = Prop(name, zoom * size, tint=tint)
        if fits := survey.has_room(foot, *prop.rect(foot).size):
            light = round(ground.night(foot) * 4), round(ground.remoteness(foot))
            planted.append((prop._replace(dye=_in_light(colour, *light)), foot))
        return fits

    for foot in filter(plot.collidepoint, ground.geography.mountains[::grain]):
        any(
            stand("powerlines/dusk/peak", zoom, palette.PEAK, foot)
            for zoom in (rng.choice((0.8, 1.1)), 0.55, 0.36)
        )
    for across, down in product(range(_ROWS), repeat=2):
        x, y = foot = (
            plot.x + (across + rng.random()) * side / _ROWS,
            plot.y + (down + rng.random()) * side / _ROWS,
        )
        if not survey.is_land(foot):
            continue
        luck, wooded = (
            rng.random(),
            math.sin(x / 43 + 2 * math.sin(y / 71)) * math.sin(y / 37 + x / 113),
        )
        wild = wooded > 0.1 and ground.remoteness(foot) > 0.8
        if luck < 0.85 and (
            wild or wooded > 0.42 or any(math.dist(foot, each) < 22 for each in woods)
        ):
            kind = "scenery/pine" if luck < 0.58 else "scenery/tree"
            stand(kind, rng.choice((0.4, 0.55)), rng.choice(palette.TREES), foot)
        elif luck > 0.86 and wooded < 0.2:
            if ground.remoteness(foot) < 0.5:
                stand("powerlines/dusk/field", 0.8, rng.choice(palette.FIELDS), foot, palette.VEIL)
            elif luck > 0.94 and math.sin(x / 170 + 1) + math.sin(y / 120 + x / 310) > 1.05:
                stand("powerlines/dusk/peak", rng.choice((0.55, 0.8, 1.1)), palette.PEAK, foot)
            elif luck > 0.92:
                stand("powerlines/dusk/hill", rng.choice((0.5, 0.75)), palette.HILL, foot)
    return planted


@cache
def _in_light(colour: str, quarters_dark: int, remote: int) -> str:
    """There are few steps of light, since each is a picture of its own."""
    warmed = theme.mix(colour, palette.AFTERGLOW, (0.5, 0.24, 0.06, 0, 0)[quarters_dark])
    hazy = theme.mix(warmed, palette.HAZE, 0.2 * remote)
    return theme.mix(hazy, palette.NIGHT, (0, 0, 0.08, 0.16, 0.26)[quarters_dark])
