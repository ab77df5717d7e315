"""Where the cities stand: evenly over the land, but not in rows."""

from collections.abc import Container, Sequence
from itertools import combinations

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.mapmaker import grid
from game.rules.powerlines.mapmaker.coast import Coast
from game.rules.powerlines.mapmaker.luck import Luck

_LEAST_GAP = 79
"""Any nearer, and their labels would not fit."""
_WANTED_GAP = 92
_FROM_WATER, _FROM_RIDGE = 15, 66
_ROUNDS = 40


def found_cities(coast: Coast, ridge: Sequence[Spot], count: int, luck: Luck) -> list[Spot] | None:
    """Return places for so many cities, or None if they do not fit."""
    # A ragged edge, or the outermost cities would stand in a row.
    edge = grid.noise(luck, (90, 36))
    sites = {
        cell: spot
        for cell, spot in enumerate(grid.SPOTS)
        if coast.heights[cell] > _FROM_WATER
        and grid.beyond_cities(spot) <= min(0, edge[cell])
        and plane.clearance(spot, ridge) > _FROM_RIDGE
    }
    cities = _scattered(list(sites.values()), count, luck)
    for _ in range(_ROUNDS):
        _push_apart(cities, sites)
    cities = [(round(x), round(y)) for x, y in cities]
    fit = all(plane.distance(*pair) >= _LEAST_GAP for pair in combinations(cities, 2))
    return cities if fit else None


def _scattered(sites: list[Spot], count: int, luck: Luck) -> list[Spot]:
    """Each city takes the site that is farthest from all before it."""
    cities = [luck.pick(sites)]
    room = [plane.distance(site, cities[0]) for site in sites]
    while len(cities) < count:
        cities.append(city := sites[room.index(max(room))])
        room = [min(old, plane.distance(site, city)) for old, site in zip(room, sites, strict=True)]
    return cities


def _push_apart(cities: list[Spot], sites: Container[int]) -> None:
    for pair in combinations(range(len(cities)), 2):
        if (gap := plane.distance(cities[pair[0]], cities[pair[1]])) < _WANTED_GAP:
            for one, other in (pair, pair[::-1]):
                x, y = plane.along(cities[one], cities[other], (gap - _WANTED_GAP) / gap / 3)
                # A city that would be pushed into the sea slides along the shore.
                ways = (x, y), (x, cities[one][1]), (cities[one][0], y)
                cities[one] = next((to for to in ways if grid.cell_at(to) in sites), cities[one])
