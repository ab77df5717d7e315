"""The cities and links in play, and the cheapest paths between them."""

import heapq
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.powerlines.atlas import Map


class Paths(NamedTuple):
    """From one city to each of the others."""

    costs: tuple[int, ...]
    previous: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Network:
    """Cities go by their place in `names`. Positions share one, and it never changes."""

    names: tuple[str, ...]
    numbers: dict[str, int]
    links: tuple[dict[int, int], ...]
    """For each city, its neighbours and what each link costs."""

    _paths: dict[int, Paths] = field(default_factory=dict, compare=False, repr=False)
    _nearest: dict[int, list[int]] = field(default_factory=dict, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash(self.names)

    @classmethod
    def of(cls, sheet: Map, regions: Collection[str], factor: int = 1) -> "Network":
        """Return the part of a map that lies in some regions, with its costs times a factor."""
        names = tuple(name for name, city in sheet.cities.items() if city.region in regions)
        numbers = {name: number for number, name in enumerate(names)}
        links: tuple[dict[int, int], ...] = tuple({} for _ in names)
        for one, other, cost in sheet.links:
            if one in numbers and other in numbers:
                start, end = numbers[one], numbers[other]
                links[start][end] = links[end][start] = cost * factor
        return cls(names, numbers, links)

    def paths(self, start: int) -> Paths:
        """Return the cheapest paths from a city."""
        if start not in self._paths:
            found: dict[int, tuple[int, int]] = {}
            # Of equally cheap paths, the one with the fewest links is the easiest to follow.
            queue = [(0, 0, start, start)]
            while len(found) < len(self.names):
                cost, hops, city, previous = heapq.heappop(queue)
                if city not in found:
                    found[city] = cost, previous
                    for neighbour, more in self.links[city].items():
                        if neighbour not in found:
                            heapq.heappush(queue, (cost + more, hops + 1, neighbour, city))
            self._paths[start] = Paths(*zip(*(found[city] for city in sorted(found)), strict=True))
        return self._paths[start]

    def nearest(self, start: int) -> list[int]:
        """Return all cities, by the cost of the lines from one of them."""
        if start not in self._nearest:
            costs = self.paths(start).costs
            self._nearest[start] = sorted(range(len(costs)), key=costs.__getitem__)
        return self._nearest[start]

    def route(self, owned: Collection[int], goal: int) -> tuple[int, ...]:
        """The cities on the cheapest path from any that are owned, both ends included."""
        costs, previous = self.paths(goal)
        route = [min(owned, key=costs.__getitem__, default=goal)]
        while route[-1] != goal:
            route.append(previous[route[-1]])
        start = max((index for index, city in enumerate(route) if city in owned), default=0)
        return tuple(route[start:])

    def reach(self, before: tuple[int, ...], city: int) -> tuple[int, ...]:
        """The cost of the lines to each city, once a player has one more to start from."""
        costs = self.paths(city).costs
        return tuple(map(min, before, costs)) if before else costs
