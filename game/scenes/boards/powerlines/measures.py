"""What the stars of Power Lines' towns can count."""

from collections.abc import Mapping
from functools import partial

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Kind
from game.table.journey.towns import Measure


def _capacity_of(kinds: tuple[Kind, ...], position: PowerLinesPosition, seat: int) -> int:
    return sum(plant.powers for plant in position.companies[seat].plants if plant.kind in kinds)


def _spent_on_lines(position: PowerLinesPosition, seat: int) -> int:
    """Each city was reached from the nearest of those before it."""
    cities, paths = position.companies[seat].cities, position.network.paths
    return sum(
        min((paths(city).costs[earlier] for earlier in cities[:built]), default=0)
        for built, city in enumerate(cities)
    )


MEASURES: Mapping[str, Measure] = {
    "round": lambda position, seat: position.round,
    "wind": partial(_capacity_of, ("wind",)),
    "coal": partial(_capacity_of, ("coal",)),
    "oil": partial(_capacity_of, ("oil",)),
    "lines": _spent_on_lines,
    "followed": lambda position, seat: sum(seat in houses[1:] for houses in position.houses),
}
"""The measures that are named after a kind of plant are how many cities those plants can power."""
