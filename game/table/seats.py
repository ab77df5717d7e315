"""Who sits at the table."""

import unicodedata
from collections.abc import Sequence
from typing import Literal, get_args

import msgspec

from game.bots.levels import Level
from game.words.message import Message, plain

Colour = Literal["orange", "sky", "green", "red", "pink", "blue"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

LONGEST_NAME = 20
LONGEST_TOWN_NAME = 24
COMPUTER_NAMES = ("Ada", "Bolt", "Cog", "Dot", "Echo", "Fuse")

_JOINERS = "\u200c\u200d"  # Invisible, but part of correct spelling in Persian and Indic scripts.


class Seat(msgspec.Struct, frozen=True):
    name: str
    colour: Colour
    level: Level | None = None
    """None for a person."""

    @property
    def is_person(self) -> bool:
        """Whether no computer level plays it."""
        return self.level is None


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """A name without control characters or stray spaces, cut to length. It may be empty."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
    return visible[:longest].strip(" " + _JOINERS)


def default_name(number: int, level: Level | None) -> str:
    """Return the name of a seat that was given none."""
    if level:
        return COMPUTER_NAMES[number % len(COMPUTER_NAMES)]
    return plain(Message("Player {number}", number=number + 1))


def named(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with clean names, none of them empty and no two alike."""
    names: list[str] = []
    for number, seat in enumerate(seats):
        name = wanted = clean_name(seat.name) or default_name(number, seat.level)
        repeats = 1
        while name.casefold() in map(str.casefold, names):
            repeats += 1
            name = f"{wanted[: LONGEST_NAME - 2]} {repeats}"
        names.append(name)
    return [Seat(name, seat.colour, seat.level) for name, seat in zip(names, seats, strict=True)]
