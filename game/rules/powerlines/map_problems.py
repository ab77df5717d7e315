"""All that keeps a map in the making from being played, by the checks that a file gets."""

from collections.abc import Collection

import msgspec

from game.rules.powerlines import map_tables, map_text
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.map_faults import Faults, Problem
from game.rules.powerlines.map_values import fold
from game.rules.powerlines.map_writer import to_toml

__all__ = ["Problem", "clean_name", "problems"]


def problems(sheet: Map) -> list[Problem]:
    """Return every fault, in the order of `citybox check`. With none, the map's file would load."""
    faults = Faults(gather=True)
    map_tables.decode(msgspec.to_builtins(sheet), faults)
    if not faults.found and _may_fail_as_text(sheet):
        with faults.about("name"):
            map_text.parse(map_text.text_of(to_toml(sheet).encode(), sheet.name))
    return faults.found


def clean_name(typed: str, taken: Collection[str] = ()) -> str:
    """Return a name as a file's would be read. Raises MapError if it is empty, long or taken."""
    return map_tables.city_name(typed, {fold(name) for name in taken})


def _may_fail_as_text(sheet: Map) -> bool:
    """Writing it out is slow, and only its length or a line full of dots can be refused."""
    dots = max(name.count(".") for name in (sheet.name, *sheet.cities, *sheet.regions))
    # The TOML is under twice as long as the JSON, and a line holds two names at most.
    return 2 * len(sheet.as_json) > map_text.LARGEST_FILE or 2 * dots >= map_text.MOST_KEY_PARTS
