"""Points and lines on a map.

Only the four operations and the square root are used. They give the same result on every machine,
which `math.dist` and the sines do not, and a seed must make the same map everywhere.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.rules.powerlines.atlas import Spot

Segment = tuple[Spot, Spot]


def distance(one: Spot, other: Spot) -> float:
    """Return how far apart two points are."""
    across, down = other[0] - one[0], other[1] - one[1]
    return math.sqrt(across * across + down * down)


def along(start: Spot, end: Spot, share: float) -> Spot:
    """Return the point that lies a share of the way from one to another."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def middle(spots: Sequence[Spot]) -> Spot:
    """Return the mean of some points."""
    xs, ys = zip(*spots, strict=True)
    return math.fsum(xs) / len(spots), math.fsum(ys) / len(spots)


def clearance(spot: Spot, others: Iterable[Spot]) -> float:
    """Return how far a point is from the nearest of some others."""
    x, y = spot
    squares = [(x - a) * (x - a) + (y - b) * (y - b) for a, b in others]
    return math.sqrt(min(squares, default=math.inf))


def distance_to_segment(spot: Spot, start: Spot, end: Spot) -> float:
    """Return how far a point is from a straight line between two others.

    >>> distance_to_segment((5, 3), (0, 0), (10, 0)), distance_to_segment((13, 4), (0, 0), (10, 0))
    (3.0, 5.0)
    """
    across, down = end[0] - start[0], end[1] - start[1]
    ahead = (spot[0] - start[0]) * across + (spot[1] - start[1]) * down
    share = ahead / (across * across + down * down or 1)
    return distance(spot, along(start, end, min(1.0, max(0.0, share))))


def cross(one: Segment, other: Segment) -> bool:
    """Return whether two segments cross. Sharing an end is not crossing."""
    (a, b), (c, d) = one, other
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def edges(outline: Sequence[Spot]) -> Iterator[Segment]:
    """Return the sides of a closed outline."""
    return pairwise([*outline, *outline[:1]])


def area(outline: Sequence[Spot]) -> float:
    """Return the area within an outline. It is negative if that runs anticlockwise on a screen."""
    return math.fsum(_side((0, 0), start, end) for start, end in edges(outline)) / 2


def is_within(spot: Spot, sides: Iterable[Segment]) -> bool:
    """Return whether a point is inside an odd number of the outlines that have these sides."""
    x, y = spot
    inside = False
    for (x0, y0), (x1, y1) in sides:
        if (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
            inside = not inside
    return inside


def _side(start: Spot, end: Spot, spot: Spot) -> float:
    return (end[0] - start[0]) * (spot[1] - start[1]) - (end[1] - start[1]) * (spot[0] - start[0])
