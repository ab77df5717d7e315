"""The autumn fields round a village, under an afternoon sky. They are the same for everyone."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from pygame import FRect, Vector2

from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views import ground
from game.scenes.boards.townwright.views.plots import BLOCK, DISTRICTS, middle_of
from game.scenes.common.scenery import life
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.draw.shapes import iso
from game.ui.life import Mover

_HORIZON = -204
_SUN = -150, _HORIZON - 40
_POND_BLOCK = (1, 1)
_POND = iso(BLOCK + 58, BLOCK + 58)
"""Well clear of the green's signpost, which would seem to name it."""
_ROADS = [
    shapes.curve([iso(*point) for point in road], steps=4)
    for road in (
        ((84, -250), (88, -330), (140, -430), (300, -640), (420, -900)),
        ((84, 250), (90, 330), (70, 450), (100, 640), (60, 1000)),
        ((-250, 84), (-340, 90), (-440, 150), (-640, 300), (-900, 420)),
    )
]


@dataclass(frozen=True)
class Fields(Scenery):
    decorative = True
    opaque = True

    size: Point
    green: Point
    zoom: float

    def compose(self, painting: Painting) -> Iterator[None]:
        rng, (x, y), zoom = random.Random(4), self.green, self.zoom
        seen = FRect(-x / zoom, -y / zoom, self.size[0] / zoom, self.size[1] / zoom).inflate(4, 4)
        with painting.at(self.green, zoom):
            painting.fill(seen, palette.MEADOW)
            blocks = list(_blocks(seen))
            for block in blocks:
                _paint_field(painting, block, rng)
                yield
            ground.paint_lanes(painting, [*ground.LANES, *_ROADS])
            for kind in DISTRICTS:
                with painting.at(middle_of(kind)):
                    ground.paint_district(painting, kind, settled=False)
            _paint_pond(painting, rng)
            _paint_distance(painting, seen, rng)
            for block in blocks:
                _plant_hedges(painting, block, rng)
                yield
            painting.settle()
            _paint_sunbeams(painting)
        shade = FRect(0, self.size[1] * 0.8, self.size[0], self.size[1] * 0.2 + 1)
        clear = theme.with_opacity(palette.FOREGROUND, 0)
        painting.fill(shade, Gradient.between(shade.top, shade.bottom, clear, palette.FOREGROUND))

    def life(self, width: float) -> list[Mover]:
        """Return what moves over the fields, in so much of the window's width."""
        (x, y), zoom = self.green, self.zoom
        horizon = y + _HORIZON * zoom
        clouds = [Prop("scenery/cloud", size * zoom, palette.CLOUD) for size in (0.6, 0.42, 0.7)]
        pond = x + _POND[0] * zoom, y + _POND[1] * zoom
        boat = Prop("scenery/boat", zoom, palette.SAIL_BOAT)
        duck = Prop("townwright/countryside/duck", 0.8 * zoom)
        return [
            life.drifting(clouds, FRect(0, horizon * 0.25, width, horizon * 0.5), 2.5, 0.9),
            life.birds(FRect(0, horizon - 46 * zoom, width, 14 * zoom), zoom),
            life.afloat(boat, (pond[0] + 20 * zoom, pond[1] - 4 * zoom), (30 * zoom, 9 * zoom)),
            life.afloat(duck, (pond[0] - 36 * zoom, pond[1] + 14 * zoom), (18 * zoom, 5 * zoom)),
        ]


def _blocks(seen: FRect) -> Iterator[tuple[int, int]]:
    reach = math.ceil((seen.w + 2 * seen.h) / BLOCK / 1.7)
    near = seen.inflate(300, 180)
    for i, j in product(range(-reach, reach + 1), repeat=2):
        x, y = iso(i * BLOCK, j * BLOCK)
        if near.collidepoint(x, y) and y > _HORIZON - BLOCK / 2:
            yield i, j


def _paint_field(painting: Painting, block: tuple[int, int], rng: random.Random) -> None:
    if block in (*DISTRICTS.values(), _POND_BLOCK):
        return
    x, y = block[0] * BLOCK, block[1] * BLOCK
    mown = block == (-1, -1) or rng.random() < 0.65
    colour = rng.choice(palette.STUBBLE if mown else palette.PASTURE)
    painting.polygon(shapes.rounded(shapes.iso_square(x, y, 148), 14), colour)
    furrows = [
        ((t, -66), (t, 66)) if sum(block) % 2 else ((-66, t), (66, t)) for t in range(-63, 66, 9)
    ]
    painting.lines(([iso(x + a, y + b) for a, b in run] for run in furrows), palette.FURROW, 2.2)
    for _ in range(4):
        foot = iso(x + rng.uniform(-54, 54), y + rng.uniform(-54, 54))
        name = "townwright/countryside/hay" if mown else "scenery/sheep"
        if foot[1] > _HORIZON + 16 and _is_free(foot):
            painting.stand(
                Prop(name, rng.choice((0.85, 1)), flip=not mown and foot[0] % 2 > 1), foot
            )


def _paint_pond(painting: Painting, rng: random.Random) -> None:
    x, y = _POND
    water = Gradient.between(y - 44, y + 44, palette.POND, palette.SHALLOWS)
    painting.polygon(shapes.blob(_POND, 88, 42, rng), water, palette.SHORE, 5)
    ripples = ((-42, -10), (26, 18), (40, -16), (-6, 4))
    painting.lines(
        ([(x + a - 9, y + b), (x + a + 9, y + b)] for a, b in ripples), palette.RIPPLE, 1.6
    )


def _paint_distance(painting: Painting, seen: FRect, rng: random.Random) -> None:
    """The sky and the hills, which also hide the fields that reach beyond the horizon."""
    sky = FRect(seen.x, seen.y, seen.w, _HORIZON - seen.y)
    painting.fill(sky, Gradient.between(sky.top, sky.bottom - 14, *palette.SKY))
    painting.glow(_SUN, (330, 150), palette.SUNLIGHT)
    painting.ellipse(_SUN, (26, 26), palette.SUN)
    for rise, swell, colour in zip((36, 22, 9), (14, 10, 6), palette.HILLS, strict=True):
        steps = range(int(seen.left) - 120, int(seen.right) + 240, 120)
        ridge = shapes.curve([(x, _HORIZON - rise + rng.uniform(-swell, swell)) for x in steps])
        painting.polygon(
            [*ridge, (ridge[-1][0], _HORIZON + 2), (ridge[0][0], _HORIZON + 2)], colour
        )
    haze = FRect(seen.x, _HORIZON - 14, seen.w, 110)
    clear, thick = (theme.with_opacity(palette.DISTANCE, share) for share in (0, 0.62))
    painting.fill(haze, Gradient(haze.top, haze.bottom, ((0, clear), (0.14, thick), (1, clear))))
    for x in range(int(seen.left), int(seen.right), 10):
        if math.sin(x * 0.021) > -0.45:
            leaves = theme.mix(rng.choice(palette.LEAVES), palette.DISTANCE, 0.42)
            tree = Prop(_some_tree(rng), rng.choice((0.48, 0.64)), leaves)
            painting.stand(tree, (x + rng.uniform(-4, 4), _HORIZON + rng.uniform(0, 10)))


def _paint_sunbeams(painting: Painting) -> None:
    sun = Vector2(_SUN)
    for degrees, width in ((24, 4), (43, 5), (66, 4), (128, 5)):
        near, far = (sun + Vector2(300, 0).rotate(degrees + turn) for turn in (0, width))
        clear = theme.with_opacity(palette.SUNBEAM, 0)
        fading = Gradient.between(sun.y, min(near.y, far.y), palette.SUNBEAM, clear)
        painting.polygon([_SUN, (near.x, near.y), (far.x, far.y)], fading)


def _plant_hedges(painting: Painting, block: tuple[int, int], rng: random.Random) -> None:
    """Along a block's two near sides. No tree grows where it would hide the village."""
    x, y = block[0] * BLOCK, block[1] * BLOCK
    for t in range(-70, 80, 14):
        for a, b in ((x + t, y + BLOCK / 2), (x + BLOCK / 2, y + t)):
            foot, within = iso(a, b), max(abs(a), abs(b)) < 268
            by_a_lane = within and min(abs(abs(a) - BLOCK / 2), abs(abs(b) - BLOCK / 2)) < 20
            if by_a_lane or foot[1] < _HORIZON + 22 or not _is_free(foot):
                continue
            if within or rng.random() > 0.4:
                bush = Prop("scenery/bush", rng.choice((1.05, 1.35)), rng.choice(palette.HEDGE))
                painting.stand(bush, (foot[0], foot[1] + 2))
            else:
                size = round(rng.uniform(0.85, 1.3) * (1 + foot[1] / 900) * 5) / 5
                tree = Prop(_some_tree(rng), size, rng.choice(palette.LEAVES))
                painting.stand(tree, (foot[0] + rng.uniform(-4, 4), foot[1] + rng.uniform(-2, 2)))


def _some_tree(rng: random.Random) -> str:
    return "scenery/poplar" if rng.random() < 0.22 else "scenery/tree"


def _is_free(foot: Point) -> bool:
    """Nothing stands on a road or in the pond."""
    wet = math.hypot((foot[0] - _POND[0]) / 104, (foot[1] - _POND[1]) / 54) < 1
    return not wet and all(math.dist(foot, point) >= 26 for road in _ROADS for point in road)
