"""Which cities are linked, and how they fall into regions. A city is its number here."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, product

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.mapmaker.coast import Coast
from game.rules.powerlines.mapmaker.luck import Luck

Pair = tuple[int, int]

_LONGEST = 215
_FROM_CITIES = 48
"""A link passes no nearer to a third city."""
_COSTS_APART = 40
_FEWEST_LINKS = 3
"""No city is left with fewer for the sake of thinning out."""
_TRIES = 6


def possible_links(
    cities: Sequence[Spot], coast: Coast, ridge: Sequence[Spot]
) -> dict[Pair, float]:
    """Return as many links as can be laid without crossing, with how awkward each is."""
    awkwardness = {
        (one, other): length * (1 + _wild_share(cities[one], cities[other], coast, ridge))
        for one, other in combinations(range(len(cities)), 2)
        if (length := plane.distance(cities[one], cities[other])) <= _LONGEST
    }
    easiest_first = sorted(awkwardness, key=awkwardness.__getitem__)
    return {pair: awkwardness[pair] for pair in untangled(easiest_first, cities)}


def untangled(
    wanted: Iterable[Pair], cities: Sequence[Spot], there: Collection[Pair] = (), scale: float = 1
) -> list[Pair]:
    """Lay links in turn beside those `there`, and return the ones that are in nothing's way."""
    laid = {pair: (cities[pair[0]], cities[pair[1]]) for pair in there}
    from_cities, costs_apart = _FROM_CITIES * scale, _COSTS_APART * scale
    for pair in wanted:
        line = cities[pair[0]], cities[pair[1]]
        others = (city for city in cities if city not in line)
        costs = (plane.along(*each, 0.5) for each in laid.values())
        if (
            not any(plane.cross(line, each) for each in laid.values())
            and all(plane.distance_to_segment(city, *line) >= from_cities for city in others)
            and plane.clearance(plane.along(*line, 0.5), costs) >= costs_apart
        ):
            laid[pair] = line
    return [pair for pair in laid if pair not in there]


def divide(count: int, links: dict[Pair, float], size: int, luck: Luck) -> list[list[int]] | None:
    """Return compact regions of one size, each of which hangs together, if any are found."""
    if not _hang_together(range(count), links):
        return None
    strain = [[way * way for way in row] for row in _shortest_ways(count, links)]
    found = [_huddled(strain, size, luck) for _ in range(_TRIES)]
    return min(
        (each for each in found if all(_hang_together(region, links) for region in each)),
        key=lambda regions: math.fsum(strain[a][b] for r in regions for a, b in combinations(r, 2)),
        default=None,
    )


def thin_out(
    links: dict[Pair, float], regions: list[list[int]], wanted: int, luck: Luck
) -> list[Pair]:
    """Drop links, and awkward ones sooner, as long as nothing comes apart."""
    kept, everywhere = list(links), [city for region in regions for city in region]
    for pair in sorted(links, key=lambda pair: -links[pair] * luck.between(0.75, 1.25)):
        rest = [each for each in kept if each != pair]
        if (
            len(kept) > wanted
            and all(sum(city in each for each in rest) >= _FEWEST_LINKS for city in pair)
            and all(_hang_together(part, rest) for part in (*regions, everywhere))
        ):
            kept = rest
    return sorted(kept)


def _wild_share(start: Spot, end: Spot, coast: Coast, ridge: Sequence[Spot]) -> float:
    """How much of a line runs over the sea or the mountains."""
    spots = [plane.along(start, end, n / 8) for n in range(8)]
    return sum(coast.height_at(at) < 0 or plane.clearance(at, ridge) < 50 for at in spots) / 8


def _hang_together(cities: Collection[int], links: Collection[Pair]) -> bool:
    unreached = set(cities)
    frontier = [unreached.pop()]
    while frontier:
        city = frontier.pop()
        reached = unreached & {end for pair in links if city in pair for end in pair}
        unreached -= reached
        frontier += reached
    return not unreached


def _shortest_ways(count: int, links: dict[Pair, float]) -> list[list[float]]:
    """By Floyd and Warshall's method."""
    ways = [[0.0 if one == other else math.inf for other in range(count)] for one in range(count)]
    for (one, other), length in links.items():
        ways[one][other] = ways[other][one] = length
    for via, start in product(range(count), repeat=2):
        first = ways[start][via]
        ways[start] = [
            min(old, first + then) for old, then in zip(ways[start], ways[via], strict=True)
        ]
    return ways


def _huddled(strain: list[list[float]], size: int, luck: Luck) -> list[list[int]]:
    """Deal the cities out, then swap pairs for as long as that draws regions closer together."""
    dealt = luck.sample(range(len(strain)), len(strain))
    regions = [dealt[first : first + size] for first in range(0, len(dealt), size)]

    def gain(city: int, home: list[int], other: int, away: list[int]) -> float:
        """What a city gains by taking another's place."""
        mine = strain[city].__getitem__
        return math.fsum(map(mine, home)) - math.fsum(map(mine, away)) + mine(other)

    swapped = True
    while swapped:
        swapped = False
        for (home, away), a, b in product(combinations(regions, 2), range(size), range(size)):
            if gain(home[a], home, away[b], away) + gain(away[b], away, home[a], home) > 1:
                home[a], away[b], swapped = away[b], home[a], True
    return regions
