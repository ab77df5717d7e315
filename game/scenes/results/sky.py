"""The dusk behind the finale, with its fireworks and confetti."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.scenes.results import palette
from game.ui.canvas import Canvas
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Figure, Mover

_RIDGES = (0.5, 0.57, 0.66, 0.8)
"""How far down the window each range of hills lies."""
_BURSTS = ((0.24, 0.3, 1.05), (0.92, 0.9, 0.7), (0.77, 0.4, 1.1), (0.08, 0.8, 0.7))
"""How far across the window, how many bursts' radii below the headline, and how large."""
_BURST_POSES, _BURST_RADIUS, _BURST_S, _BURST_EVERY_S = 10, 56, 1.1, 3.6
_CONFETTI = 40


def draw_dusk(canvas: Canvas) -> None:
    """Cover everything with the sky and the hills."""
    if not canvas.scenery(_Dusk(canvas.bounds.size)):
        canvas.wash(palette.WASH)


def paint_rays(painting: Painting, sun: Point, top: float, colour: str) -> None:
    """Paint a fan of light from a point, which fades out as it rises to `top`."""
    fading = Gradient.between(top, sun[1], theme.with_opacity(colour, 0), colour)
    for degrees in range(-72, 73, 12):
        edges = (Vector2(0, -1).rotate(degrees + side) for side in (-2.6, 2.6))
        tips = (sun + edge * (sun[1] - top) / -edge.y for edge in edges)
        painting.polygon([sun, *((tip.x, tip.y) for tip in tips)], fading)


def ridge(width: float, y: float, swing: float, rng: random.Random) -> list[Point]:
    """Return the skyline of a range of hills, from beyond one side to beyond the other."""
    return shapes.curve([(width * n / 8, y + rng.uniform(-swing, swing)) for n in range(-1, 10)])


@dataclass(frozen=True)
class _Dusk(Scenery):
    decorative = True
    size: Point
    opaque = True

    def compose(self, painting: Painting) -> None:
        (width, height), rng = self.size, random.Random(7)
        sun = width / 2, height * 0.53
        painting.fill(painting.bounds, Gradient(0, height, palette.SKY))
        painting.glow(sun, (width * 0.46, height * 0.4), palette.AFTERGLOW)
        paint_rays(painting, sun, height * 0.07, theme.with_opacity(palette.RAY, 0.42))
        for _ in range(80):
            at, radius = (
                (rng.uniform(0, width), rng.uniform(54, 20 + height / 4)),
                rng.uniform(0.6, 1.3),
            )
            starlight = theme.with_opacity(palette.STAR, rng.uniform(0.3, 0.8))
            if abs(at[0] - sun[0]) > width * 0.2:  # Behind words, they would look like accents.
                painting.ellipse(at, (radius, radius), starlight)
        for share, colour in zip(_RIDGES, palette.HILLS, strict=True):
            crest = ridge(width, height * share, height * 0.025, rng)
            painting.polygon([*crest, (width, height), (0, height)], colour)
            _plant(painting, crest, colour, share * height / 620, rng)
        night = theme.shaded(palette.HILLS[-1], 0.5)
        foreground = FRect(0, height * 0.8, width, height * 0.2 + 1)
        painting.fill(
            foreground, Gradient.between(foreground.y, height, theme.with_opacity(night, 0), night)
        )


def _plant(
    painting: Painting, crest: list[Point], colour: str, zoom: float, rng: random.Random
) -> None:
    """Line a ridge with trees in silhouette, and here and there a cottage with its lamp lit."""
    dark = theme.shaded(colour, 0.16)
    for x, y in rng.sample(crest, len(crest) // 3):
        with painting.at((x, y + 4), zoom * rng.uniform(0.75, 1.2)):
            if rng.random() < 0.25:
                painting.polygon([(-11, 2), (-11, -10), (0, -20), (11, -10), (11, 2)], dark)
                painting.box(FRect(-3, -10, 6, 6), 1, palette.WINDOW)
            else:
                painting.line([(0, 2), (0, -8)], dark, 2)
                painting.ellipse((0, -18), (6, 14), dark)


def fireworks(sky: FRect) -> Mover:
    """Return rockets that burst in turn, near the top of a rectangle."""
    zoom = min(1.15, sky.h / 300)

    def move(seconds: float) -> Iterator[Figure]:
        for number, (across, down, size) in enumerate(_BURSTS):
            age = (seconds + 0.7 + number * 0.75) % _BURST_EVERY_S
            pose = min(int(age / _BURST_S * _BURST_POSES), _BURST_POSES - 1)
            colour = palette.FIREWORKS[number]
            at = sky.x + sky.w * across, sky.y + _BURST_RADIUS * zoom * down
            left = round(min(1.0, (_BURST_EVERY_S - 0.3 - age) / 0.8) * 6) / 6
            yield Figure(Prop(f"finale/burst-{pose}", size * zoom, colour), at, left)

    return move


def confetti(within: FRect) -> Mover:
    """Return scraps of paper that flutter down a rectangle, most of them near its middle."""
    rng = random.Random(3)
    scraps = [(rng.triangular(), rng.random(), rng.uniform(22, 40)) for _ in range(_CONFETTI)]

    def move(seconds: float) -> Iterator[Figure]:
        for number, (across, start, speed) in enumerate(scraps):
            fallen = (start + seconds * speed / within.h) % 1
            x = within.x + within.w * across + 9 * math.sin(seconds * 1.4 + number)
            yield Figure(
                Prop("finale/confetti", 1.2, palette.CONFETTI[number % len(palette.CONFETTI)]),
                (x, within.y + within.h * fallen),
                round(min(1.0, 8 * fallen, 5 * (1 - fallen)) * 3) / 3,
                int(seconds * speed / 6 + number) % 6 * 30,
            )

    return move
