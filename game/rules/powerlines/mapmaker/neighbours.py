"""Links near neighbours on a map that somebody has drawn. A city is its number here."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Link, Map, Spot
from game.rules.powerlines.map_costs import NEW_MAP_GAP, suggested_costs
from game.rules.powerlines.mapmaker.network import Pair, untangled

# A third city stands between two others if it sees them at a wider angle than these cosines give.
_RIGHT_ANGLE, _WIDE_ANGLE = 0.0, -0.7


def neighbourly_links(sheet: Map) -> list[Link]:
    """Return the links that near neighbours lack, at the suggested costs. None crosses another."""
    names, spots = list(sheet.cities), [(city.x, city.y) for city in sheet.cities.values()]
    regions = [city.region for city in sheet.cities.values()]
    number = {name: index for index, name in enumerate(names)}
    there = {(min(ends), max(ends)) for ends in ([number[a], number[b]] for a, b, _ in sheet.links)}
    lengths = {(a, b): math.dist(spots[a], spots[b]) for a, b in combinations(range(len(spots)), 2)}
    nearby = [sorted(spots, key=lambda other: math.dist(spot, other)) for spot in spots]

    def face(pair: Pair, cosine: float) -> bool:
        one, other = spots[pair[0]], spots[pair[1]]
        return not any(_is_between(third, one, other, cosine) for third in nearby[pair[0]])

    facing = sorted((p for p in lengths if face(p, _WIDE_ANGLE)), key=lengths.__getitem__)
    # A region should hang together by itself, even if that takes a longer link.
    spines = _spines([*there, *facing], regions)
    wanted = dict.fromkeys([*spines, *(pair for pair in facing if face(pair, _RIGHT_ANGLE))])
    scale = min(lengths.values(), default=0) / NEW_MAP_GAP
    laid = untangled((pair for pair in wanted if pair not in there), spots, there, scale)
    ends = [(names[one], names[other]) for one, other in laid]
    return [(*pair, cost) for pair, cost in zip(ends, suggested_costs(sheet, ends), strict=True)]


def _is_between(third: Spot, one: Spot, other: Spot, cosine: float) -> bool:
    x, y = third
    dot = (one[0] - x) * (other[0] - x) + (one[1] - y) * (other[1] - y)
    return dot < 0 and dot < cosine * plane.distance(third, one) * plane.distance(third, other)


def _spines(pairs: Collection[Pair], regions: Sequence[str]) -> Iterator[Pair]:
    """The first pairs that suffice to join up each region, by Kruskal's method."""
    parts = list(range(len(regions)))
    for one, other in pairs:
        if regions[one] == regions[other] and parts[one] != parts[other]:
            parts = [parts[one] if part == parts[other] else part for part in parts]
            yield one, other
