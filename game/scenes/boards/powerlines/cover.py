"""The cover of Power Lines: lit towns and their pylons, between mountains and sea at dusk."""

import random

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map import wires
from game.scenes.boards.powerlines.views.map.towns import Share, Town
from game.scenes.common.scenery import life
from game.scenes.common.vistas import Vista, heavens, paint_below, skyline
from game.ui.draw import shapes
from game.ui.draw.painting import Gradient, Painting
from game.ui.draw.props import Prop
from game.ui.life import Mover

_HORIZON, _COAST = -48, 112
_SUN = 62, _HORIZON - 16
_PLANT = -92, -14
_TOWNS = (((18, -14), "green", 0.9), ((-68, 74), "orange", 1.4), ((84, 62), "sky", 1.3))
_LINES = (
    (_PLANT, _TOWNS[0][0], "green"),
    (_TOWNS[0][0], _TOWNS[2][0], "sky"),
    (_TOWNS[0][0], _TOWNS[1][0], "orange"),
    (_TOWNS[1][0], _TOWNS[2][0], "orange"),
)
_TURBINES = ((104, -18), (130, -4))
_TURBINE_ZOOM, _HUB = 1.5, 30


def _paint_land(painting: Painting, seen: FRect) -> None:
    rng, sky = random.Random(8), FRect(seen.x, seen.y, seen.w, _HORIZON - seen.y + 8)
    dusk = (colour for _, colour in reversed(palette.SEA[:4]))
    painting.fill(sky, Gradient.between(sky.top, _HORIZON - 6, *dusk))
    for _ in range(int(sky.w * sky.h / 900)):
        star = rng.uniform(sky.left, sky.right), sky.top + sky.h * rng.uniform(0, 0.4)
        painting.ellipse(star, (0.7, 0.7), palette.PALE)
    painting.glow(_SUN, (120, 56), palette.LAMPLIGHT)
    painting.ellipse(_SUN, (15, 15), palette.LAMP)
    land = FRect(seen.x, _HORIZON, seen.w, seen.bottom - _HORIZON)
    painting.fill(land, Gradient(_HORIZON - 30, _COAST + 60, palette.LAND))
    for left in range(int(seen.left), int(seen.right) + 30, 30):
        size = 0.5 if abs(left - _SUN[0]) < 50 else rng.choice((0.7, 0.95))
        peak = Prop("powerlines/dusk/peak", size, palette.PEAK)
        painting.stand(peak, (left + rng.uniform(-8, 8), _HORIZON + rng.uniform(2, 8)))
    for _ in range(int(seen.w / 22)):
        x, y = rng.uniform(seen.left, seen.right), rng.uniform(_HORIZON + 24, _COAST - 22)
        for _ in range(5):
            pine = Prop("scenery/pine", 0.5 if y < 30 else 0.65, rng.choice(palette.TREES))
            painting.stand(pine, (x + rng.uniform(-14, 14), y + rng.uniform(-6, 6)))
    _paint_sea(painting, seen, rng)
    painting.settle()


def _paint_sea(painting: Painting, seen: FRect, rng: random.Random) -> None:
    coast, bottom = skyline(seen, _COAST - 6, 6, 46, 3), max(seen.bottom, _COAST + 20)
    for drop, colour in ((0, palette.SAND), (1.5, palette.CLIFFS[1]), (7, palette.SEA[4][1])):
        paint_below(painting, shapes.moved(coast, 0, drop), bottom, colour)
    for _ in range(int(seen.w * (bottom - _COAST) / 700)):
        x, y = rng.uniform(seen.left, seen.right), rng.uniform(_COAST + 10, bottom)
        painting.line([(x, y), (x + 12, y)], palette.WAVE, 1)


def _paint_network(painting: Painting) -> None:
    towns = [
        (Town.of(number, (Share(palette.WIRES[colour], 3),), zoom), foot)
        for number, (foot, colour, zoom) in enumerate(_TOWNS)
    ]
    for town, foot in towns:
        painting.picture(town.halo, foot)
    for start, end, colour in _LINES:
        for span, middle in wires.spans(start, end, (palette.WIRES[colour],), 1):
            painting.picture(span, middle)
    painting.stand(Prop("powerlines/plants/uranium-3", 0.9, tint=palette.PALE), _PLANT)
    for foot in _TURBINES:
        painting.stand(Prop("powerlines/dusk/mast", _TURBINE_ZOOM), foot)
    painting.settle()
    for town, (x, y) in towns:
        painting.picture(town, (x, y - town.lift))


def _weather(seen: FRect) -> list[Mover]:
    clouds = [Prop("scenery/cloud", size, palette.AFTERGLOW) for size in (0.3, 0.22, 0.36)]
    return [life.drifting(clouds, heavens(seen, _HORIZON), 1.5, opacity=0.6)]


_LIFE = tuple(
    life.turning(
        Prop("powerlines/dusk/blades", _TURBINE_ZOOM), (x, y - _HUB * _TURBINE_ZOOM), 3, x / 4
    )
    for x, y in _TURBINES
)
COVER = Vista(palette.LIGHT.sky, _paint_land, _paint_network, _LIFE, _weather)
