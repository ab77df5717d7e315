"""The dawn behind the board: a sea of cloud, and over it one cloud for each quarter of the city."""

import math
import random
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.rules.skygardens import grid
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.plan import BETWEEN_QUARTERS, SPAN, Plan
from game.scenes.common.scenery import life
from game.ui.draw import theme, tween
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Mover

_HORIZON = 0.33
_BANKS = 8
_TIERS, _BILLOWS = 6, 7


@dataclass(frozen=True)
class Sky(Scenery):
    decorative = True
    size: Point
    plan: Plan
    opaque: ClassVar[bool] = True

    def compose(self, painting: Painting) -> None:
        (width, height), plan = self.size, self.plan
        painting.fill(painting.bounds, Gradient(0, height, palette.SKY))
        _paint_sun(painting, (plan.at(SPAN / 2, 0)[0], height * (_HORIZON - 0.045)), height)
        rng = random.Random(3)
        for bank in range(_BANKS):
            near = bank / (_BANKS - 1)
            reach = height * (0.11 + 0.15 * near)
            top, depth = (
                theme.colour_at(s, near) for s in (palette.CLOUD_TOPS, palette.CLOUD_DEPTHS)
            )
            level = height * (_HORIZON + 0.025 + (1 - _HORIZON) * near**1.3)
            x = -reach * rng.random()
            while x < width + reach:
                cloud = _Cumulus((reach * 2.7, reach * 0.76), top, depth, rng.randrange(3) + bank)
                painting.picture(cloud, (x, level + reach * rng.uniform(-0.28, -0.02)))
                x += reach * rng.uniform(1.25, 1.7)
        radii = plan.across * 3.8, plan.down * 3
        painting.glow(plan.at(SPAN / 2, SPAN / 2 + 0.5), radii, palette.DEPTHS)
        paint_quarters(painting, plan)

    def life(self, left: float, right: float, colour: str) -> list[Mover]:
        """Return what crosses the sky between two panels. One balloon is in a seat's colour."""
        height, zoom = self.size[1], round(self.size[1] / 810, 1)
        air = FRect(left, height * 0.15, right - left, height * 0.09)
        clouds = [Prop("scenery/cloud", size * zoom, theme.WHITE) for size in (0.6, 0.4, 0.5)]
        balloons = [
            Prop("scenery/balloon", 0.6 * zoom, palette.BALLOON),
            Prop("scenery/balloon", zoom, theme.SEATS[colour]),
        ]
        return [
            life.drifting(clouds, air, speed=4, opacity=0.9),
            life.drifting(balloons, air.move(0, height * 0.01), speed=7),
            life.birds(air.move_to(height=20 * zoom), zoom, theme.WHITE),
        ]


def paint_quarters(painting: Painting, plan: Plan) -> None:
    """Paint the four clouds over which a city floats, each in its quarter's colour."""
    rng, zoom = random.Random(5), plan.zoom
    for quarter, colour in enumerate(palette.QUARTERS):
        row, column = ((2 + BETWEEN_QUARTERS) * n for n in divmod(quarter, 2))
        deep = theme.mix(colour, palette.UNDERSIDE, 0.45)
        for tier in range(_TIERS):
            near = tier / (_TIERS - 1)
            # A cloud is narrower at its back and its front, and darker towards the front.
            margin = 0.27 if 0 < near < 1 else 0.14
            lit, shade = theme.lit(colour, 0.62 - 0.36 * near), theme.mix(colour, deep, near)
            for billow in rng.sample(range(_BILLOWS), _BILLOWS):
                along = tween.between(-margin, 1 + margin, billow / (_BILLOWS - 1)) + 0.04
                x, y = plan.at(column + along, row + 0.02 + 1.44 * near + rng.uniform(-0.05, 0.05))
                radius = zoom * rng.uniform(37, 48)
                fill = Gradient.between(y - radius * 0.7, y + radius * 0.35, lit, shade)
                painting.ellipse((x, y), (radius, radius * 0.68), fill)
    for space in grid.SPACES:
        x, y = plan.centre(space)
        painting.glow((x + 8 * zoom, y + 46 * zoom), (92 * zoom, 38 * zoom), palette.PLOT_SHADOW)


def _paint_sun(painting: Painting, centre: Point, height: float) -> None:
    x, y = centre
    painting.glow(centre, (height * 0.85, height * 0.24), palette.SUNSHINE)
    for degrees in range(-165, -10, 25):
        edges = (math.radians(degrees + half) for half in (-4, 4))
        tips = [(x + math.cos(a) * height * 0.6, y + math.sin(a) * height * 0.3) for a in edges]
        clear = theme.with_opacity(palette.SUNBEAM, 0)
        top = max(tip[1] for tip in tips)
        painting.polygon([centre, *tips], Gradient.between(top, y, clear, palette.SUNBEAM))
    painting.glow(centre, (height * 0.17, height * 0.17), palette.SUN)
    painting.ellipse(centre, (height * 0.055, height * 0.055), palette.SUN)


@dataclass(frozen=True)
class _Cumulus(Scenery):
    """A heap of round billows, lit from above, whose foot melts into what lies behind."""

    size: Point
    lit: str
    deep: str
    seed: int

    def compose(self, painting: Painting) -> None:
        rng, (width, height) = random.Random(self.seed), self.size
        billows = [
            (n / 4 + rng.uniform(-0.05, 0.05), rng.uniform(0.15, 0.26), (1 - abs(n) / 4) * 0.3)
            for n in range(-4, 5)
        ]

        def rise(at: float) -> float:
            over = ((up, r * r - (at - middle) ** 2) for middle, r, up in billows)
            return max((up + 0.85 * math.sqrt(sq) for up, sq in over if sq > 0), default=-0.2)

        reach = width / 2.7
        crest = [(n / 60 * reach, -(0.2 + rise(n / 60)) * reach) for n in range(-80, 81)]
        stops = (0, self.lit), (0.62, self.deep), (1, theme.with_opacity(self.deep, 0))
        with painting.at((width / 2, height)):
            painting.polygon(crest, Gradient(-0.68 * reach, 0, stops))
