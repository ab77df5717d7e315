"""Each town's two pictures, from `pictures.toml`: a miniature for the map, and a view."""

import random
from dataclasses import dataclass
from functools import cache, partial

import msgspec
from pygame import FRect

from game.rules.components import load
from game.scenes.common.scenery import life
from game.scenes.common.vistas import Vista
from game.scenes.menus.journey import palette
from game.scenes.menus.journey.palette import LANDS, Hour, Land
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Mover

_PLOT = 62, 31
"""The radii of the ground under a miniature."""
MINIATURE = FRect(-76, -104, 152, 148)
_VIEW = (-150, -80, 300, 150)
_HORIZON = -24

_Pond = tuple[float, float, float, float]
"""Its middle and its radii."""


class Piece(msgspec.Struct, frozen=True, array_like=True):
    sprite: str
    x: float
    y: float
    zoom: float = 1
    dye: str | None = None


class Composition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pieces: tuple[Piece, ...]
    ponds: tuple[_Pond, ...] = ()
    lanes: tuple[tuple[Point, ...], ...] = ()
    boats: tuple[Point, ...] = ()
    chimneys: tuple[Point, ...] = ()


class Pictures(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    land: str
    map: Composition
    view: Composition


@cache
def pictures() -> dict[str, Pictures]:
    """Return them by town."""
    return load(__package__, "pictures.toml", dict[str, Pictures])


@dataclass(frozen=True)
class Miniature(Scenery):
    size: Point
    town: str
    hour: Hour

    def compose(self, painting: Painting) -> None:
        own, zoom, tone = pictures()[self.town], self.size[0] / MINIATURE.w, self.hour.tone
        with painting.at((-MINIATURE.x * zoom, -MINIATURE.y * zoom), zoom):
            painting.ellipse((3, 7), (_PLOT[0] + 4, _PLOT[1] + 2), palette.SHADE)
            painting.ellipse((0, 4), _PLOT, tone(palette.EARTH))
            painting.ellipse((0, 0), _PLOT, tone(LANDS[own.land].plot), palette.RIM, 2.5)
            if self.hour.tint:
                painting.glow((0, -8), (76, 52), palette.LAMPLIGHT)
            _paint(own.map, self.hour, painting)


@cache
def view_of(town: str, hour: Hour) -> Vista:
    """Return a town as it is seen from the road."""
    own = pictures()[town]
    land, view = LANDS[own.land], own.view
    sky = Gradient.between(0, 1, *(hour.sky or land.sky)).stops
    boats = (
        life.afloat(Prop("scenery/boat", 1, palette.SAILS[n % len(palette.SAILS)]), at, (12, 2))
        for n, at in enumerate(view.boats)
    )
    movers = *boats, life.smoke(view.chimneys, 1)
    ground = partial(_paint_land, land, hour, town)
    return Vista(
        sky, ground, partial(_paint, view, hour), movers, partial(_clouds, hour), _VIEW, 0.8
    )


def _paint(composition: Composition, hour: Hour, painting: Painting) -> None:
    rng = random.Random(2)
    for colour, width in ((palette.KERB, 11), (palette.ROAD, 9)):
        painting.lines(map(shapes.curve, composition.lanes), hour.tone(colour), width)
    for x, y, across, down in composition.ponds:
        water = Gradient.between(y - down, y + down, *map(hour.tone, palette.WATER))
        shore = shapes.blob((x, y), across, down, rng)
        painting.polygon(shore, water, hour.tone(palette.SAND), min(4, down / 4))
    for each in composition.pieces:
        painting.stand(Prop(each.sprite, each.zoom, each.dye, bare=True), (each.x, each.y))


def _paint_land(land: Land, hour: Hour, town: str, painting: Painting, seen: FRect) -> None:
    rng, sky = random.Random(town), hour.sky or land.sky
    painting.fill(seen, Gradient.between(seen.top, _HORIZON - 8, *sky))
    sun = rng.choice((-1, 1)) * rng.uniform(60, 125), _HORIZON - 36
    painting.glow(sun, (90, 50), theme.with_opacity(hour.sun, 0.8))
    painting.ellipse(sun, (12, 12), hour.sun)
    ground = FRect(seen.x, _HORIZON, seen.w, seen.bottom - _HORIZON)
    painting.fill(ground, Gradient.between(_HORIZON, seen.bottom, *map(hour.tone, land.ground)))

    def stand(sprite: str, width: float, dye: str, x: float, y: float) -> None:
        zoom = round(width / Prop(sprite).rect((0, 0)).w, 2)
        painting.stand(Prop(sprite, zoom, dye, tint=hour.tint), (x + rng.uniform(-5, 5), y))

    for x in range(int(seen.left), int(seen.right) + 44, 44):
        stand(land.far, rng.choice((62, 84)), land.far_dye, x, _HORIZON + 1)
    plant = min(60, Prop(land.plant).rect((0, 0)).w)
    for x in range(int(seen.left), int(seen.right) + 15, int(plant / 2)):
        stand(land.plant, plant * 0.6, rng.choice(land.leaves), x, _HORIZON + rng.uniform(3, 12))
        if abs(x) > _VIEW[2] / 2 - 10:
            stand(land.plant, plant, rng.choice(land.leaves), x, rng.uniform(10, seen.bottom))
    painting.settle()


def _clouds(hour: Hour, seen: FRect) -> list[Mover]:
    clouds = [Prop("scenery/cloud", size, palette.SNOW, tint=hour.tint) for size in (0.3, 0.2)]
    return [life.drifting(clouds, FRect(seen.x, seen.y + 18, seen.w, 10), 2, 0.8)]
