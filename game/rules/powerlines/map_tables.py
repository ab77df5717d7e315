"""Checks a map's tables and makes a Map of them. Spelling is forgiven; meaning is never guessed."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any

from game.rules.powerlines import atlas
from game.rules.powerlines.atlas import City, Link, Map, MapError, Outline, Spot
from game.rules.powerlines.components import FIGURES
from game.rules.ruleset import PlainData
from game.words.message import Message, Text, plural
from game.words.phrases import sentences

MOST_CITIES = 300


_LONGEST_NAME = 40
_MOST_WARNINGS = 5


_DEAREST_LINK = 999


_FARTHEST = 1e9


_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling of Persian names and of emoji.


_DECIMAL = re.compile(r"[+-]?([0-9]{1,20}\.?[0-9]*|\.[0-9]+)")


def decode(data: Mapping[str, Any]) -> Map:
    """Return the map that some tables describe, or raise MapError."""
    tables = _table(data, Message("The map"))
    cities = _cities(_city_entries(tables))
    with _about("name"):
        name = _name(tables.get("name"), Message("The map’s name"))
    links, scenery = _links(tables.get("links"), cities), PlainData()
    for key in ("land", "lakes", "rivers"):
        with _about(key):
            scenery[key] = _outlines(tables, key)
    for key in ("mountains", "forests"):
        with _about(key):
            scenery[key] = _spots(tables.get(key, ()), key)
    sheet = Map(name, cities, links, **scenery)
    _check_network(sheet)
    return sheet


def unused_keys(data: Mapping[str, Any]) -> dict[str, str | None]:
    """Return the keys of a sound map that mean nothing, each with the one that it resembles."""
    tables = _table(data, Message("The map"))
    in_cities = [key for _, entry in _city_entries(tables) for key in _table(entry, "")]
    found = [(key, Map.__struct_fields__) for key in tables]
    found += [(key, ("name", *City.__struct_fields__)) for key in in_cities]
    unused = {key: known for key, known in found if key not in known}
    return {
        key: next(iter(difflib.get_close_matches(key[:_LONGEST_NAME], known, n=1)), None)
        for key, known in islice(unused.items(), _MOST_WARNINGS)
    }


def fold(name: object) -> str:
    """What is left of a name without letter case and stray spaces."""
    return _tidy(str(name)).replace("İ", "i").replace("\u0131", "i").replace("’", "'").casefold()


@lru_cache(maxsize=2 * MOST_CITIES)
def _tidy(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    visible = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
    return " ".join(filter(None, (word.strip(_JOINERS) for word in visible.split())))


def _table(value: object, what: Text) -> PlainData:
    if not isinstance(value, Mapping):
        raise MapError(
            Message(
                '{subject} must be written as {{ region = "North", x = 120, y = 80 }}.',
                subject=what,
            )
        )
    table = {fold(key): each for key, each in value.items()}
    if len(table) < len(value):
        raise MapError(
            Message("{subject} has the same key twice, in different spellings.", subject=what)
        )
    return table


def _name(value: object, what: Text) -> str:
    if type(value) not in (str, int) or not (name := _tidy(str(value))):
        raise MapError(Message("{subject} is missing, or is not text in quotes.", subject=what))
    if len(name) > _LONGEST_NAME:
        raise MapError(
            plural(
                "{subject} is over {n} letter long: {start}….",
                "{subject} is over {n} letters long: {start}….",
                subject=what,
                n=_LONGEST_NAME,
                start=name[:_LONGEST_NAME],
            )
        )
    return name


def _figure(value: object) -> float | None:
    """A number, in quotes or not. None for anything else."""
    if isinstance(value, str) and _DECIMAL.fullmatch(digits := value.strip().replace("−", "-")):
        value = float(digits)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _FARTHEST:
        return None
    return float(value)


def _number(value: object, what: Text) -> float:
    if type(value) is float and abs(value) < _FARTHEST:
        return value  # A saved map has thousands of these.
    if value is None:
        raise MapError(Message("{subject} is missing.", subject=what))
    if (figure := _figure(value)) is None:
        raise MapError(
            Message(
                "{subject} must be a number such as 12 or 12.5, not {value}.",
                subject=what,
                value=repr(value)[:40],
            )
        )
    return figure


def _city_entries(tables: PlainData) -> list[tuple[object, Any]]:
    """Each city's name and table. A map's own keys that stand among them move to `tables`."""
    listed = tables.get("cities")
    if not isinstance(listed, Mapping | list) or not listed:
        raise MapError(Message("The map has no cities. List them under a line that says [cities]."))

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
    entries = [_table(without_strays(each, own=["name"]), Message("A city")) for each in listed]
    for number, entry in enumerate(entries, 1):
        if "name" not in entry:
            raise MapError(Message("City number {number} has no name.", number=number))
    return [(entry["name"], entry) for entry in entries]


def _cities(listed: Sequence[tuple[object, object]]) -> dict[str, City]:
    if len(listed) > MOST_CITIES:
        raise MapError(
            plural(
                "[cities] lists {n} city, and a map may have {most}.",
                "[cities] lists {n} cities, and a map may have {most}.",
                n=len(listed),
                most=MOST_CITIES,
            )
        )
    cities: dict[str, City] = {}
    names: set[str] = set()
    regions: dict[str, str] = {}
    places: dict[Spot, str] = {}
    for key, value in listed:
        with _about(str(key)):
            name = _name(key, Message("A city’s name"))
            entry = _table(value, Message("The city {name}", name=name))
            region = _name(entry.get("region"), Message("The region of {name}", name=name))
            x, y = (
                _number(entry.get(axis), Message("The {axis} of {name}", axis=axis, name=name))
                for axis in "xy"
            )
            if fold(name) in names:
                raise MapError(Message("The city {name} is listed twice.", name=name))
            if (other := places.setdefault((round(x, 6), round(y, 6)), name)) != name:
                raise MapError(
                    Message(
                        "{other} and {name} are in the same place: x = {x}, y = {y}.",
                        other=other,
                        name=name,
                        x=format(x, "g"),
                        y=format(y, "g"),
                    )
                )
        names.add(fold(name))
        cities[name] = City(regions.setdefault(fold(region), region), x, y)
    return cities


@contextmanager
def _about(where: str | int) -> Iterator[None]:
    """Note a place on any refusal."""
    try:
        yield
    except MapError as error:
        error.at(where)
        raise


def _links(listed: object, cities: Mapping[str, City]) -> tuple[Link, ...]:
    if not isinstance(listed, list | tuple) or not listed:
        raise MapError(
            Message('The map has no links. Write them as links = [["Aldmoor", "Brill", 7]].')
        )
    names = {fold(name): name for name in cities}
    links: dict[frozenset[str], Link] = {}
    for number, entry in enumerate(listed, 1):
        with _about(number):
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
    place = _link_name(number, entry)
    one, other = (_city_meant(end, names, place) for end in entry[:2])
    cost = _figure(entry[2])
    if cost is not None and cost < 0:
        raise MapError(
            Message("{place} has a negative cost, {cost}.", place=place, cost=format(cost, "g"))
        )
    if cost is None or not cost.is_integer() or cost > _DEAREST_LINK:
        raise MapError(
            Message(
                "{place} must cost a whole number up to {dearest_link}, not {cost}.",
                place=place,
                dearest_link=_DEAREST_LINK,
                cost=repr(entry[2])[:40] if cost is None else format(cost, "g"),
            )
        )
    if one == other:
        raise MapError(Message("{place} joins a city to itself.", place=place))
    return one, other, int(cost)


def _link_name(number: int, entry: Sequence[object]) -> Message:
    start, end = (_tidy(str(each))[:_LONGEST_NAME] for each in entry[:2])
    return Message("Link {number} ({start} to {end})", number=number, start=start, end=end)


def _city_meant(written: str, names: Mapping[str, str], place: Message) -> str:
    if name := names.get(fold(written)):
        return name
    close = difflib.get_close_matches(fold(written)[:_LONGEST_NAME], names, n=1)
    hint = Message("Did you mean {city}?", city=names[close[0]]) if close else None
    raise MapError(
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
        _spots(each, Message("entry {number} of {key}", number=number, key=key))
        for number, each in enumerate(listed, 1)
    )
    return tuple(filter(None, outlines))


def _spots(listed: object, what: Text) -> Outline:
    if not isinstance(listed, list | tuple) or not all(
        isinstance(spot, list | tuple) and len(spot) == 2 for spot in listed
    ):
        raise MapError(
            Message("In the map, {subject} must be a list of [x, y] points.", subject=what)
        )
    figure = Message("Each figure in {subject}", subject=what)
    return tuple((_number(x, figure), _number(y, figure)) for x, y in listed)


def _check_network(sheet: Map) -> None:
    neighbours = sheet.neighbours
    for region in sheet.regions:
        members = sheet.cities_in([region])
        if not atlas.cut_off(members, neighbours):
            continue
        # The way may lead through other regions.
        others = (city for city in sheet.cities if city != members[0])
        stranded = atlas.cut_off([members[0], *others], neighbours)
        if apart := [city for city in members[1:] if city in stranded]:
            raise MapError(
                Message(
                    "The region {region} is split: no links lead from {city} to {other}.",
                    region=region,
                    city=members[0],
                    other=apart[0],
                )
            ).at(apart[0])
    if not atlas.is_playable(sheet):
        least = min(FIGURES.values(), key=lambda figures: figures.fewest_cities)
        sizes = atlas.largest_regions(sheet)
        raise MapError(
            plural(
                "{map} has too few cities to finish a game, which takes at least {fewest_cities} "
                "in {n} region that are linked together ({sizes}).",
                "{map} has too few cities to finish a game, which takes at least {fewest_cities} "
                "in {n} regions that are linked together ({sizes}).",
                map=sheet.name,
                fewest_cities=least.fewest_cities,
                n=least.regions,
                sizes=sizes,
            )
        )
