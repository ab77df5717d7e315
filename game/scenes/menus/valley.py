"""The valley behind the menus: hills, towns along a river, and a railway over a viaduct.

Its origin is the middle of the window's bottom edge.
"""

import random
from collections.abc import Iterator

from pygame import FRect

from game.scenes.common.scenery import life
from game.scenes.common.vistas import Vista, paint_below, paint_mountain, skyline
from game.scenes.menus import palette
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Figure, Mover

_HORIZON, _RIVER, _TRACK = -330, -88, -38
_SUN = (-110, -752)
_SPAN = 330
"""How far the viaduct reaches to either side."""
_TOWN_PITCH = 400
_SIGHTS = (
    ("clock-tower", "carousel"),
    ("castle", "water-wheel"),
    ("big-wheel", "circus"),
    ("terrace-row", "treehouse"),
)
"""Of each town, in turn."""
_COTTAGES = ((-128, -8), (-98, -30), (-84, 2), (-2, -36), (4, 6), (92, -28), (104, 2), (136, -12))
_CARRIAGE = 46


def _paint_land(painting: Painting, seen: FRect) -> None:
    rng = random.Random(3)
    _paint_distance(painting, seen, rng)
    _paint_towns(painting, seen, rng)
    _paint_river(painting, seen, rng)
    _paint_railway(painting, seen, rng)


def _paint_distance(painting: Painting, seen: FRect, rng: random.Random) -> None:
    sky = FRect(seen.x, seen.y, seen.w, _HORIZON - seen.y + 4)
    painting.fill(sky, Gradient.between(sky.top, sky.bottom - 40, *palette.SKY))
    painting.glow(_SUN, (260, 170), palette.SUNLIGHT)
    painting.ellipse(_SUN, (36, 36), palette.SUN)
    for x in range(int(seen.left // 170) * 170, int(seen.right) + 170, 170):
        foot = x + rng.uniform(-40, 40), _HORIZON + 4
        paint_mountain(painting, foot, rng.uniform(110, 200), palette.MOUNTAIN, palette.SNOW)
    for number, colour in enumerate(palette.HILLS):
        height = _HORIZON - 24 + 58 * number
        ridge = skyline(seen, height, 20, 190, number + 2)
        paint_below(painting, ridge, height + 90, colour)
        for across, down in ridge[::5]:
            _plant_copse(painting, (across, down + 8), number, rng)
        painting.settle()
    for x in range(int(seen.left // 110) * 110, int(seen.right) + 110, 110):
        y = rng.uniform(-206, -196)
        corners = [(x, y), (x + 96, y - 4), (x + 70, y + 40), (x - 32, y + 44)]
        painting.polygon(shapes.rounded(corners, 10), rng.choice(palette.FIELDS))
    paint_below(painting, skyline(seen, -168, 12, 170, 6), _RIVER + 16, palette.MEADOW)


def _plant_copse(painting: Painting, at: Point, nearness: int, rng: random.Random) -> None:
    """A few trees, or now and then a farm. The farther, the smaller and the paler."""
    name = rng.choice(("tree", "tree", "pine", "pine", "house"))
    dyes, count = (palette.ROOFS[:2], 3) if name == "house" else (palette.LEAVES[:2], 7)
    for number in range(count):
        dye = theme.mix(rng.choice(dyes), palette.HILLS[nearness], 0.55 - 0.22 * nearness)
        foot = at[0] + 64 * (number / count - 0.5), at[1] + rng.uniform(0, 18)
        painting.stand(Prop(f"scenery/{name}", 0.45 + nearness / 8, dye), foot)


def _paint_towns(painting: Painting, seen: FRect, rng: random.Random) -> None:
    y = _RIVER - 26
    for number in range(int(seen.left // _TOWN_PITCH), int(seen.right // _TOWN_PITCH) + 1):
        x = (number + 0.5) * _TOWN_PITCH
        painting.line(
            shapes.curve([(x - 200, y + 6), (x - 70, y + 14), (x + 60, y + 15), (x + 200, y + 6)]),
            palette.LANE,
            7,
        )
        for name, across in zip(_SIGHTS[number % len(_SIGHTS)], (-42, 48), strict=True):
            painting.stand(
                Prop(f"townwright/buildings/{name}", 1.05, bare=True), (x + across, y - 10)
            )
        for across, down in _COTTAGES:
            house = Prop("scenery/house", 0.85, rng.choice(palette.ROOFS), flip=across > 0)
            painting.stand(house, (x + across, y + down))
        for _ in range(9):
            tree = Prop("scenery/tree", rng.choice((0.85, 1.1)), rng.choice(palette.LEAVES))
            painting.stand(tree, (x + rng.uniform(164, 240), y + rng.uniform(-36, 0)))
    painting.settle()


def _paint_river(painting: Painting, seen: FRect, rng: random.Random) -> None:
    shore = skyline(seen, _RIVER, 6, 150, 7)
    paint_below(painting, shapes.moved(shore, 0, -4), _RIVER + 12, palette.SHORE)
    paint_below(painting, shore, _RIVER + 12, palette.RIVER[0])
    water = FRect(seen.x, _RIVER + 10, seen.w, seen.bottom - _RIVER - 10)
    painting.fill(water, Gradient.between(water.top, water.bottom, *palette.RIVER))
    for x in range(int(seen.left), int(seen.right), 46):
        y = rng.uniform(_RIVER + 14, -8)
        painting.line([(x, y), (x + rng.uniform(10, 24), y)], palette.RIPPLE, 1.6)


def _paint_railway(painting: Painting, seen: FRect, rng: random.Random) -> None:
    for x in range(-_SPAN, _SPAN, 60):
        opening = [(x + 53, 4), (x + 51, -15), (x + 30, -29), (x + 9, -15), (x + 7, 4)]
        wall = [(x - 0.5, 4), (x - 0.5, _TRACK), (x + 60.5, _TRACK), (x + 60.5, 4)]
        painting.line(shapes.curve(opening), theme.shaded(palette.STONE, 0.3), 5)
        painting.polygon([*wall, *shapes.curve(opening)], palette.STONE)
    for side, edge in ((-1, seen.left), (1, seen.right)):
        slope = [
            (_SPAN - 110, 6),
            (_SPAN - 60, -16),
            (_SPAN - 10, _TRACK + 2),
            (_SPAN + 60, _TRACK),
        ]
        bank = [*shapes.curve([(side * x, y) for x, y in slope]), (edge, _TRACK)]
        paint_below(painting, bank, 6, palette.BANK)
        for x in range(_SPAN - 30, int(abs(edge)) + 20, 21):
            name = rng.choice(("bush", "flowers", "bush", "flowers", "sheep"))
            plant = Prop(f"scenery/{name}", 1.3, rng.choice(palette.LEAVES[:3]))
            painting.stand(plant, (side * x + rng.uniform(-6, 6), rng.uniform(-18, 2)))
    painting.fill(FRect(seen.x, _TRACK, seen.w, 5), theme.lit(palette.STONE, 0.4))
    painting.fill(FRect(seen.x, _TRACK - 2, seen.w, 2), palette.RAIL)


def _life(seen: FRect) -> list[Mover]:
    clouds = [Prop("scenery/cloud", size, palette.CLOUD) for size in (0.8, 0.55, 0.8, 0.55)]
    balloons = [
        Prop("scenery/balloon", *look) for look in ((1.15, palette.ROOFS[0]), (0.7, theme.ACCENT))
    ]
    # What is dark keeps to the sky between the title and the buttons.
    open_sky = FRect(-70, -722, 250, 26)
    boats = zip((-440, -70, 380), palette.ROOFS, strict=False)
    return [
        life.drifting(clouds, FRect(seen.x, -700, seen.w, 170), 3, 0.9),
        life.drifting(balloons, open_sky, 2.5),
        life.birds(open_sky.move(0, -60)),
        *(life.afloat(Prop("scenery/boat", 1.2, dye), (x, -64), (90, 4)) for x, dye in boats),
        _train(seen),
    ]


def _train(seen: FRect) -> Mover:
    cars = [Prop("valley/engine"), *(Prop("valley/carriage", 1, dye) for dye in palette.ROOFS[1:])]
    length = _CARRIAGE * len(cars)

    def move(seconds: float) -> Iterator[Figure]:
        front = seen.left + (seen.w * 0.45 + 26 * seconds) % (seen.w + length + 60) - 30
        for number, car in enumerate(cars):
            yield Figure(car, (front - number * _CARRIAGE, _TRACK - 2))
        for puff in life.smoke([(0, 0)], 1)(3 * seconds):
            yield puff._replace(
                foot=(front + 13 - 3 * puff.foot[0], _TRACK - 34 + puff.foot[1] / 2)
            )

    return move


VALLEY = Vista(
    palette.LIGHT.sky, _paint_land, weather=_life, subject=(-500, -810, 1000, 810), headroom=1
)
