"""Picks a font for every character, so that names in any common script can be shown."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from game.ui.draw import assets
from game.words import catalogue, direction
from game.words.languages import LANGUAGES
from game.words.message import Face

_FILES: dict[Face, str] = {
    "regular": "Lato-Regular",
    "bold": "Lato-Bold",
    "title": "Vollkorn-Bold",
    "code": "DejaVuSansMono-Bold",
}
_EAST_ASIAN = "DroidSansFallback"
_EMOJI = "NotoEmoji-SemiBold"

_FAMILY_BY_NAME = {language.name: language.font for language in LANGUAGES.values()}
"""A language's name is set in its own font, whichever language is in use."""
_FULL_WIDTH = "“”…—"
"""Japanese and Chinese set these as wide as their characters."""
_LOOK_ALIKES = {0x2011: "-"}
"""Lato has no hyphen of the kind at which a line never breaks."""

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
    """It stands in for a bold font, and is drawn a little heavier."""

    @property
    def right_to_left(self) -> bool:
        """Whether its script runs from the right."""
        return self.script in ("Arab", "Hebr")


def path_of(file: str) -> Path:
    """Return where a font lies, from its name."""
    return assets.FONTS / f"{file}.{'otf' if 'CJK' in file else 'ttf'}"


def weights_of(family: str) -> tuple[str, str]:
    """Return the regular and the bold font of a language's own family."""
    return f"{family}-Regular", f"{family}-Bold"


def covers(file: str, char: str) -> bool:
    """Return whether a font has a character."""
    # Only the freetype module can tell a missing glyph from the box that stands in for it.
    return _inspector(file).get_metrics(char)[0] is not None


@lru_cache(maxsize=96)
def font(typeface: Typeface, pixels: int) -> pygame.font.Font:
    """Return a typeface at a size."""
    pygame.font.init()
    loaded = pygame.font.Font(path_of(typeface.file), max(1, pixels))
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
    if text.isascii() and text.isprintable() and face != "title":
        return [(Typeface(_FILES[face]), text)] if text else []
    family = _FAMILY_BY_NAME.get(text) or catalogue.language().font
    text = text.translate(_LOOK_ALIKES)
    found: list[tuple[Typeface, str]] = []
    for index, char in enumerate(text):
        kind = unicodedata.category(char)
        if kind in ("Cc", "Cs"):
            continue
        typeface = _typeface_for(char, face, family)
        if found and kind in ("Mn", "Cf"):
            typeface = found[-1][0]  # Marks and joiners stay with their letter.
        elif found and char == " " and (following := text[index:].lstrip(" ")[:1]):
            # A space within one script stays in it, which keeps an Arabic name's words in order.
            beyond = _typeface_for(following, face, family)
            typeface = beyond if beyond == found[-1][0] else typeface
        if found and found[-1][0] == typeface:
            found[-1] = typeface, found[-1][1] + char
        else:
            found.append((typeface, char))
    return found


@lru_cache(maxsize=8192)
def _typeface_for(char: str, face: Face, family: str | None) -> Typeface:
    if face == "title" and char.isdigit():
        face = "bold"  # Vollkorn's 1 looks like a small I.
    if char.isascii() or (covers(_FILES[face], char) and not (family and char in _FULL_WIDTH)):
        return Typeface(_FILES[face])
    if face in ("title", "code"):
        return _typeface_for(char, "bold", family)
    if family and covers(own := weights_of(family)[face == "bold"], char):
        return Typeface(own)
    script = unicodedata.name(char, "").partition(" ")[0]
    if "ARABIC-INDIC" in unicodedata.name(char, ""):
        return Typeface("NotoSansArabic-Regular")  # These digits run from the left.
    if script in _SCRIPT_TAGS:
        return Typeface(f"NotoSans{script.title()}-Regular", _SCRIPT_TAGS[script])
    if covers(_EMOJI, char):
        return Typeface(_EMOJI)
    if covers(_EAST_ASIAN, char):
        return Typeface(_EAST_ASIAN, emboldened=face == "bold")
    return Typeface(_FILES[face])


@cache
def _inspector(file: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path_of(file), 12)
