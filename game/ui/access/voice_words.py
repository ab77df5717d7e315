"""Turns what is written for the eye into what a voice should be given."""

import re
import unicodedata
from collections.abc import Iterable

from game.words.message import Icon, Message, Text, in_context, parts, plain

# Translators: These are spoken for signs: +3, −3, ×3 and 3/5.
_PLUS = in_context("spoken", "plus {number}")
_MINUS = in_context("spoken", "minus {number}")
_TIMES = in_context("spoken", "times {number}")
_OUT_OF = in_context("spoken", "{number} out of {most}")
# Translators: It is spoken for a dash between two numbers, as in "2–4 players".
_RANGE = in_context("spoken", "{least} to {most}")

_SIGNS = {"+": _PLUS, "−": _MINUS, "×": _TIMES}
_PAUSES = str.maketrans({"·": ",", "…": ".", "–": ",", "—": ",", "\n": " "})
_SILENT = frozenset('•*_#[]{}\\“”„«»"')
_ENDINGS = tuple(".,:;!?。、，：；！？")  # noqa: RUF001

_LETTER_S, _SYLLABLE_S, _BREATH_S = 0.06, 0.17, 0.3


def speakable(text: Text) -> str:
    """Return a text in the language in use, with words for its icons and signs, or nothing.

    >>> speakable((Icon("icons/cash", "money"), "−3 · 2–4 players…"))
    'money minus 3, 2 to 4 players.'
    """
    words = _with_icons_named(text)
    words = re.sub(r"(\d+) ?/ ?(\d+)", lambda m: _said(_OUT_OF, number=m[1], most=m[2]), words)
    words = re.sub(r"(\d+)–(\d+)", lambda m: _said(_RANGE, least=m[1], most=m[2]), words)
    words = re.sub(r"([+−×]) ?(\$?\d+|)", lambda m: _said(_SIGNS[m[1]], number=m[2]), words)
    words = " ".join("".join(map(_audible, words.translate(_PAUSES))).split())
    words = re.sub(r" (?=[,.](?:\s|$))", "", words).strip(", ")
    return words if any(map(str.isalnum, words)) else ""


def in_one_breath(texts: Iterable[Text]) -> str:
    """Return several texts with a pause after each.

    >>> in_one_breath(["Park", "", "It costs 4."])
    'Park. It costs 4.'
    """
    said = [words for words in map(speakable, texts) if words]
    paused = [words if words.endswith(_ENDINGS) else f"{words}." for words in said[:-1]]
    return " ".join([*paused, *said[-1:]])


def seconds_for(words: str) -> float:
    """Return about how long a voice takes. Not every system can tell when it has finished."""
    slow = sum(each.isdigit() or unicodedata.east_asian_width(each) == "W" for each in words)
    return _BREATH_S + slow * _SYLLABLE_S + (len(words) - slow) * _LETTER_S


def _with_icons_named(text: Text) -> str:
    """An icon that only illustrates the word beside it, or the line that it leads, is not said."""
    pieces = parts(text)
    said = []
    for index, piece in enumerate(pieces):
        if not isinstance(piece, Icon):
            said.append(plain((piece,)))
            continue
        word = plain(piece.word).casefold()
        before, after = (plain(each).casefold() for each in (pieces[:index], pieces[index + 1 :]))
        beyond = after.lstrip(" +−0123456789")
        leads = not before.strip() and beyond == after.lstrip() and word in after
        if not (leads or beyond.startswith(word)):
            said.append(f" {plain(piece.word)} ")
    return "".join(said)


def _said(wording: Message, **figures: str) -> str:
    return f" {plain(wording.given(**figures))} "


def _audible(letter: str) -> str:
    kind = unicodedata.category(letter)
    if kind == "Cf":
        return ""
    return " " if letter in _SILENT or kind[0] == "C" or kind in ("Sm", "Sk", "So") else letter
