"""A map as the set-up screen lists it, with whatever keeps it from being played."""

import random
from dataclasses import dataclass
from pathlib import Path

from game.rules.powerlines import atlas, map_file
from game.rules.powerlines.atlas import Map, MapError
from game.words.message import Message, Text
from game.words.phrases import sentences


@dataclass(frozen=True, slots=True)
class MapEntry:
    source: str
    """As the `map` option takes it."""

    name: Text
    sheet: Map | None
    trouble: Text = ""
    """Why it cannot be played by this many."""
    warning: Text = ""
    """What its file holds in vain."""


def entry_for(source: str, players: int) -> MapEntry:
    """Read a map, and see whether so many can play it."""
    try:
        sheet = map_file.load(source)
    except MapError as error:
        return MapEntry(source, Path(source).name, None, error.reason)
    name = map_file.TITLES.get(source, sheet.name)
    try:
        atlas.draw_regions(sheet, players, random.Random(0))
        warnings = [] if source in map_file.BUILT_IN else map_file.warnings(Path(source))
    except MapError as error:
        return MapEntry(source, name, sheet, error.reason)
    return MapEntry(source, name, sheet, warning=sentences(*warnings))


def fault_of(sheet: Map | None, players: int, regions: object) -> Text | None:
    """Return why so many cannot play in these regions, if there is a reason."""
    if sheet is None or not isinstance(regions, list):
        return Message("No regions are chosen.")
    try:
        atlas.check_regions(sheet, players, regions)
    except MapError as error:
        return error.reason
    return None
