"""The six computer characters. Any of them can play at any level."""

from typing import Literal, get_args

from game.bots.levels import Level

Character = Literal["dot", "fuse", "bolt", "cog", "echo", "ada"]

CHARACTERS: tuple[Character, ...] = get_args(Character)
"""From the gentlest to the best."""

USUAL_LEVELS: dict[Character, Level] = {
    "dot": "easy",
    "fuse": "easy",
    "bolt": "medium",
    "cog": "medium",
    "echo": "medium",
    "ada": "expert",
}


def name_of(character: Character) -> str:
    """Return a character's name, which is the same in every language."""
    return character.capitalize()


def called(name: str) -> Character | None:
    """Return the character of that name, if there is one."""
    return next((each for each in CHARACTERS if each == name.casefold()), None)
