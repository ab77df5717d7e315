"""The shapes of a map, in world units: its coast, its waters and its regions' borders."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import msgspec
from pygame import Vector2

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


class Projection(NamedTuple):
    """From a map's own units, which may be any, to those of the world."""

    left: float = 0
    top: float = 0
    scale: float = 1

    @classmethod
    def of(cls, sheet: Map) -> "Projection":
        """Return the one that spaces a map's cities well."""
        written = {(city.x, city.y) for city in sheet.cities.values()}
        if len(written) < 2:
            return cls()
        gaps = (min(math.dist(one, other) for other in written if other != one) for one in written)
        xs, ys = zip(*written, strict=True)
        widest = max(max(xs) - min(xs), max(ys) - min(ys))
        return cls(min(xs), min(ys), min(SPACING / statistics.median(gaps), _LARGEST / widest))

    def to_world(self, spot: Point) -> Point:
        """Return where a spot of the map is in the world."""
        return (spot[0] - self.left) * self.scale, (spot[1] - self.top) * self.scale

    def to_map(self, point: Point) -> Point:
        """Return the spot of the map at a point of the world."""
        return self.left + point[0] / self.scale, self.top + point[1] / self.scale


@dataclass(frozen=True, slots=True, eq=False)
class Geography:
    sheet: Map
    spots: dict[str, Point]
    land: list[Line]
    lakes: list[Line]
    rivers: list[Line]
    mountains: list[Point]
    forests: list[Point]

    def borders(self) -> list[Line]:
        """Return the lines along which regions meet."""
        cities = self.sheet.cities
        return [
            _winding(start, end)
            for name, city in cities.items()
            for start, end, other in _cell(name, self.spots)
            if other and cities[other].region < city.region
        ]

    def middle_of(self, region: str) -> Point:
        """Return the middle of a region's cities."""
        xs, ys = zip(*(self.spots[name] for name in self.sheet.cities_in([region])), strict=True)
        return statistics.fmean(xs), statistics.fmean(ys)

    def nearest_city(self, point: Point) -> str:
        """Return the name of the city closest to a point."""
        return min(self.spots, key=lambda name: math.dist(point, self.spots[name]))


def geography_of(sheet: Map) -> Geography:
    """Equal maps share one, and with it all that has been drawn of it."""
    return _survey(msgspec.json.encode(sheet))


@lru_cache(maxsize=8)
def _survey(encoded: bytes) -> Geography:
    sheet = msgspec.json.decode(encoded, type=Map)
    return projected(sheet, Projection.of(sheet))


def projected(sheet: Map, projection: Projection) -> Geography:
    """Return the shapes of a map, which need not be sound."""

    def scaled(line: Line) -> list[Point]:
        return [*map(projection.to_world, line)]

    spots = {name: projection.to_world((city.x, city.y)) for name, city in sheet.cities.items()}
    land = _running_on([*map(scaled, sheet.land)])
    return Geography(
        sheet,
        spots,
        land=[_island(list(spots.values()))] if spots and not land else land,
        lakes=[*map(scaled, sheet.lakes)],
        rivers=[*map(scaled, sheet.rivers)],
        mountains=scaled(sheet.mountains),
        forests=scaled(sheet.forests),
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

    def natural(outline: list[Point]) -> Iterator[Point]:
        for start, end in pairwise([*outline, outline[0]]):
            yield from (
                _winding(Vector2(start), Vector2(end))
                if math.dist(start, end) > _HINTERLAND / 2
                else [start]
            )

    return [list(natural(list(extended(outline)))) for outline in land]


def _island(spots: list[Point]) -> Line:
    """A coast for a map that has none: a beach's width outside the cities' convex hull."""
    ways = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 15)]
    hull = [
        max(spots, key=way.dot) + way * (_BEACH + 9 * math.sin(2.4 * n))
        for n, way in enumerate(ways)
    ]
    return [point for start, end in pairwise([*hull, hull[0]]) for point in _winding(start, end)]
