"""Writes a map as the TOML of docs/maps.md, laid out for people to read."""

from collections.abc import Iterable

import tomlkit
from tomlkit.items import Array

from game.rules.powerlines.atlas import Map, Outline
from game.rules.powerlines.map_values import FARTHEST

_POINTS_IN_A_LINE = 6


def to_toml(sheet: Map) -> str:
    """Return the text of a file that loads as this very map, if the map is sound."""

    document = tomlkit.document()
    document.add("name", tomlkit.string(sheet.name)).add(tomlkit.nl())
    document.add(tomlkit.comment("City, city, cost."))
    document.add("links", _column(map(list, sheet.links)))
    for key, outlines in (("land", sheet.land), ("lakes", sheet.lakes), ("rivers", sheet.rivers)):
        if outlines:
            document.add(tomlkit.nl()).add(key, _column(_points(each, 1) for each in outlines))
    for key, spots in (("mountains", sheet.mountains), ("forests", sheet.forests)):
        if spots:
            document.add(tomlkit.nl()).add(key, _points(spots, 0))
    cities = tomlkit.table()
    for name, city in sheet.cities.items():
        entry = tomlkit.inline_table()
        entry.update(region=city.region, x=_plain(city.x), y=_plain(city.y))
        cities.add(name, entry)
    return tomlkit.dumps(document.add("cities", cities))


def _column(entries: Iterable[object]) -> Array:
    column = tomlkit.array()
    column.extend(entries)
    return column.multiline(True)


def _points(spots: Outline, depth: int) -> Array:
    points = tomlkit.array()
    for start in range(0, len(spots), _POINTS_IN_A_LINE):
        line = ([_plain(x), _plain(y)] for x, y in spots[start : start + _POINTS_IN_A_LINE])
        points.add_line(*line, indent="    " * (depth + 1))
    points.add_line(indent="    " * depth)
    return points


def _plain(figure: float) -> float:
    """120 reads better than 120.0."""
    return int(figure) if abs(figure) < FARTHEST and figure % 1 == 0 else figure
