"""The road through all four lands in one low picture, for the screens that lead to the journey."""

import random

from pygame import FRect

from game.scenes.common.vistas import Vista, paint_below
from game.scenes.menus.journey import palette
from game.scenes.menus.journey.palette import LANDS
from game.ui.draw import shapes
from game.ui.draw.painting import Gradient, Painting
from game.ui.draw.props import Prop

_STRETCHES = (
    ("fields", -200, Prop("townwright/buildings/windmill", 0.72, bare=True)),
    ("meadows", -80, Prop("boroughs/suburbs", 0.7, bare=True)),
    ("fells", 10, Prop("powerlines/plants/wind-2", 0.7, bare=True)),
    ("clouds", 100, Prop("skygardens/gardens/sun", 0.36, bare=True)),
)
"""Each land, where it begins, and its landmark."""
_SKY = Gradient.between(-36, 0, *LANDS["meadows"].sky)


def _paint(painting: Painting, seen: FRect) -> None:
    rng = random.Random(4)
    painting.fill(seen, _SKY)
    for number, (id, left, landmark) in enumerate(_STRETCHES):
        land, middle = LANDS[id], 90 * number - 135
        edge = shapes.curve([(left - 26, 60), (left - 8, 12), (left + 22, -4), (260, -4)])
        paint_below(painting, edge, 60, Gradient.between(-4, 40, *land.ground))
        for sprite, dye, across, down, width in (
            (land.far, land.far_dye, -4, -1, 52),
            (land.far, land.far_dye, 30, -1, 44),
            *((land.plant, rng.choice(land.leaves), x, y, 17) for x, y in ((-36, 12), (34, 8))),
        ):
            zoom = round(width / Prop(sprite).rect((0, 0)).w, 2)
            painting.stand(Prop(sprite, zoom, dye), (middle + across, down))
        painting.stand(landmark, (middle, 24 - landmark.rect((0, 0)).bottom))
    road = shapes.curve([(45 * n, 25 + 3 * (-1) ** (n % 2)) for n in range(-6, 7)])
    painting.line(road, palette.KERB, 11)
    painting.line(road, palette.ROAD, 8.5)
    painting.line(road, palette.FOOTSTEP, 3, dash=(0.5, 7))


PANORAMA = Vista(_SKY.stops, _paint, subject=(-130, -34, 260, 68))
