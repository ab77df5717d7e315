"""What a set of plants is good for, now and at the end of the game."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.powerlines import fuel, planning
from game.rules.powerlines.components import Figures, Plant, Stock, income

_SMALL_PLANT, _LARGE_PLANT = 3, 6
"""In cities powered. A small one will have to be replaced, and a large one is what replaces it."""


class Fleet(NamedTuple):
    capacity: int
    lasting: int
    """How much of the capacity is beyond what small plants would give."""

    needed: int
    """How many large plants must still be bought, to power all that the end takes."""

    costs: list[tuple[int, int]]
    """Each output that is cheaper than all greater ones, with its cost, from the greatest down."""

    def profit(self, cities: int) -> int:
        """Of one round, with fuel at today's prices."""
        return max([income(min(output, cities)) - cost for output, cost in self.costs])


@lru_cache(maxsize=4096)
def fleet_of(plants: tuple[Plant, ...], track: Stock, figures: Figures) -> Fleet:
    """Return what some plants are good for, with this fuel for sale."""
    sizes = sorted([0] * (figures.plant_limit - len(plants)) + [plant.powers for plant in plants])
    short, needed = figures.end - sum(sizes), 0
    for size in sizes:
        if short > 0:
            short, needed = short - max(1, _LARGE_PLANT - size), needed + 1
    priced = [(output, planning.worth(track, burnt)) for _, burnt, output in fuel.firings(plants)]
    costs: list[tuple[int, int]] = []
    for output, cost in sorted(priced, key=lambda way: (-way[0], way[1])):
        if not costs or cost < costs[-1][1]:
            costs.append((output, cost))
    return Fleet(sum(sizes), sum(max(0, size - _SMALL_PLANT) for size in sizes), needed, costs)
