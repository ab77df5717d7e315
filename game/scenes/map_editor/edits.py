"""Edits, each a pure function from one map to another."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec.structs import replace

from game.rules.powerlines.atlas import City, Map, Outline, Spot

Lines = Literal["land", "lakes", "rivers"]
Stamps = Literal["mountains", "forests"]


def founded(sheet: Map, name: str, region: str, spot: Spot) -> Map:
    """Return a map with one more city."""
    return replace(sheet, cities=sheet.cities | {name: City(region, *spot)})


def moved(sheet: Map, name: str, spot: Spot) -> Map:
    """Return a map with a city somewhere else. Its links keep their costs."""
    return founded(sheet, name, sheet.cities[name].region, spot)


def renamed(sheet: Map, old: str, new: str) -> Map:
    """Return a map on which a city has another name, in its links too."""

    def now(name: str) -> str:
        return new if name == old else name

    return replace(
        sheet,
        cities={now(name): city for name, city in sheet.cities.items()},
        links=tuple((now(one), now(other), cost) for one, other, cost in sheet.links),
    )


def painted(sheet: Map, names: Collection[str], region: str) -> Map:
    """Return a map with some cities in a region."""
    changed: Mapping[str, City] = {
        name: replace(sheet.cities[name], region=region) for name in names
    }
    return replace(sheet, cities={**sheet.cities, **changed})


def without_city(sheet: Map, name: str) -> Map:
    """Return a map without a city and its links."""
    return replace(
        sheet,
        cities={other: city for other, city in sheet.cities.items() if other != name},
        links=tuple(link for link in sheet.links if name not in link[:2]),
    )


def link_between(sheet: Map, one: str, other: str) -> int | None:
    """Return the index of the link between two cities, if there is one."""
    return next((n for n, link in enumerate(sheet.links) if {*link[:2]} == {one, other}), None)


def linked(sheet: Map, one: str, other: str, cost: int) -> Map:
    """Return a map with a new link, or with a new cost for one that it has."""
    links = list(sheet.links)
    if (index := link_between(sheet, one, other)) is None:
        links.append((one, other, cost))
    else:
        links[index] = *links[index][:2], cost
    return replace(sheet, links=tuple(links))


def extended(sheet: Map, field: Lines | Stamps, *more: Outline | Spot) -> Map:
    """Return a map with more of some kind of landscape."""
    return replace(sheet, **{field: (*getattr(sheet, field), *more)})


def without(sheet: Map, field: Lines | Stamps | Literal["links"], index: int) -> Map:
    """Return a map without one entry of one of its lists."""
    entries = getattr(sheet, field)
    return replace(sheet, **{field: entries[:index] + entries[index + 1 :]})
