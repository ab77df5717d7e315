"""Outlines for scenery, as lists of points."""

import math
import random
from collections.abc import Iterable, Sequence

from pygame import FRect

from game.ui.draw.rects import Point
from game.ui.draw.tween import along

_CORNER_STEPS = 5


def iso(x: float, y: float, z: float = 0) -> Point:
    """Project a point as the sprites do: x runs down to the right, y down to the left, z up."""
    return (x - y) * 0.866, (x + y) / 2 - z


def iso_square(x: float, y: float, side: float) -> list[Point]:
    """Return the corners of a square that lies on the ground around a point, from the top."""
    half = side / 2
    return [iso(x + a * half, y + b * half) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def moved(points: Iterable[Point], across: float, down: float) -> list[Point]:
    """Return points moved by so much."""
    return [(x + across, y + down) for x, y in points]


def bounds_of(points: Sequence[Point]) -> FRect:
    """Return the least rectangle around some points."""
    xs, ys = zip(*points, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def rounded(corners: Sequence[Point], reach: float) -> list[Point]:
    """Return a polygon with its corners rounded off, from so far along each side."""
    outline = []
    for index, corner in enumerate(corners):
        start, end = (
            along(corner, other, min(0.5, reach / max(math.dist(corner, other), 1e-9)))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        for step in range(_CORNER_STEPS + 1):
            t = step / _CORNER_STEPS
            outline.append(along(along(start, corner, t), along(corner, end, t), t))
    return outline


def curve(points: Sequence[Point], closed: bool = False, steps: int = 8) -> list[Point]:
    """Return a smooth line through some points: a Catmull-Rom spline."""
    ends = (points[-1:], points[:2]) if closed else (points[:1], points[-1:])
    padded, line = [*ends[0], *points, *ends[1]], []
    for four in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        xs, ys = zip(*four, strict=True)
        line += [(_eased(*xs, n / steps), _eased(*ys, n / steps)) for n in range(steps)]
    return line if closed else [*line, points[-1]]


def blob(centre: Point, across: float, down: float, rng: random.Random) -> list[Point]:
    """Return an uneven ellipse with these radii, such as a pond."""
    spokes = ((math.tau * index / 9, rng.uniform(0.88, 1.12)) for index in range(9))
    x, y = centre
    rim = [(x + math.cos(a) * across * r, y + math.sin(a) * down * r) for a, r in spokes]
    return curve(rim, closed=True)


def encloses(polygon: Sequence[Point], point: Point) -> bool:
    """Return whether a point lies within a polygon."""
    x, y = point
    inside = False
    for (x0, y0), (x1, y1) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
        inside ^= (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    return inside


def _eased(before: float, start: float, end: float, after: float, t: float) -> float:
    bend = 2 * before - 5 * start + 4 * end - after
    twist = 3 * (start - end) + after - before
    return start + t * (end - before + t * (bend + t * twist)) / 2
