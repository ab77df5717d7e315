"""Checks a map's tables and makes a Map of them. Spelling is forgiven; meaning is never guessed."""

import difflib
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import Any

from game.rules.powerlines.atlas import City, Link, Map, MapError, Outline, Spot
from game.rules.powerlines.map_faults import Faults, Problem
from game.rules.powerlines.map_network import check_network
from game.rules.powerlines.map_values import (
    LONGEST_NAME,
    figure_in,
    fold,
    read_name,
    read_number,
    read_spots,
    read_table,
    tidy,
)
from game.rules.ruleset import PlainData
from game.words.message import Message, plural
from game.words.phrases import sentences

MOST_CITIES = 300
DEAREST_LINK = 999
_MOST_WARNINGS = 5


def decode(data: Mapping[str, Any], faults: Faults | None = None) -> Map:
    """Return the map that some tables describe, or raise MapError.

    With `faults` that are gathered, return what there is of it.
    """
    faults = faults or Faults()
    tables = read_table(data, Message("The map"))
    cities = _cities(_city_entries(tables), faults)
    name, scenery = "", PlainData()
    with faults.about("name"):
        name = read_name(tables.get("name"), Message("The map’s name"))
    links = _links(tables.get("links"), cities, faults) if cities else ()
    for key in ("land", "lakes", "rivers"):
        with faults.about(key):
            scenery[key] = _outlines(tables, key)
    for key in ("mountains", "forests"):
        with faults.about(key):
            scenery[key] = read_spots(tables.get(key, ()), key)
    sheet = Map(name or "…", cities, links, **scenery)
    if cities:
        check_network(sheet, faults)
    return sheet


def city_name(written: object, taken: Collection[str] = ()) -> str:
    """Return a city's name as a map holds it, or raise MapError. `taken` names are folded."""
    name = read_name(written, Message("A city’s name"))
    if fold(name) in taken:
        raise MapError(_twice(name))
    return name


def unused_keys(data: Mapping[str, Any]) -> dict[str, str | None]:
    """Return the keys of a sound map that mean nothing, each with the one that it resembles."""
    tables = read_table(data, Message("The map"))
    in_cities = [key for _, entry in _city_entries(tables) for key in read_table(entry, "")]
    found = [(key, Map.__struct_fields__) for key in tables]
    found += [(key, ("name", *City.__struct_fields__)) for key in in_cities]
    unused = {key: known for key, known in found if key not in known}
    return {
        key: next(iter(difflib.get_close_matches(key[:LONGEST_NAME], known, n=1)), None)
        for key, known in islice(unused.items(), _MOST_WARNINGS)
    }


def _city_entries(tables: PlainData) -> list[tuple[object, Any]]:
    """Each city's name and table. A map's own keys that stand among them move to `tables`."""
    listed = tables.get("cities")
    if not isinstance(listed, Mapping | list) or not listed:
        return []

    def without_strays(table: Mapping[str, Any], own: Collection[str]) -> PlainData:
        # Whatever is written below a heading lands in that heading's table.
        kept = {}
        for key, value in table.items():
            name = fold(key)
            stray = name in Map.__struct_fields__ and name not in own and name not in tables
            if stray and not isinstance(value, Mapping):
                tables[name] = value
            else:
                kept[key] = value
        return kept

    if isinstance(listed, Mapping):
        return list(without_strays(listed, own=()).items())
    if not all(isinstance(entry, Mapping) for entry in listed):
        raise MapError(
            Message("Each city needs a [[cities]] table, with its name, region, x and y.")
        ).at("cities")
    entries = [read_table(without_strays(each, own=["name"]), Message("A city")) for each in listed]
    for number, entry in enumerate(entries, 1):
        if "name" not in entry:
            raise MapError(Message("City number {number} has no name.", number=number))
    return [(entry["name"], entry) for entry in entries]


def _cities(listed: Sequence[tuple[object, object]], faults: Faults) -> dict[str, City]:
    if not listed:
        how = Message("List them under a line that says [cities].")
        faults.note(Problem(Message("The map has no cities.")), how=how)
    if len(listed) > MOST_CITIES:
        reason = plural(
            "[cities] lists {n} city, and a map may have {most}.",
            "[cities] lists {n} cities, and a map may have {most}.",
            n=len(listed),
            most=MOST_CITIES,
        )
        faults.note(Problem(reason, tuple(str(key) for key, _ in listed[MOST_CITIES:])))
    cities: dict[str, City] = {}
    names: dict[str, str] = {}
    regions: dict[str, str] = {}
    places: dict[Spot, str] = {}
    for key, value in listed:
        # A city with a bad name still counts, so that its links are not faulted too.
        name = written = str(key)
        with faults.about(written, written):
            name = city_name(key)
        city = None
        with faults.about(written, written):
            city = _city(name, value)
        if city is None:
            continue
        if fold(name) in names:
            faults.note(Problem(_twice(name), (names[fold(name)], written)), written)
        if (other := places.setdefault((round(city.x, 6), round(city.y, 6)), name)) != name:
            reason = Message(
                "{other} and {name} are in the same place: x = {x}, y = {y}.",
                other=other,
                name=name,
                x=format(city.x, "g"),
                y=format(city.y, "g"),
            )
            faults.note(Problem(reason, (other, written)), written)
        names[fold(name)] = written
        cities[name] = City(regions.setdefault(fold(city.region), city.region), city.x, city.y)
    return cities


def _city(name: str, value: object) -> City:
    entry = read_table(value, Message("The city {name}", name=name))
    region = read_name(entry.get("region"), Message("The region of {name}", name=name))
    x, y = (
        read_number(entry.get(axis), Message("The {axis} of {name}", axis=axis, name=name))
        for axis in "xy"
    )
    return City(region, x, y)


def _twice(name: str) -> Message:
    return Message("The city {name} is listed twice.", name=name)


def _links(listed: object, cities: Mapping[str, City], faults: Faults) -> tuple[Link, ...]:
    if not isinstance(listed, list | tuple) or not listed:
        how = Message('Write them as links = [["Aldmoor", "Brill", 7]].')
        faults.note(Problem(Message("The map has no links.")), how=how)
        return ()
    names = {fold(name): name for name in cities}
    links: dict[frozenset[str], Link] = {}
    for number, entry in enumerate(listed, 1):
        with faults.about(number):
            link = _link(number, entry, names)
            earlier = links.setdefault(frozenset(link[:2]), link)
            if earlier[2] != link[2]:
                raise MapError(
                    Message(
                        "{place} costs {cost}, but is listed earlier at {earlier}.",
                        place=_link_name(number, entry),
                        cost=link[2],
                        earlier=earlier[2],
                    )
                )
    return tuple(links.values())


def _link(number: int, entry: Any, names: Mapping[str, str]) -> Link:
    if not isinstance(entry, list | tuple) or len(entry) != 3:
        raise MapError(
            Message(
                "Link {number} must be two cities and a cost, not {entry}.",
                number=number,
                entry=repr(entry)[:70],
            )
        )
    one, other, cost = names.get(fold(entry[0])), names.get(fold(entry[1])), figure_in(entry[2])
    is_whole = cost is not None and cost.is_integer() and 0 <= cost <= DEAREST_LINK
    if one and other and one != other and cost is not None and is_whole:
        return one, other, int(cost)
    place = _link_name(number, entry)
    if not (one and other):
        raise _unknown_city(entry[1] if one else entry[0], names, place)
    if cost is not None and cost < 0:
        raise MapError(
            Message("{place} has a negative cost, {cost}.", place=place, cost=format(cost, "g"))
        )
    if not is_whole:
        raise MapError(
            Message(
                "{place} must cost a whole number up to {dearest_link}, not {cost}.",
                place=place,
                dearest_link=DEAREST_LINK,
                cost=repr(entry[2])[:40] if cost is None else format(cost, "g"),
            )
        )
    raise MapError(Message("{place} joins a city to itself.", place=place))


def _link_name(number: int, entry: Sequence[object]) -> Message:
    start, end = (tidy(str(each))[:LONGEST_NAME] for each in entry[:2])
    return Message("Link {number} ({start} to {end})", number=number, start=start, end=end)


def _unknown_city(written: str, names: Mapping[str, str], place: Message) -> MapError:
    close = difflib.get_close_matches(fold(written)[:LONGEST_NAME], names, n=1)
    hint = Message("Did you mean {city}?", city=names[close[0]]) if close else None
    return MapError(
        sentences(
            Message(
                "{place} names an unknown city, {written}.", place=place, written=repr(written)[:44]
            ),
            hint,
        )
    )


def _outlines(tables: PlainData, key: str) -> tuple[Outline, ...]:
    listed = tables.get(key, ())
    if not isinstance(listed, list | tuple):
        raise MapError(
            Message("The map’s {key} must be a list of lists of [x, y] points.", key=key)
        )
    outlines = (
        read_spots(each, Message("entry {number} of {key}", number=number, key=key))
        for number, each in enumerate(listed, 1)
    )
    return tuple(filter(None, outlines))
