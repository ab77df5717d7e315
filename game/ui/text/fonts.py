"""Picks a font for every character, so that names in any common script can be shown."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
import pygame.freetype

from game.ui.draw import assets
from game.words import direction
from game.words.message import Face

_FILES: dict[Face, str] = {
    "regular": "Lato-Regular",
    "bold": "Lato-Bold",
    "title": "Vollkorn-Bold",
    "code": "DejaVuSansMono-Bold",
}
_EAST_ASIAN = "DroidSansFallback"
_EMOJI = "NotoEmoji-SemiBold"

_UNKNOWN_TO_BIDI = ("", "B", "LRI", "RLI", "FSI", "PDI")
_JOINERS_AS_MARKS = {0x200C: 0xFE00, 0x200D: 0xFE01}
"""The algorithm drops joiners, which Persian spelling needs, but keeps these invisible marks."""

# The scripts that have a Noto font, by the first word of their characters' Unicode names.
_SCRIPT_TAGS = {
    "ARABIC": "Arab",
    "ARMENIAN": "Armn",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "ETHIOPIC": "Ethi",
    "GEORGIAN": "Geor",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}


class Typeface(NamedTuple):
    file: str
    script: str | None = None
    emboldened: bool = False

    @property
    def right_to_left(self) -> bool:
        """Whether its script runs from the right."""
        return self.script in ("Arab", "Hebr")


@lru_cache(maxsize=96)
def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    """Return a typeface at a size."""
    pygame.font.init()
    loaded = pygame.font.Font(assets.FONTS / f"{typeface.file}.ttf", max(1, pixels))
    loaded.bold = typeface.emboldened
    if typeface.script:
        loaded.set_script(typeface.script)
    if typeface.right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def runs(text: str, face: Face) -> list[tuple[Typeface, str]]:
    """Split text into stretches of one typeface each, in their order from the left."""
    if not direction.has_right_to_left(text):
        return _stretches(direction.unmarked(text), face)
    # The font turns each of these round by itself, and must be given it as it was typed.
    return [
        (typeface, run[::-1] if typeface.right_to_left else run)
        for typeface, run in _stretches(_from_the_left(text), face)
    ]


def _from_the_left(text: str) -> str:
    """A line's characters as they lie on the screen, by the Unicode bidirectional algorithm."""
    from bidi.algorithm import get_display  # Few tables need it.

    words = text.strip(" ")
    known = "".join(c for c in words if unicodedata.bidirectional(c) not in _UNKNOWN_TO_BIDI)
    shown: str = get_display(known.translate(_JOINERS_AS_MARKS))
    restored = shown.translate({mark: joiner for joiner, mark in _JOINERS_AS_MARKS.items()})
    return text.replace(words, direction.unmarked(restored), 1)


def _stretches(text: str, face: Face) -> list[tuple[Typeface, str]]:
    found: list[tuple[Typeface, str]] = []
    for index, char in enumerate(text):
        if unicodedata.category(char) in ("Cc", "Cs"):
            continue
        typeface = _typeface_for(char, face)
        if found and _belongs_to(found[-1][0], char, text[index:].lstrip(" ")[:1], face):
            typeface = found[-1][0]
        if found and found[-1][0] == typeface:
            found[-1] = typeface, found[-1][1] + char
        else:
            found.append((typeface, char))
    return found


def _belongs_to(previous: Typeface, char: str, next_visible: str, face: Face) -> bool:
    """Marks and joiners stay with their letter, and a space between two words stays with them.

    The second is what puts the words of an Arabic or Hebrew name in their right order.
    """
    if char == " ":
        return bool(next_visible) and _typeface_for(next_visible, face) == previous
    return unicodedata.category(char) in ("Mn", "Cf")


@lru_cache(maxsize=4096)
def _typeface_for(char: str, face: Face) -> Typeface:
    if face == "title" and char.isdigit():
        face = "bold"  # Vollkorn's 1 looks like a small I.
    if char.isascii() or _covers(_FILES[face], char):
        return Typeface(_FILES[face])
    if face == "title":
        return _typeface_for(char, "bold")
    script = unicodedata.name(char, "").partition(" ")[0]
    if "ARABIC-INDIC" in unicodedata.name(char, ""):
        return Typeface("NotoSansArabic-Regular")  # These digits run from the left.
    if script in _SCRIPT_TAGS:
        return Typeface(f"NotoSans{script.title()}-Regular", _SCRIPT_TAGS[script])
    if _covers(_EMOJI, char):
        return Typeface(_EMOJI)
    if _covers(_EAST_ASIAN, char):
        return Typeface(_EAST_ASIAN, emboldened=face == "bold")
    return Typeface(_FILES[face])


def _covers(file: str, char: str) -> bool:
    # Only the freetype module can tell a missing glyph from the box that stands in for it.
    return _inspector(file).get_metrics(char)[0] is not None


@cache
def _inspector(file: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(assets.FONTS / f"{file}.ttf", 12)
