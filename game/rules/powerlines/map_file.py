"""Where maps come from: the game itself, a player's file, or a save."""

import os
from collections.abc import Mapping
from functools import cache
from importlib import resources
from pathlib import Path

import msgspec

from game.rules.powerlines import atlas, map_text
from game.rules.powerlines.atlas import Map, MapError
from game.rules.powerlines.map_tables import decode, unused_keys
from game.rules.ruleset import PlainData
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import either, sentences

# Deal codes count on this order.
BUILT_IN = ("merrow-isle", "baltic", "anatolia", "usa", "germany", "japan", "brazil")
TITLES = {
    "merrow-isle": in_context("a map", "Merrow Isle"),
    "baltic": in_context("a map", "Baltic"),
    "anatolia": in_context("a map", "Anatolia"),
    "usa": in_context("a map", "USA"),
    "germany": in_context("a map", "Deutschland"),
    "japan": in_context("a map", "Nippon"),
    "brazil": in_context("a map", "Brasil"),
}
"""How the built-in maps are shown. Their files, saves and records hold the English."""


@cache
def built_in(name: str) -> Map:
    """Return one of the maps that come with the game."""
    file = resources.files("game.rules.powerlines").joinpath("maps", f"{name}.toml")
    return decode(map_text.parse(map_text.decoded(file.read_bytes())))


def load(source: object) -> Map:
    """The map that the `map` option means: a built-in id, a file's path, or a whole map."""
    if isinstance(source, str) and source in BUILT_IN:
        return built_in(source)
    if isinstance(source, Mapping):
        return decode(source)
    if isinstance(source, Path) or (isinstance(source, str) and _may_be_a_path(source)):
        return _from_text(map_text.read(Path(source)))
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


def warnings(path: Path) -> list[Text]:
    """Name the keys of a sound map that Citybox has no use for, such as misspelt ones."""
    text = map_text.read(path)
    return [
        sentences(
            Message("The key {key} is not used.", key=repr(key[:40])),
            Message("Did you mean {key}?", key=close) if close else None,
            map_text.point_at(text, key),
        )
        for key, close in unused_keys(map_text.parse(text)).items()
    ]


def encode(sheet: Map) -> PlainData:
    """Return a map as the plain data that a save holds."""
    plain: PlainData = msgspec.json.decode(sheet.as_json)
    return plain


def _may_be_a_path(text: str) -> bool:
    return "\0" not in text and (bool(Path(text).suffix) or os.path.isfile(text))


def _from_text(text: str) -> Map:
    tables = map_text.parse(text)
    try:
        return decode(tables)
    except MapError as error:
        if error.where is None:
            raise
        raise MapError(sentences(error.reason, map_text.point_at(text, error.where))) from error
