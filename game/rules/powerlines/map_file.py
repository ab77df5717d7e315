"""Checks a map's tables and makes a Map of them. Spelling is forgiven; meaning is never guessed."""

import difflib
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

import msgspec

from game.rules.powerlines import atlas, map_text
from game.rules.powerlines.atlas import City, Link, Map, MapError, Outline, Spot
from game.rules.powerlines.components import FIGURES
from game.rules.ruleset import PlainData
from game.words.message import Message, Text, plural
from game.words.phrases import either, sentences

BUILT_IN = ("merrow-isle", "baltic", "anatolia")
MOST_CITIES = 300

_LONGEST_NAME = 40
_DEAREST_LINK = 999
_FARTHEST = 1e9
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling of Persian names and of emoji.
_DECIMAL = re.compile(r"[+-]?([0-9]{1,20}\.?[0-9]*|\.[0-9]+)")


@cache
def built_in(name: str) -> Map:
    """Return one of the maps that come with the game."""
    file = resources.files("game.rules.powerlines").joinpath("maps", f"{name}.toml")
    return decode(map_text.parse(file.read_bytes()))


def load(source: object) -> Map:
    """The map that the `map` option means: a built-in id, a file's path, or a whole map."""
    if isinstance(source, str) and source in BUILT_IN:
        return built_in(source)
    if isinstance(source, Mapping):
        return decode(source)
    if isinstance(source, Path) or (isinstance(source, str) and _may_be_a_path(source)):
        return decode(map_text.read(Path(source)))
    raise MapError(
        Message(
            "There is no map {source}. Give a file, or one of: {names}.",
            source=repr(source),
            names=", ".join(BUILT_IN),
        )
    )


def describe(path: Path) -> Message:
    """Return a sound map's name and size, or raise MapError."""
    sheet = load(path)
    cities, regions = (
        plural("{n} city", "{n} cities", n=len(sheet.cities)),
        plural("{n} region", "{n} regions", n=len(sheet.regions)),
    )
    links, counts = (
        plural("{n} link", "{n} links", n=len(sheet.links)),
        either(map(str, atlas.player_counts(sheet))),
    )
    return Message(
        "{map}, with {cities} in {regions} and {links}, for {counts} players",
        map=sheet.name,
        cities=cities,
        regions=regions,
        links=links,
        counts=counts,
    )


def encode(sheet: Map) -> PlainData:
    """Return a map as the plain data that a save holds."""
    plain: PlainData = msgspec.json.decode(msgspec.json.encode(sheet))
    return plain


def decode(data: Mapping[str, Any]) -> Map:
    """Return the map that some tables describe, or raise MapError."""
    tables = _table(data, Message("The map"))
    listed = tables.get("cities")
    if not isinstance(listed, Mapping) or not listed:
        raise MapError(Message("The map has no cities. List them under a line that says [cities]."))
    listed = dict(listed)
    # Whatever is written below the line [cities] lands in that table.
    for key in [key for key, value in listed.items() if not isinstance(value, Mapping)]:
        if fold(key) in Map.__struct_fields__ and fold(key) not in tables:
            tables[fold(key)] = listed.pop(key)
    cities = _cities(listed)
    sheet = Map(
        _name(tables.get("name"), Message("The map’s name")),
        cities,
        _links(tables.get("links"), cities),
        land=_outlines(tables, "land"),
        lakes=_outlines(tables, "lakes"),
        rivers=_outlines(tables, "rivers"),
        mountains=_spots(tables.get("mountains", ()), "mountains"),
        forests=_spots(tables.get("forests", ()), "forests"),
    )
    _check_network(sheet)
    return sheet


def fold(name: object) -> str:
    """What is left of a name without letter case and stray spaces."""
    return _tidy(str(name)).replace("İ", "i").replace("\u0131", "i").replace("’", "'").casefold()


def _may_be_a_path(text: str) -> bool:
    return "\0" not in text and (bool(Path(text).suffix) or Path(text[:200]).is_file())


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


def _number(value: object, what: Text) -> float:
    if type(value) is float and abs(value) < _FARTHEST:
        return value  # A saved map has thousands of these.
    if value is None:
        raise MapError(Message("{subject} is missing.", subject=what))
    if isinstance(value, str) and _DECIMAL.fullmatch(digits := value.strip().replace("−", "-")):
        value = float(digits)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _FARTHEST:
        raise MapError(
            Message(
                "{subject} must be a number such as 12 or 12.5, not {value}.",
                subject=what,
                value=repr(value)[:40],
            )
        )
    return float(value)


def _cities(listed: Mapping[str, object]) -> dict[str, City]:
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
    for key, value in listed.items():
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


def _links(listed: object, cities: Mapping[str, City]) -> tuple[Link, ...]:
    if not isinstance(listed, list | tuple) or not listed:
        raise MapError(
            Message('The map has no links. Write them as links = [["Aldmoor", "Brill", 7]].')
        )
    names = {fold(name): name for name in cities}
    links: dict[frozenset[str], Link] = {}
    for number, entry in enumerate(listed, 1):
        if not isinstance(entry, list | tuple) or len(entry) != 3:
            raise MapError(
                Message(
                    "Link {number} must be two cities and a cost, not {entry}.",
                    number=number,
                    entry=repr(entry)[:70],
                )
            )
        place = Message(
            "Link {number} ({start} to {end})",
            number=number,
            start=_tidy(str(entry[0]))[:40],
            end=_tidy(str(entry[1]))[:40],
        )
        one, other = (_city_meant(end, names, place) for end in entry[:2])
        cost = _number(entry[2], Message("{place}: its cost", place=place))
        if cost < 0:
            raise MapError(
                Message("{place} has a negative cost, {cost}.", place=place, cost=format(cost, "g"))
            )
        if not cost.is_integer() or cost > _DEAREST_LINK:
            raise MapError(
                Message(
                    "{place} must cost a whole number up to {dearest_link}, not {cost}.",
                    place=place,
                    dearest_link=_DEAREST_LINK,
                    cost=format(cost, "g"),
                )
            )
        if one == other:
            raise MapError(Message("{place} joins a city to itself.", place=place))
        earlier = links.setdefault(frozenset((one, other)), (one, other, int(cost)))
        if earlier[2] != cost:
            raise MapError(
                Message(
                    "{place} costs {cost}, but is listed earlier at {earlier}.",
                    place=place,
                    cost=format(cost, "g"),
                    earlier=earlier[2],
                )
            )
    return tuple(links.values())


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
    neighbours: dict[str, set[str]] = {name: set() for name in sheet.cities}
    for one, other, _ in sheet.links:
        neighbours[one].add(other)
        neighbours[other].add(one)
    for region in sheet.regions:
        members = [name for name, city in sheet.cities.items() if city.region == region]
        if apart := atlas.cut_off(members, neighbours):
            raise MapError(
                Message(
                    "The region {region} is split: no links within it lead from {city} to {other}.",
                    region=region,
                    city=members[0],
                    other=apart[0],
                )
            )
    if not atlas.player_counts(sheet):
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
