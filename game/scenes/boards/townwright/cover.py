"""The cover of Townwright: a village round its green, in autumn fields."""

import random
from itertools import product

from pygame import FRect

from game.scenes.boards.townwright import palette
from game.scenes.common.scenery import life
from game.scenes.common.vistas import Vista, heavens, paint_below, skyline
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Mover

_HORIZON = -62
_PITCH = 72
_GREEN = 46
"""How far below the middle of the picture the green lies."""
_PLOTS = {
    (-1, 0): ("community", "terrace-row"),
    (0, -1): ("civic", "clock-tower"),
    (-1, 1): ("ecology", "treehouse"),
    (1, -1): ("energy", "hen-house"),
    (0, 0): ("landmark", "carousel"),
    (0, 1): ("economy", "bakery"),
    (1, 0): ("community", "cottage"),
}
_MILL, _HUB = (0, -30), (-3, -77)


def _at(i: float, j: float) -> Point:
    x, y = shapes.iso(i * _PITCH, j * _PITCH)
    return x, y + _GREEN


def _block(i: int, j: int, side: float) -> list[Point]:
    return shapes.rounded(shapes.moved(shapes.iso_square(0, 0, side), *_at(i, j)), 8)


_LANES = [
    lane
    for side in (-0.5, 0.5)
    for lane in ([_at(side, -1.5), _at(side, 5)], [_at(-1.5, side), _at(5, side)])
]


def _paint_land(painting: Painting, seen: FRect) -> None:
    rng, reach = random.Random(2), int((seen.w + 2 * seen.h) / _PITCH / 2) + 1
    painting.fill(seen, palette.MEADOW)
    for i, j in product(range(-reach, reach + 1), repeat=2):
        if _at(i, j)[1] > _HORIZON - 30 and seen.inflate(120, 70).collidepoint(_at(i, j)):
            _paint_field(painting, i, j, rng)
    sky = FRect(seen.x, seen.y, seen.w, _HORIZON - seen.y)
    painting.fill(sky, Gradient.between(sky.top, sky.bottom - 8, *palette.SKY))
    painting.glow((-92, _HORIZON - 30), (130, 70), palette.SUNLIGHT)
    painting.ellipse((-92, _HORIZON - 30), (15, 15), palette.SUN)
    for number, colour in enumerate(palette.HILLS):
        ridge = skyline(seen, _HORIZON - 22 + 8 * number, 8 - 2 * number, 70, number)
        paint_below(painting, ridge, _HORIZON + 1, colour)
    for x in range(int(seen.left), int(seen.right), 9):
        leaves = theme.mix(rng.choice(palette.LEAVES), palette.DISTANCE, 0.3)
        tree = Prop("scenery/poplar" if x % 5 == 0 else "scenery/tree", 0.45, leaves)
        painting.stand(tree, (x + rng.uniform(-3, 3), _HORIZON + rng.uniform(0, 7)))


def _paint_field(painting: Painting, i: int, j: int, rng: random.Random) -> None:
    mown = rng.random() < 0.7
    painting.polygon(_block(i, j, 66), rng.choice(palette.STUBBLE if mown else palette.PASTURE))
    furrows = ([_at(i + n / 9, j - 0.4), _at(i + n / 9, j + 0.4)] for n in range(-3, 4))
    painting.lines(furrows, palette.FURROW, 1.8)
    if max(abs(i), abs(j)) <= 1:
        return  # The village stands here.
    stray = Prop("townwright/countryside/hay" if mown else "scenery/sheep", 0.7)
    tree = Prop("scenery/tree", 0.8, rng.choice(palette.LEAVES))
    for prop, foot in (
        (stray, _at(i + rng.uniform(-0.3, 0.3), j + rng.uniform(-0.3, 0.3))),
        (tree, _at(i + 0.38, j + rng.uniform(-0.35, 0.35))),
    ):
        if foot[1] > _HORIZON + 12:
            painting.stand(prop, foot)


def _paint_village(painting: Painting) -> None:
    for colour, width in ((palette.VERGE, 13), (palette.LANE, 10)):
        painting.lines(_LANES, colour, width)
    for (i, j), (kind, building) in _PLOTS.items():
        painting.polygon(_block(i, j, 57), palette.GROUNDS[kind], palette.KINDS[kind], 1.2)
        painting.stand(Prop(f"townwright/buildings/{building}", 0.98, bare=True), _at(i, j))
    painting.ellipse(_at(1, 1), (40, 20), palette.POND, palette.SHORE, 3)
    painting.stand(Prop("townwright/countryside/windmill", 1, palette.AWNING[0]), _MILL)
    trees = ((-1.3, -0.72), (-0.72, -1.3), (1.36, 0.68), (0.68, 1.36))
    for spot, leaves in zip(trees, palette.LEAVES, strict=False):
        painting.stand(Prop("scenery/tree", 0.8, leaves), _at(*spot))


def _weather(seen: FRect) -> list[Mover]:
    sky = heavens(seen, _HORIZON)
    clouds = [Prop("scenery/cloud", size, palette.CLOUD) for size in (0.4, 0.26, 0.32)]
    return [life.drifting(clouds, sky, 2), life.birds(sky.inflate(0, 12 - sky.h), 0.7)]


# Life is drawn over the buildings, so people keep to the lanes that pass in front of them all.
_STROLLS = [life.Route([_at(0.5, 0.5), end]) for end in (_at(0.5, 1.2), _at(1.2, 0.5))]
_LIFE = (
    life.turning(Prop("townwright/countryside/sails", 0.9), _HUB, symmetry=4),
    life.walkers(_STROLLS, 3, 0.8),
    life.afloat(Prop("townwright/countryside/duck", 0.7), _at(1, 1), (20, 6)),
)
COVER = Vista(palette.LIGHT.sky, _paint_land, _paint_village, _LIFE, _weather)
