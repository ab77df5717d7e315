"""The search for regions that touch one another and hold enough cities between them."""

import random
from collections.abc import Callable, Collection, Mapping
from functools import reduce
from operator import or_

_MOST_STEPS = 4000
"""Enough to try every three regions of any map. No map drawn for play comes near it for more."""

Block = frozenset[str]


class Blocks:
    """A set of regions is kept as bits, with the largest region in the lowest."""

    def __init__(
        self,
        sizes: Mapping[str, int],
        borders: Mapping[str, set[str]],
        joins_up: Callable[[Block], bool],
    ) -> None:
        self._sizes, self._borders, self._joins_up = sizes, borders, joins_up
        ranked = sorted(sizes, key=lambda region: -sizes[region])
        self._size_at = [sizes[region] for region in ranked]
        self._bits = {region: 1 << place for place, region in enumerate(ranked)}
        self._within = [self._bits]
        """By a number of borders, the regions that crossing so many leads to from each."""

    def find(self, regions: int, cities: int, rng: random.Random) -> Block | None:
        """Return a random block of so many regions, with at least so many cities."""
        seen: set[Block] = set()

        def shuffled(names: Collection[str]) -> list[str]:
            return rng.sample(sorted(names), len(names))

        def grow(block: Block, largest: int) -> Block | None:
            if block in seen or len(seen) >= _MOST_STEPS:
                return None
            seen.add(block)
            if self._most_cities(block, regions, largest) < cities:
                return None
            if len(block) == regions:
                return block if self._joins_up(block) else None
            touching = set().union(*(self._borders[member] for member in block)) - block
            for region in shuffled(touching):
                if self._sizes[region] <= largest and (found := grow(block | {region}, largest)):
                    return found
            return None

        # Each block grows from its largest region, which bounds what the others can add.
        firsts = shuffled(self._sizes)
        return next(filter(None, (grow(frozenset([n]), self._sizes[n]) for n in firsts)), None)

    def _most_cities(self, block: Block, regions: int, largest: int) -> int:
        """No more than this can come of a block: its nth new region is at most n borders away."""
        total = sum(self._sizes[member] for member in block)
        taken = sum(self._bits[member] for member in block)
        for distance in range(1, regions - len(block) + 1):
            near = self._near(distance)
            free = reduce(or_, (near[member] for member in block)) & ~taken
            if not free:
                return 0
            best = free & -free
            taken |= best
            total += min(largest, self._size_at[best.bit_length() - 1])
        return total

    def _near(self, distance: int) -> Mapping[str, int]:
        while len(self._within) <= distance:
            last = self._within[-1]
            self._within.append(
                {
                    region: reduce(or_, map(last.__getitem__, touching), last[region])
                    for region, touching in self._borders.items()
                }
            )
        return self._within[distance]
