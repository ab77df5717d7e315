"""The cities and links in play, and the cheapest paths between them."""

import heapq
import sys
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
        names = tuple(sheet.cities_in(regions))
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
            self._paths[start] = self._search(start)
        return self._paths[start]

    def _search(self, start: int) -> Paths:
        """Dijkstra's. Of equally cheap paths, that with the fewest links is easiest to follow."""
        size = len(self.names)
        costs, previous = [sys.maxsize] * size, [start] * size
        costs[start] = 0
        queue = [(0, 0, start, start)]
        settled: set[int] = set()
        while len(settled) < size:
            cost, hops, city, before = heapq.heappop(queue)
            if city not in settled:
                settled.add(city)
                previous[city] = before
                for neighbour, more in self.links[city].items():
                    if cost + more <= costs[neighbour]:
                        costs[neighbour] = cost + more
                        heapq.heappush(queue, (cost + more, hops + 1, neighbour, city))
        return Paths(tuple(costs), tuple(previous))

    def nearest(self, start: int) -> list[int]:
        """Return all cities, by the cost of the lines from one of them."""
        if start not in self._nearest:
            costs = self.paths(start).costs
            self._nearest[start] = sorted(range(len(costs)), key=costs.__getitem__)
        return self._nearest[start]

    def route(self, owned: Collection[int], goal: int) -> tuple[int, ...]:
        """The cities on the cheapest path from any that are owned, both ends included."""
        if not owned:
            return (goal,)
        costs, previous = self.paths(goal)
        route = [min(owned, key=costs.__getitem__)]
        while route[-1] != goal:
            city = previous[route[-1]]
            if city in owned:  # Over links that cost nothing, it is just as near.
                route.clear()
            route.append(city)
        return tuple(route)

    def reach(self, before: tuple[int, ...], city: int) -> tuple[int, ...]:
        """The cost of the lines to each city, once a player has one more to start from."""
        costs = self.paths(city).costs
        if not before:
            return costs
        return tuple([old if old < new else new for old, new in zip(before, costs, strict=True)])
