"""What lies at a spot of the map. A thing is as large as it looks, at any zoom."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.plane import Segment, distance_to_segment, edges
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.edits import Lines, Stamps
from game.ui.draw import shapes

_TOWN, _LEAST_TOWN = 30, 14
_LINE, _STAMP = 8, 16
"""How near is near enough, in units of the window."""
_STAMPS: tuple[Stamps, ...] = "mountains", "forests"


class Entry(NamedTuple):
    """One entry of one of the map's lists."""

    field: Lines | Stamps | Literal["links"]
    number: int


def city_at(bench: Bench, spot: Spot) -> str | None:
    """Return the city whose town or name is at a spot."""
    signs, point = bench.signs, bench.camera.from_origin(spot)
    # A town's roofs rise above its foot.
    foot = point[0], point[1] + 5 * signs.town_zoom
    gap, city = min(
        ((math.dist(foot, at), name) for name, at in signs.feet.items()), default=(0, None)
    )
    if gap <= _LEAST_TOWN:
        return city
    named = (name for name, tag in signs.names.items() if tag.collidepoint(point))
    on_cost = any(disc.collidepoint(point) for disc in signs.costs.values())
    return next(named, city if gap <= _TOWN * signs.town_zoom and not on_cost else None)


def link_at(bench: Bench, spot: Spot) -> int | None:
    """Return the index of the link whose cost or line is at a spot."""
    signs, point = bench.signs, bench.camera.from_origin(spot)
    for index, disc in signs.costs.items():
        if disc.collidepoint(point):
            return index
    gaps = (
        distance_to_segment(point, signs.feet[one], signs.feet[other])
        for one, other, _ in bench.sheet.links
    )
    return _nearest(gaps, _LINE)


def stamp_at(bench: Bench, spot: Spot) -> Entry | None:
    """Return the mountain or the forest at a spot."""
    gap, entry = min(
        (
            (math.dist(spot, stamp), Entry(field, index))
            for field in _STAMPS
            for index, stamp in enumerate(getattr(bench.sheet, field))
        ),
        default=(0, None),
    )
    return entry if gap <= _STAMP * bench.camera.unit else None


def entry_at(bench: Bench, spot: Spot) -> Entry | None:
    """Return the topmost thing at a spot, cities apart. Land is taken by its coast."""
    return next(_entries_at(bench, spot), None)


def is_on_land(bench: Bench, spot: Spot) -> bool:
    """Return whether a spot is on land, be it the island that a map without a coast gets."""
    point = bench.camera.projection.to_world(spot)
    return any(shapes.encloses(outline, point) for outline in bench.geography.land)


def _entries_at(bench: Bench, spot: Spot) -> Iterator[Entry]:
    sheet, reach = bench.sheet, _LINE * bench.camera.unit

    def gap(stretches: Iterable[Segment]) -> float:
        return min((distance_to_segment(spot, *each) for each in stretches), default=math.inf)

    if (index := link_at(bench, spot)) is not None:
        yield Entry("links", index)
    if stamp := stamp_at(bench, spot):
        yield stamp
    if (index := _nearest((gap(pairwise(river)) for river in sheet.rivers), reach)) is not None:
        yield Entry("rivers", index)
    for index, lake in enumerate(sheet.lakes):
        if shapes.encloses(lake, spot) or gap(edges(lake)) <= reach:
            yield Entry("lakes", index)
    if (index := _nearest((gap(edges(each)) for each in sheet.land), reach)) is not None:
        yield Entry("land", index)


def _nearest(gaps: Iterable[float], reach: float) -> int | None:
    gap, index = min(((gap, index) for index, gap in enumerate(gaps)), default=(0, None))
    return index if gap <= reach else None
