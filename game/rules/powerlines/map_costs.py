"""What a link should cost, from its length and from what it has to cross."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import TypeVar

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Map, Outline, Spot
from game.rules.powerlines.map_tables import DEAREST_LINK
from game.rules.powerlines.plane import Segment

T = TypeVar("T")

NEW_MAP_GAP = 95
"""The scale of a new map: so many units from a city to its nearest neighbour."""

USUAL_COST = 11
"""The mean cost of a link on a map that plays well."""

_USUAL_EFFORT = 1.12
"""That of the mean link on an evenly drawn map, in gaps."""

# What each adds to the stretch of a link that runs over it, as a share of that stretch.
_WATER, _MOUNTAINS, _FOREST = 0.9, 0.9, 0.3
# In gaps: what a bridge adds, and how far the ground around a stamp is of its kind.
_BRIDGE, _REACH = 0.2, 0.35
_MOST_BRIDGES = 2
_STRETCHES = 8

# Until a map has more cities and links than these, it is taken to have the scale of a new one.
_FEW_CITIES, _FEW_LINKS = 3, 6
_SAMPLE = 45


def suggested_cost(sheet: Map, one: str, other: str) -> int:
    """Return a fair cost for a link between two cities, on the scale of the map's other links."""
    return suggested_costs(sheet, [(one, other)])[0]


def suggested_costs(sheet: Map, pairs: Iterable[tuple[str, str]]) -> list[int]:
    """Return that for each of many pairs of cities."""
    spots = {name: (city.x, city.y) for name, city in sheet.cities.items()}
    gap, terrain = _usual_gap(list(spots.values())), terrain_of(sheet)
    # A median, so that a link that was made free or very dear on purpose sets no example.
    rates = [USUAL_COST / (_USUAL_EFFORT * gap)] * _FEW_LINKS
    for start, end, cost in _some(sheet.links):
        if effort := terrain.effort(spots[start], spots[end], gap):
            rates.append(cost / effort)
    rate, efforts = median(rates), (terrain.effort(spots[a], spots[b], gap) for a, b in pairs)
    return [max(1, round(min(DEAREST_LINK, rate * effort))) for effort in efforts]


class Terrain:
    """All that stands in the way of a line."""

    def __init__(
        self,
        land: Sequence[Outline],
        lakes: Sequence[Outline],
        rivers: Sequence[Outline],
        mountains: Sequence[Spot],
        forests: Sequence[Spot],
    ) -> None:
        self._coasts = [side for outline in land for side in plane.edges(outline)]
        self._shores = [side for outline in lakes for side in plane.edges(outline)]
        self._rivers = [reach for river in rivers for reach in pairwise(river)]
        self._mountains, self._forests = mountains, forests
        self.effort = lru_cache(maxsize=4 * _SAMPLE)(self._effort)
        """Takes two points and the map's gap. Returns the length of an equal line on a plain."""

    def _effort(self, start: Spot, end: Spot, gap: float) -> float:
        reach = _REACH * gap
        top, bottom = min(start[1], end[1]) - reach, max(start[1], end[1]) + reach
        coasts, shores, rivers = (
            _between(top, bottom, sides) for sides in (self._coasts, self._shores, self._rivers)
        )
        mountains, forests = (
            [spot for spot in stamps if top < spot[1] < bottom]
            for stamps in (self._mountains, self._forests)
        )
        toil = 0.0
        for stretch in range(_STRETCHES):
            spot = plane.along(start, end, (stretch + 0.5) / _STRETCHES)
            # A map without a coast is all land.
            at_sea = self._coasts and not plane.is_within(spot, coasts)
            if at_sea or plane.is_within(spot, shores):
                toil += _WATER
            elif plane.clearance(spot, mountains) < reach:
                toil += _MOUNTAINS
            elif plane.clearance(spot, forests) < reach:
                toil += _FOREST
        bridges = min(_MOST_BRIDGES, sum(plane.cross((start, end), each) for each in rivers))
        return plane.distance(start, end) * (1 + toil / _STRETCHES) + bridges * _BRIDGE * gap


_terrain = lru_cache(maxsize=2)(Terrain)


def terrain_of(sheet: Map) -> Terrain:
    """Return a map's terrain. Maps that differ only in cities and links share one."""
    return _terrain(sheet.land, sheet.lakes, sheet.rivers, sheet.mountains, sheet.forests)


def _usual_gap(spots: Sequence[Spot]) -> float:
    places = list(dict.fromkeys(spots))
    if len(places) <= _FEW_CITIES:
        return NEW_MAP_GAP
    gaps = (plane.clearance(one, (each for each in places if each != one)) for one in _some(places))
    return median(gaps) or NEW_MAP_GAP


def _some(things: Sequence[T]) -> Sequence[T]:
    """Enough for a median, and few enough to measure while the pointer moves."""
    return things[:: len(things) // _SAMPLE + 1]


def _between(top: float, bottom: float, sides: Iterable[Segment]) -> list[Segment]:
    return [
        (a, b) for a, b in sides if (a[1] > top or b[1] > top) and (a[1] < bottom or b[1] < bottom)
    ]
