"""Where the cities stand: evenly over the land, but not in rows."""

from itertools import combinations

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.mapmaker import grid
from game.rules.powerlines.mapmaker.coast import Coast
from game.rules.powerlines.mapmaker.luck import Luck

_LEAST_GAP = 78
"""Any nearer, and their labels would not fit."""
_WANTED_GAP = 92
_FROM_WATER = 17
_ROUNDS = 40


def found_cities(coast: Coast, count: int, luck: Luck) -> list[Spot] | None:
    """Return places for so many cities, or None if they do not fit."""
    sites = [
        spot
        for spot, height in zip(grid.SPOTS, coast.heights, strict=True)
        if height > _FROM_WATER and grid.beyond_cities(spot) <= 0
    ]
    cities = _scattered(sites, count, luck)
    for _ in range(_ROUNDS):
        _push_apart(cities, coast)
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


def _push_apart(cities: list[Spot], coast: Coast) -> None:
    for pair in combinations(range(len(cities)), 2):
        if (gap := plane.distance(cities[pair[0]], cities[pair[1]])) < _WANTED_GAP:
            for one, other in (pair, pair[::-1]):
                x, y = plane.along(cities[one], cities[other], (gap - _WANTED_GAP) / gap / 3)
                # A city that would be pushed into the sea slides along the shore.
                ways = (x, y), (x, cities[one][1]), (cities[one][0], y)
                cities[one] = next((to for to in ways if _is_site(to, coast)), cities[one])


def _is_site(spot: Spot, coast: Coast) -> bool:
    return grid.beyond_cities(spot) <= 0 and coast.height_at(spot) > _FROM_WATER
