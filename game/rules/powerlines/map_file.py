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

BUILT_IN = ("merrow-isle", "baltic", "anatolia")
MOST_CITIES = 300

_LONGEST_NAME = 40
_DEAREST_LINK = 999
_FARTHEST = 1e9
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling of Persian names and of emoji.
_DECIMAL = re.compile(r"[+-]?([0-9]{1,20}\.?[0-9]*|\.[0-9]+)")


@cache
def built_in(name: str) -> Map:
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
    raise MapError(f"There is no map {source!r}. Give a file, or one of: {', '.join(BUILT_IN)}.")


def describe(path: Path) -> str:
    sheet = load(path)
    counts = ", ".join(map(str, atlas.player_counts(sheet)))
    return (
        f"{sheet.name}, with {len(sheet.cities)} cities in {len(sheet.regions)} regions and "
        f"{len(sheet.links)} links, for {' or '.join(counts.rsplit(', ', 1))} players"
    )


def encode(sheet: Map) -> PlainData:
    plain: PlainData = msgspec.json.decode(msgspec.json.encode(sheet))
    return plain


def decode(data: Mapping[str, Any]) -> Map:
    tables = _table(data, "The map")
    listed = tables.get("cities")
    if not isinstance(listed, Mapping) or not listed:
        raise MapError("The map has no cities. List them under a line that says [cities].")
    listed = dict(listed)
    # Whatever is written below the line [cities] lands in that table.
    for key in [key for key, value in listed.items() if not isinstance(value, Mapping)]:
        if fold(key) in Map.__struct_fields__ and fold(key) not in tables:
            tables[fold(key)] = listed.pop(key)
    cities = _cities(listed)
    sheet = Map(
        _name(tables.get("name"), "The map’s name"),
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


def _table(value: object, what: str) -> PlainData:
    if not isinstance(value, Mapping):
        raise MapError(f'{what} must be written as {{ region = "North", x = 120, y = 80 }}.')
    table = {fold(key): each for key, each in value.items()}
    if len(table) < len(value):
        raise MapError(f"{what} has the same key twice, in different spellings.")
    return table


def _name(value: object, what: str) -> str:
    if type(value) not in (str, int) or not (name := _tidy(str(value))):
        raise MapError(f"{what} is missing, or is not text in quotes.")
    if len(name) > _LONGEST_NAME:
        raise MapError(f"{what} is over {_LONGEST_NAME} letters long: {name[:_LONGEST_NAME]}….")
    return name


def _number(value: object, what: str) -> float:
    if type(value) is float and abs(value) < _FARTHEST:
        return value  # A saved map has thousands of these.
    if value is None:
        raise MapError(f"{what} is missing.")
    if isinstance(value, str) and _DECIMAL.fullmatch(digits := value.strip().replace("−", "-")):
        value = float(digits)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _FARTHEST:
        raise MapError(f"{what} must be a number such as 12 or 12.5, not {value!r:.40}.")
    return float(value)


def _cities(listed: Mapping[str, object]) -> dict[str, City]:
    if len(listed) > MOST_CITIES:
        raise MapError(f"[cities] lists {len(listed)} cities, and a map may have {MOST_CITIES}.")
    cities: dict[str, City] = {}
    names: set[str] = set()
    regions: dict[str, str] = {}
    places: dict[Spot, str] = {}
    for key, value in listed.items():
        name = _name(key, "A city’s name")
        entry = _table(value, f"The city {name}")
        region = _name(entry.get("region"), f"The region of {name}")
        x, y = (_number(entry.get(axis), f"The {axis} of {name}") for axis in "xy")
        if fold(name) in names:
            raise MapError(f"The city {name} is listed twice.")
        if (other := places.setdefault((round(x, 6), round(y, 6)), name)) != name:
            raise MapError(f"{other} and {name} are in the same place: x = {x:g}, y = {y:g}.")
        names.add(fold(name))
        cities[name] = City(regions.setdefault(fold(region), region), x, y)
    return cities


def _links(listed: object, cities: Mapping[str, City]) -> tuple[Link, ...]:
    if not isinstance(listed, list | tuple) or not listed:
        raise MapError('The map has no links. Write them as links = [["Aldmoor", "Brill", 7]].')
    names = {fold(name): name for name in cities}
    links: dict[frozenset[str], Link] = {}
    for number, entry in enumerate(listed, 1):
        if not isinstance(entry, list | tuple) or len(entry) != 3:
            raise MapError(f"Link {number} must be two cities and a cost, not {entry!r:.70}.")
        place = f"Link {number} ({_tidy(str(entry[0])):.40} to {_tidy(str(entry[1])):.40})"
        one, other = (_city_meant(end, names, place) for end in entry[:2])
        cost = _number(entry[2], f"{place}: its cost")
        if cost < 0:
            raise MapError(f"{place} has a negative cost, {cost:g}.")
        if not cost.is_integer() or cost > _DEAREST_LINK:
            raise MapError(f"{place} must cost a whole number up to {_DEAREST_LINK}, not {cost:g}.")
        if one == other:
            raise MapError(f"{place} joins a city to itself.")
        earlier = links.setdefault(frozenset((one, other)), (one, other, int(cost)))
        if earlier[2] != cost:
            raise MapError(f"{place} costs {cost:g}, but is listed earlier at {earlier[2]}.")
    return tuple(links.values())


def _city_meant(written: str, names: Mapping[str, str], place: str) -> str:
    if name := names.get(fold(written)):
        return name
    close = difflib.get_close_matches(fold(written)[:_LONGEST_NAME], names, n=1)
    hint = f" Did you mean {names[close[0]]}?" if close else ""
    raise MapError(f"{place} names an unknown city, {written!r:.44}.{hint}")


def _outlines(tables: PlainData, key: str) -> tuple[Outline, ...]:
    listed = tables.get(key, ())
    if not isinstance(listed, list | tuple):
        raise MapError(f"The map’s {key} must be a list of lists of [x, y] points.")
    outlines = (_spots(each, f"entry {number} of {key}") for number, each in enumerate(listed, 1))
    return tuple(filter(None, outlines))


def _spots(listed: object, what: str) -> Outline:
    if not isinstance(listed, list | tuple) or not all(
        isinstance(spot, list | tuple) and len(spot) == 2 for spot in listed
    ):
        raise MapError(f"In the map, {what} must be a list of [x, y] points.")
    figure = f"Each figure in {what}"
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
                f"The region {region} is split: no links within it lead from {members[0]} "
                f"to {apart[0]}."
            )
    if not atlas.player_counts(sheet):
        least = min(FIGURES.values(), key=lambda figures: figures.fewest_cities)
        sizes = ", ".join(f"{region} has {size}" for region, size in sheet.regions.most_common(6))
        raise MapError(
            f"{sheet.name} has too few cities to finish a game, which takes at least "
            f"{least.fewest_cities} in {least.regions} regions that are linked together ({sizes})."
        )
