"""What moves on the map: sails, a lighthouse, turbines, and smoke over the towns that are lit."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.ground import Ground
from game.scenes.boards.powerlines.views.map.terrain import Survey
from game.scenes.common.scenery import life
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Figure

_COLUMNS, _ROWS = 23, 15
_MOST_CHIMNEYS = 5
_LAMP, _HUB = 31, 30
"""How high they are, on a lighthouse and on a turbine."""


class _Sites(NamedTuple):
    boats: list[Point]
    lighthouses: list[Point]
    turbines: list[Point]


def add_countryside(
    canvas: Canvas, ground: Ground, origin: Point, zoom: float, size: float
) -> None:
    """Add the life of land and sea. `size` is the zoom of its props."""

    def seen(spots: Iterable[Point]) -> Iterator[Point]:
        places = ((origin[0] + x * zoom, origin[1] + y * zoom) for x, y in spots)
        return filter(canvas.bounds.collidepoint, places)

    sites = _sites(ground)
    add_boats(canvas, sites.boats, origin, zoom, size)
    for x, y in seen(sites.lighthouses):
        canvas.stand(Prop("powerlines/dusk/lighthouse", size), (x, y))
        canvas.life(partial(_beam, (x, y - _LAMP * size), size))
    for x, y in seen(sites.turbines):
        canvas.stand(Prop("powerlines/dusk/mast", size), (x, y))
        blades = Prop("powerlines/dusk/blades", size)
        canvas.life(life.turning(blades, (x, y - _HUB * size), 3, speed=26 + x % 7))


def add_boats(
    canvas: Canvas, spots: Iterable[Point], origin: Point, zoom: float, size: float
) -> None:
    """Let a boat drift about each of some spots of the world."""
    boat = Prop("scenery/boat", 0.9 * size, palette.HULL)
    for x, y in spots:
        if canvas.bounds.collidepoint(place := (origin[0] + x * zoom, origin[1] + y * zoom)):
            canvas.life(life.afloat(boat, place, (12 * zoom, 4 * zoom), phase=x))


def add_smoke(canvas: Canvas, chimneys: Sequence[Point], size: float) -> None:
    """Let a few of some chimneys smoke."""
    few = chimneys[:: max(1, math.ceil(len(chimneys) / _MOST_CHIMNEYS))]
    canvas.life(life.smoke(few, 0.62 * size, palette.SMOKE))


def _beam(lamp: Point, size: float, seconds: float) -> list[Figure]:
    """It is brightest as it passes across the view."""
    sweep = math.cos(seconds / 2.5)
    return [Figure(Prop("powerlines/dusk/beam", size, flip=sweep > 0), lamp, 0.8 * abs(sweep))]


@lru_cache(maxsize=6)
def _sites(ground: Ground) -> _Sites:
    world = ground.settled.inflate(90, 70)
    survey = Survey(ground, world.inflate(60, 60), offshore=20)
    grid = [
        (world.x + world.w * x / _COLUMNS, world.y + world.h * y / _ROWS)
        for x, y in product(range(_COLUMNS + 1), range(1, _ROWS + 1))
    ]

    solitude = ground.solitude

    coast = [point for outline in ground.geography.land for point in outline[::3]]
    links = ground.layers["links"]
    capes = [
        point
        for point in filter(world.collidepoint, coast)
        if solitude(point) > 52 and not links.touches(rects.centred(20, 50, point))
    ]
    afloat = sorted(filter(survey.is_sea, grid), key=lambda point: -point[1])
    windy = sorted(
        (point for point in grid if survey.has_room(point, 26, 34)),
        key=lambda point: abs(solitude(point) - 70),
    )
    cape = sorted(capes, key=lambda point: abs(solitude(point) - 75) - sum(point) / 12)[:1]
    farms = [
        (x + across, y + down)
        for x, y in _apart(windy, 2, world)
        for across, down in ((0, 0), (19, 9))
    ]
    return _Sites(_apart(afloat, 4, world), cape, list(filter(survey.is_land, farms)))


def _apart(points: Iterable[Point], most: int, world: FRect) -> list[Point]:
    chosen: list[Point] = []
    for point in points:
        if len(chosen) < most and all(math.dist(point, each) > world.w / 4 for each in chosen):
            chosen.append(point)
    return chosen
