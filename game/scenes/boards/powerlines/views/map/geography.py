"""The shapes of a map, in world units: its coast, and the country that belongs to each city."""

import math
import statistics
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product

import msgspec
from pygame import FRect, Vector2

from game.rules.powerlines.atlas import Map
from game.ui.draw.rects import Point

Line = Sequence[Point]

SPACING = 95
"""Every map is scaled so that a typical city is this far from its nearest neighbour."""

_LARGEST = 40_000
_HINTERLAND = 1500
_REACH = 2 * SPACING
"""Land that is further than this from every city belongs to no region."""

_BEACH = 72
_STRIDE = 16
_MOST_STRIDES = 60


@dataclass(frozen=True, slots=True, eq=False)
class Geography:
    sheet: Map
    spots: dict[str, Point]
    land: list[Line]
    lakes: list[Line]
    rivers: list[Line]
    terrain: list[tuple[str, Point]]

    def divide(self) -> tuple[dict[str, Line], list[Line]]:
        """The country that is nearest to each city, and the borders between regions."""
        cities = self.sheet.cities
        cells: dict[str, Line] = {}
        borders: list[Line] = []
        for name, city in cities.items():
            edges = [(_winding(start, end), other) for start, end, other in _cell(name, self.spots)]
            cells[name] = [point for line, _ in edges for point in line]
            borders += [
                line for line, other in edges if other and cities[other].region < city.region
            ]
        return cells, borders

    def nearest_city(self, point: Point) -> str:
        """Return the name of the city closest to a point."""
        return min(self.spots, key=lambda name: math.dist(point, self.spots[name]))


def geography_of(sheet: Map) -> Geography:
    """Equal maps share one, and with it all that has been drawn of it."""
    return _survey(msgspec.json.encode(sheet))


def bounds(points: Iterable[Point]) -> FRect:
    """Return the rectangle around some points."""
    xs, ys = zip(*points, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@lru_cache(maxsize=8)
def _survey(encoded: bytes) -> Geography:
    sheet = msgspec.json.decode(encoded, type=Map)
    written = [(city.x, city.y) for city in sheet.cities.values()]
    gaps = (min(math.dist(one, other) for other in written if other != one) for one in written)
    xs, ys = zip(*written, strict=True)
    left, top = min(xs), min(ys)
    scale = min(SPACING / statistics.median(gaps), _LARGEST / max(max(xs) - left, max(ys) - top))

    def scaled(line: Line) -> list[Point]:
        return [((x - left) * scale, (y - top) * scale) for x, y in line]

    spots = dict(zip(sheet.cities, scaled(written), strict=True))
    return Geography(
        sheet,
        spots,
        land=_running_on([*map(scaled, sheet.land)]) or [_island(list(spots.values()))],
        lakes=[*map(scaled, sheet.lakes)],
        rivers=[*map(scaled, sheet.rivers)],
        terrain=[
            *(("mountain", spot) for spot in scaled(sheet.mountains)),
            *(("forest", spot) for spot in scaled(sheet.forests)),
        ]
        or ([] if sheet.land else list(_wilderness(list(spots.values())))),
    )


def _cell(name: str, spots: dict[str, Point]) -> Iterator[tuple[Vector2, Vector2, str | None]]:
    """The edges of a city's Voronoi cell, each with the city that lies beyond it."""
    home = Vector2(spots[name])
    corners: list[tuple[Vector2, str | None]] = [
        (home + Vector2(_REACH, 0).rotate(degrees), None) for degrees in range(0, 360, 20)
    ]
    for other in sorted(spots.keys() - {name}, key=lambda n: (home.distance_to(spots[n]), n)):
        way = spots[other] - home
        if way.length() > 2 * max(home.distance_to(corner) for corner, _ in corners):
            break
        kept = []
        for (start, beyond), (end, _) in pairwise([*corners, corners[0]]):
            first, second = ((point - home - way / 2).dot(way) for point in (start, end))
            if first <= 0:
                kept.append((start, beyond))
            if (first <= 0) != (second <= 0):
                kept.append(
                    (start.lerp(end, first / (first - second)), other if first <= 0 else beyond)
                )
        corners = kept
    for (start, beyond), (end, _) in pairwise([*corners, corners[0]]):
        yield start, end, beyond


def _winding(start: Vector2, end: Vector2) -> list[Point]:
    """A straight line made to wander. The bends depend on the place alone, so neighbours agree."""
    steps = min(_MOST_STRIDES, math.ceil(start.distance_to(end) / _STRIDE + 1e-3))
    points = (start.lerp(end, step / steps) for step in range(steps + 1))
    return [
        (
            x + 7 * math.sin(y / 37) + 3 * math.sin(y / 13 + x / 41),
            y + 7 * math.sin(x / 43) + 3 * math.sin(x / 15 + y / 47),
        )
        for x, y in points
    ]


def _running_on(land: list[list[Point]]) -> list[Line]:
    """Where a straight edge cuts a mainland off, it goes on, so that no window sees the cut."""
    if not land:
        return []
    edges = [ends for outline in land for ends in pairwise([*outline, outline[0]])]
    moved: list[dict[float, float]] = [{}, {}]
    for axis, (extreme, way) in product((0, 1), ((min, -1), (max, 1))):
        limit = extreme(start[axis] for start, _ in edges)
        if any(a[axis] == b[axis] == limit and math.dist(a, b) > SPACING for a, b in edges):
            moved[axis][limit] = limit + way * _HINTERLAND

    def extended(outline: Line) -> Iterator[Point]:
        # Each point on a cut stays too, so that the coast keeps its shape up to there.
        points = [(moved[0].get(x, x), moved[1].get(y, y)) for x, y in outline]
        inland = [point == place for point, place in zip(points, outline, strict=True)]
        for index, point in enumerate(points):
            if inland[index - 1] and not inland[index]:
                yield outline[index]
            yield point
            if inland[(index + 1) % len(points)] and not inland[index]:
                yield outline[index]

    return [list(extended(outline)) for outline in land]


def _wilderness(spots: list[Point]) -> Iterator[tuple[str, Point]]:
    """Patches of hills and woods between the cities of a map that has no art."""
    for spot, degrees in product(spots, range(20, 360, 45)):
        x, y = spot + Vector2(_BEACH * 0.66, 0).rotate(degrees)
        height = math.sin(x / 90) + math.sin(y / 70 + x / 210)
        if abs(height) > 1.1 and all(math.dist((x, y), city) > _BEACH * 0.6 for city in spots):
            yield "mountain" if height > 0 else "forest", (x, y)


def _island(spots: list[Point]) -> Line:
    """A coast for a map that has none: a beach's width outside the cities' convex hull."""
    ways = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 15)]
    hull = [
        max(spots, key=way.dot) + way * (_BEACH + 9 * math.sin(2.4 * n))
        for n, way in enumerate(ways)
    ]
    return [point for start, end in pairwise([*hull, hull[0]]) for point in _winding(start, end)]
