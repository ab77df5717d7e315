"""Where a line may break, in scripts with spaces and without."""

import re
import unicodedata
from collections.abc import Callable
from itertools import accumulate

from unicode_segmentation_rs import line_break_units

ICON = "\ufffc"
"""Stands for an icon among the letters."""

_KATAKANA = re.compile("[ァ-ヺー]+")
_HIRAGANA = re.compile("[ぁ-ゖ]")
_PHRASE_ENDS = frozenset("のはがをにでとへもやかたてだなるうくすつらばずどい")
"""The hiragana in which a particle or a finished verb ends. Others join a compound: ふり返り."""
_SHORTEST_PIECE = 3
_VOWELS = frozenset("aeiouyäöüáéíóúàèâêîôûãõąę\u0430\u0435ёи\u043e\u0443ыэюя")


def between_words(letters: str) -> list[int]:
    """Return where a new line may begin, and last where the letters end.

    These are Unicode's places, less those within a spaced word, as in "3–5" or a deal's code,
    within a word in katakana, and within a phrase of a Japanese sentence.

    >>> between_words("3–5 turns"), between_words("はい、そう。")
    ([4, 9], [3, 6])
    >>> between_words("公共トークン")
    [1, 2, 6]
    """
    places = _gaps(letters)
    if _HIRAGANA.search(letters):
        places = [at for at in places if _opens_phrase(letters, at)]
    return [*places, len(letters)]


def within_word(word: str, fits: Callable[[int, str], bool]) -> tuple[int, str]:
    """Return how much of an overlong word stays on its line, and the hyphen if it needs one.

    >>> within_word("Kraftwerksmarkt", lambda length, mark: length + len(mark) <= 13)
    (10, '-')
    """
    backwards = range(len(word) - 1, 0, -1)
    natural, gaps = set(_unicode_places(word)), set(_gaps(word))
    for choices, mark in (
        ((at for at in backwards if at in gaps and len(word) - at >= _SHORTEST_PIECE), ""),
        ((at for at in backwards if at in natural), ""),
        ((at for at in backwards if _opens_syllable(word, at)), "-"),
        (backwards, ""),
    ):
        if length := next((at for at in choices if fits(at, mark)), 0):
            return length, mark
    return 1, ""


def _unicode_places(letters: str) -> list[int]:
    # As a letter, an icon stays with the figures that it touches.
    return list(accumulate(map(len, line_break_units(letters.replace(ICON, "x")))))


def _gaps(letters: str) -> list[int]:
    return [at for at in _unicode_places(letters)[:-1] if _is_gap(letters[at - 1], letters[at])]


def _opens_phrase(letters: str, at: int) -> bool:
    """A guess without a dictionary: a phrase is a word, and the hiragana that follow it."""
    before, after = letters[at - 1], letters[at]
    if before in " を" or unicodedata.category(before) == "Po":
        return True
    if _HIRAGANA.match(after):
        return False
    return before in _PHRASE_ENDS or not before.isalnum() or unicodedata.category(after) == "Ps"


def _is_gap(before: str, after: str) -> bool:
    if _KATAKANA.fullmatch(before + after):
        return False
    wide = any(unicodedata.east_asian_width(char) in "WF" for char in (before, after))
    return before == " " or (wide and before != ICON)


def _opens_syllable(word: str, at: int) -> bool:
    """A consonant before a vowel: a guess, since no language's rules are known here."""
    around = word[max(0, at - _SHORTEST_PIECE) : at + _SHORTEST_PIECE]
    if len(around) < 2 * _SHORTEST_PIECE or not around.isalpha() or "/" in word or "\\" in word:
        return False
    return word[at] not in _VOWELS and word[at] not in "hz" and word[at + 1] in _VOWELS
