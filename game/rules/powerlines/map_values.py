"""Reads one value of a map's tables: a name, a number, a table or a list of points."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from game.rules.powerlines.atlas import MapError, Outline
from game.rules.ruleset import PlainData
from game.words.message import Message, Text, plural

LONGEST_NAME = 40

FARTHEST = 1e9
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling of Persian names and of emoji.
_DECIMAL = re.compile(r"[+-]?([0-9]{1,20}\.?[0-9]*|\.[0-9]+)")


def fold(name: object) -> str:
    """What is left of a name without letter case and stray spaces."""
    return _folded(str(name))


@lru_cache(maxsize=1024)
def _folded(name: str) -> str:
    return tidy(name).replace("İ", "i").replace("\u0131", "i").replace("’", "'").casefold()


@lru_cache(maxsize=1024)
def tidy(name: str) -> str:
    """Return a name without stray spaces and invisible letters."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    visible = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
    return " ".join(filter(None, (word.strip(_JOINERS) for word in visible.split())))


def read_table(value: object, what: Text) -> PlainData:
    """Return a table with its keys folded, or raise MapError about `what`."""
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


def read_name(value: object, what: Text) -> str:
    """Return a tidy name, or raise MapError about `what`."""
    if type(value) not in (str, int) or not (name := tidy(str(value))):
        raise MapError(Message("{subject} is missing, or is not text in quotes.", subject=what))
    if len(name) > LONGEST_NAME:
        raise MapError(
            plural(
                "{subject} is over {n} letter long: {start}….",
                "{subject} is over {n} letters long: {start}….",
                subject=what,
                n=LONGEST_NAME,
                start=name[:LONGEST_NAME],
            )
        )
    return name


def figure_in(value: object) -> float | None:
    """A number, in quotes or not. None for anything else."""
    if isinstance(value, str) and _DECIMAL.fullmatch(digits := value.strip().replace("−", "-")):
        value = float(digits)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < FARTHEST:
        return None
    return float(value)


def read_number(value: object, what: Text) -> float:
    """Return a coordinate, or raise MapError about `what`."""
    if type(value) is float and abs(value) < FARTHEST:
        return value  # A saved map has thousands of these.
    if value is None:
        raise MapError(Message("{subject} is missing.", subject=what))
    if (figure := figure_in(value)) is None:
        raise MapError(
            Message(
                "{subject} must be a number such as 12 or 12.5, not {value}.",
                subject=what,
                value=repr(value)[:40],
            )
        )
    return figure


def read_spots(listed: object, what: Text) -> Outline:
    """Return a list of points, or raise MapError about `what`."""
    if not isinstance(listed, list | tuple) or not all(
        isinstance(spot, list | tuple) and len(spot) == 2 for spot in listed
    ):
        raise MapError(
            Message("In the map, {subject} must be a list of [x, y] points.", subject=what)
        )
    figure = Message("Each figure in {subject}", subject=what)
    return tuple((read_number(x, figure), read_number(y, figure)) for x, y in listed)
