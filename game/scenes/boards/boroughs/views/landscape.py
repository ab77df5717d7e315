"""Lays a town out as pictures in the land. The board and the dioramas both show these."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import DOWN, Link, Town
from game.scenes.boards.boroughs.views import buildings, ground
from game.scenes.common.scenery import life
from game.ui.draw import shapes, tween
from game.ui.draw.art import Costly
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Mover

FLAG = (140, -18)
"""Where the owner's flag stands, in a corner that no tile can fill."""

_MOST_BOATS, _MOST_CHIMNEYS = 5, 3
_FOOTPATH = 9


class Laid(NamedTuple):
    """A picture at its place in the land."""

    picture: Costly
    centre: Point
    cell: Cell | None = None
    """Of the tile whose named building it is."""


def lying(town: Town) -> Iterator[Laid]:
    """Yield the plots, the water and the roads, from the bottom up."""
    tiles = dict(town.tiles)
    for cell in grid.from_the_back(tiles):
        yield Laid(ground.Plot(tiles[cell].category), grid.centre_of(cell))
    for level in range(len(palette.WATERS)):
        yield from (Laid(ground.Pool(level), grid.centre_of(cell)) for cell in town.lakes)
        yield from (Laid(ground.Channel(each.side, level), _middle(each)) for each in town.channels)
    merged = {cell for link in town.channels for cell in link}
    for cell in town.lakes:
        yield Laid(buildings.Shore(cell not in merged), grid.centre_of(cell))
    for kerb in (True, False):
        for road in town.roads:
            yield Laid(ground.Road(road.side, kerb), _middle(road, ground.JUNCTION))


def standing(town: Town, squash: float = 1, stature: float = 1) -> Iterator[Laid]:
    """Yield the streets and the named buildings, from the back.

    They can stand on ground that is squashed from top to bottom, and the named ones be larger.
    """
    lanes = {road.end for road in town.roads if road.side == DOWN}
    for cell in grid.from_the_back(town.land):
        tile = town.land[cell]
        (x, y), prop = grid.centre_of(cell), buildings.building(tile, stature)
        yield Laid(
            buildings.Street(tile.category, town.colour, cell in lanes, squash), (x, y * squash)
        )
        x, y = grid.within(cell, buildings.FOOT)
        yield Laid(prop, prop.centre((x, y * squash)), cell)


def traffic(town: Town, at: Callable[[Point], Point], zoom: float) -> list[Mover]:
    """Return what moves on the roads and the water. `at` finds a point of the land in a picture."""
    courses = [
        shapes.moved(ground.course_of(road.side), *grid.within(road.start, ground.JUNCTION))
        for road in town.roads
    ]
    roads = [life.Route([at(point) for point in course]) for course in courses]
    paths = [life.Route([at((x, y + _FOOTPATH)) for x, y in each]) for each in reversed(courses)]
    boats = (
        life.afloat(
            Prop("scenery/boat", 1.25 * zoom, palette.HULLS[number % len(palette.HULLS)]),
            at(grid.within(cell, (0, 2))),
            (30 * zoom, 9 * zoom),
        )
        for number, cell in enumerate(town.lakes[:_MOST_BOATS])
    )
    return [life.cars(roads, town.cars, zoom), life.walkers(paths, town.walkers, zoom), *boats]


def skyline(
    town: Town, at: Callable[[Point], Point], zoom: float, reach: Point = (1, 1)
) -> list[Mover]:
    """Return what moves above the roofs: smoke, and the owner's flag.

    `reach` is how much farther than usual a chimney is from its building's foot, across and up.
    """
    chimneys = []
    for cell, tile in town.tiles:
        if top := buildings.CHIMNEYS.get(tile.id):
            x, y = grid.within(cell, buildings.FOOT)
            across, up = (top[axis] * buildings.ZOOM * reach[axis] for axis in (0, 1))
            chimneys.append(at((x + across, y + up)))
    return [life.smoke(chimneys[:_MOST_CHIMNEYS], zoom), life.flag(town.colour, at(FLAG), zoom)]


def _middle(link: Link, offset: Point = (0, 0)) -> Point:
    return tween.along(grid.within(link.start, offset), grid.within(link.end, offset), 0.5)
