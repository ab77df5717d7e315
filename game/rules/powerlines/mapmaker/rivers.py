"""Rivers, which take the easiest way from the hills to the sea and join where they meet."""

import heapq
from collections.abc import Sequence
from itertools import product

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Outline, Spot
from game.rules.powerlines.mapmaker import grid
from game.rules.powerlines.mapmaker.coast import Coast
from game.rules.powerlines.mapmaker.grid import AROUND, SPOTS, STEP, Field
from game.rules.powerlines.mapmaker.luck import Luck

_SHORTEST = 6
"""In cells."""
_SPRINGS_APART = 130


def rivers(
    coast: Coast, cities: Sequence[Spot], springs: Sequence[Spot], most: int, luck: Luck
) -> list[Outline]:
    """Return rivers from those of some springs that are farthest from the sea."""
    downstream = _drainage(coast, _resistance(cities, luck))
    courses = sorted((_course(grid.cell_at(spot), downstream) for spot in springs), key=len)
    found: list[Outline] = []
    wet: dict[int, Spot] = {}
    for course in reversed(courses):
        joins = next((n for n, cell in enumerate(course) if cell in wet), len(course))
        apart = plane.clearance(SPOTS[course[0]], (river[0] for river in found)) > _SPRINGS_APART
        if len(found) < most and apart and joins >= _SHORTEST:
            line = _smoothed([wet.get(cell, SPOTS[cell]) for cell in course[: joins + 1]])
            wet |= zip(course, line, strict=False)
            found.append(line)
    return found


def _resistance(cities: Sequence[Spot], luck: Luck) -> Field:
    """How hard each cell is to flow through. Valleys are easy, and cities all but bar the way."""
    resistance = [0.03 + abs(each) for each in grid.noise(luck, (90, 1), (40, 0.6))]
    for (x, y), across, down in product(cities, range(-3, 4), range(-2, 4)):
        resistance[grid.cell_at((x + across * STEP, y + down * STEP))] += 4
    return resistance


def _drainage(coast: Coast, resistance: Field) -> dict[int, int]:
    """For each cell of land, the next on its way to the sea. Lakes are not the sea."""
    shores = [side for lake in coast.lakes for side in plane.edges(lake)]
    dry = {cell for cell, height in enumerate(coast.heights) if height > -4}
    mouths = {cell + step for cell in dry for step in AROUND} - dry
    frontier = [
        (0.0, cell)
        for cell in sorted(mouths)
        if not grid.is_on_rim(cell) and not plane.is_within(SPOTS[cell], shores)
    ]
    downstream: dict[int, int] = {}
    while frontier:
        toil, cell = heapq.heappop(frontier)
        for above in (cell + step for step in AROUND):
            if above in dry and above not in downstream:
                downstream[above] = cell
                more = resistance[above] * plane.distance(SPOTS[cell], SPOTS[above])
                heapq.heappush(frontier, (toil + more, above))
    return downstream


def _course(spring: int, downstream: dict[int, int]) -> list[int]:
    course = [spring]
    while course[-1] in downstream:
        course.append(downstream[course[-1]])
    return course


def _smoothed(line: list[Spot]) -> Outline:
    bends = (plane.middle(line[at - 1 : at + 2]) for at in range(1, len(line) - 1))
    return tuple((round(x), round(y)) for x, y in (line[0], *bends, line[-1]))
