"""Who sits at the table."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, get_args

import msgspec

from game.bots import characters
from game.bots.characters import CHARACTERS, Character
from game.bots.levels import Level
from game.rules.ruleset import HANDS
from game.table.looks import Look
from game.words.message import Message, plain

Colour = Literal["orange", "sky", "green", "red", "pink", "blue"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

LONGEST_NAME = 20
LONGEST_TOWN_NAME = 24

Hand = Annotated[int, msgspec.Meta(ge=HANDS[0], le=HANDS[-1])]
Id = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]


LEARNER = Message("Learner")
MEDIUM = "Medium"
"""The stored name of a daily deal's rival. A level makes a poor name, so it is shown as Robot."""
_NUMBERED = [Message("Player {number}", number=place + 1) for place in range(len(COLOURS))]
_GIVEN_NAMES = {str(name): name for name in (LEARNER, *_NUMBERED)}
"""They are stored in English, so that a guest's games stay one person's in every language."""

_JOINERS = "\u200c\u200d"  # Invisible, but part of correct spelling in Persian and Indic scripts.


class Seat(msgspec.Struct, frozen=True):
    name: str
    colour: Colour
    level: Level | None = None
    """None for a person."""
    character: Character | None = None
    """Gives the computer a face and a style. Without one, it plays plainly."""
    profile: Id | None = None
    """None for a guest."""
    look: Look | None = None
    """The profile's, so that a save shows the right face in another house too."""
    marked_moves: bool = False
    """Whether a few good moves are always marked."""

    @property
    def is_person(self) -> bool:
        """Whether no computer level plays it."""
        return self.level is None

    @property
    def shown_name(self) -> str:
        """Its name as it was typed or, if Citybox gave it, in the language in use."""
        if (self.name, self.level, self.character) == (MEDIUM, "medium", None):
            return plain(Message("Robot"))
        return self.name if self.profile else plain(_GIVEN_NAMES.get(self.name, self.name))


@lru_cache(maxsize=256)  # A list of thousands of games has the same few names.
def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """A name without control characters or stray spaces, cut to length. It may be empty."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
    return visible[:longest].strip(" " + _JOINERS)


def default_name(number: int, level: Level | None) -> str:
    """Return the name of a seat that was given none."""
    if level:
        return characters.name_of(sorted(CHARACTERS)[number % len(CHARACTERS)])
    return str(_NUMBERED[0].given(number=number + 1))


def named(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with clean names, none of them empty and no two alike."""
    done: list[Seat] = []
    for number, seat in enumerate(seats):
        name = wanted = clean_name(seat.name) or _name_for(number, seat)
        repeats = 1
        while any(name.casefold() == other.name.casefold() for other in done):
            repeats += 1
            name = f"{wanted[: LONGEST_NAME - 2]} {repeats}"
        done.append(msgspec.structs.replace(seat, name=name))
    return done


def cast(seats: Sequence[Seat]) -> list[Seat]:
    """Return the seats, with each computer that goes by a character's name as that character."""
    return [
        msgspec.structs.replace(seat, character=characters.called(known.name))
        if seat.level and seat.character is None
        else seat
        for seat, known in zip(seats, named(seats), strict=True)
    ]


def _name_for(number: int, seat: Seat) -> str:
    if seat.level and seat.character:
        return characters.name_of(seat.character)
    return default_name(number, seat.level)
