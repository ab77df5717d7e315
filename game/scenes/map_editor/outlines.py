"""Turns the path of a hand into a line for a map, and joins shapes of land that overlap."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.rules.powerlines.atlas import Outline, Spot
from game.rules.powerlines.plane import Segment, along, distance_to_segment, edges, is_within

Line = Sequence[Spot]

_TREMOR, _STRIDE, _WANDER = 1.6, 22, 2.2
"""In units of the window."""


def simplified(line: Line, tolerance: float) -> list[Spot]:
    """Return the fewest points that keep a line's shape, by Douglas and Peucker's method.

    >>> simplified([(0, 0), (5, 0.1), (10, 0), (10, 10)], 1)
    [(0, 0), (10, 0), (10, 10)]
    """
    kept, spans = {0, len(line) - 1}, [(0, len(line) - 1)]
    while spans:
        first, last = spans.pop()
        strays = (
            (distance_to_segment(line[n], line[first], line[last]), n)
            for n in range(first + 1, last)
        )
        furthest, corner = max(strays, default=(0, 0))
        if furthest > tolerance:
            kept.add(corner)
            spans += (first, corner), (corner, last)
    return [line[index] for index in sorted(kept)]


def natural(path: Line, unit: float, closed: bool) -> list[Spot]:
    """Return a hand's path without its tremor, its sharp corners and its ruled stretches.

    `unit` is the length on the map of one unit of the window.
    """
    corners = simplified(path, _TREMOR * unit)
    stretches = edges(corners) if closed else pairwise(corners)
    line = [spot for start, end in stretches for spot in _wandering(start, end, unit)]
    pairs = edges(line) if closed else pairwise([*line, corners[-1]])
    cut = [along(start, end, share) for start, end in pairs for share in (0.25, 0.75)]
    return simplified(cut if closed else [corners[0], *cut, corners[-1]], unit / 3)


def joined(land: Sequence[Outline], drawn: Line) -> tuple[list[Outline], list[Spot]]:
    """Return the land that a new outline leaves alone, and the one shore around all the rest.

    The outline may cross itself. Any water that it shuts in becomes land.
    """
    # Shaken by a hair, it meets other lines only by crossing them cleanly.
    rng, hair = random.Random(0), max(_size(drawn)) * 1e-7
    new = [*edges([(x + rng.random() * hair, y + rng.random() * hair) for x, y in drawn])]
    cuts: defaultdict[Segment, list[Spot]] = defaultdict(list)
    for index, edge in enumerate(new):
        _cut(edge, new[index + 2 : len(new) - (index == 0)], cuts)
    apart, every = [], list(new)
    for outline in land:
        old = [*edges(outline)]
        if sum(_cut(edge, old, cuts) for edge in new):
            every += old
        else:
            apart.append(outline)
    shore = _way_round(every, cuts)
    return [each for each in apart if not is_within(each[0], edges(shore))], shore


def _wandering(start: Spot, end: Spot, unit: float) -> Iterator[Spot]:
    steps = max(1, math.ceil(math.dist(start, end) / (_STRIDE * unit)))
    yield start
    for step in range(1, steps):
        x, y = along(start, end, step / steps)
        phase = (x + 1.7 * y) / unit
        yield x + _WANDER * unit * math.sin(phase / 13), y + _WANDER * unit * math.cos(phase / 11)


def _size(line: Line) -> Iterator[float]:
    return (max(axis) - min(axis) for axis in zip(*line, strict=True))


def _cross(one: Spot, other: Spot) -> float:
    return one[0] * other[1] - one[1] * other[0]


def _cut(edge: Segment, others: Sequence[Segment], cuts: dict[Segment, list[Spot]]) -> int:
    """Notes where an edge crosses others, on both, and returns how often it does."""
    (x, y), (end_x, end_y) = edge
    (left, right), run, count = sorted((x, end_x)), (end_x - x, end_y - y), 0
    for other in others:
        (x0, y0), (x1, y1) = other
        if (x0 < left and x1 < left) or (x0 > right and x1 > right):
            continue
        gap, way = (x0 - x, y0 - y), (x1 - x0, y1 - y0)
        turn = _cross(run, way)
        if turn and 0 < _cross(gap, run) / turn < 1 and 0 < (share := _cross(gap, way) / turn) < 1:
            cuts[edge].append(crossing := along(*edge, share))
            cuts[other].append(crossing)
            count += 1
    return count


def _way_round(every: Sequence[Segment], cuts: dict[Segment, list[Spot]]) -> list[Spot]:
    """Walks round the outside of some crossing lines, taking the outermost way at each fork."""
    ways: defaultdict[Spot, set[Spot]] = defaultdict(set)
    for start, end in every:
        stops = sorted({start, end, *cuts[start, end]}, key=partial(math.dist, start))
        for one, other in pairwise(stops):
            ways[one].add(other)
            ways[other].add(one)

    def onward(at: Spot, behind: float) -> Spot:
        return min(ways[at], key=lambda to: (_bearing(at, to) - behind) % math.tau or math.tau)

    first = min(ways)
    shore = [first, onward(first, math.pi)]
    while True:
        shore.append(onward(shore[-1], _bearing(shore[-1], shore[-2])))
        if shore[-2:] == shore[:2] or len(shore) > 4 * len(ways):
            return shore[:-2]


def _bearing(start: Spot, end: Spot) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])
