"""Keeps a name that runs from the right from turning round the sentence that it stands in."""

import unicodedata

_LEFT_MARK, _FROM_RIGHT, _END = "\u200e", "\u202b", "\u202c"
_WITHOUT_MARKS = dict.fromkeys(map(ord, (_LEFT_MARK, _FROM_RIGHT, _END)))
_RIGHT_TO_LEFT = ("R", "AL")


def has_right_to_left(text: str) -> bool:
    """Return whether any letter of a text runs from the right."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in text)


def begins_from_right(text: str) -> bool:
    """Return whether a text's first letter runs from the right."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", *_RIGHT_TO_LEFT)), "L") != "L"


def isolated(name: str) -> str:
    """Return a name between invisible marks that keep its direction to itself, if it needs them."""
    if _LEFT_MARK in name or not has_right_to_left(name):
        return name
    words = name.strip(" ")
    inner = f"{_FROM_RIGHT}{words}{_END}" if begins_from_right(words) else words
    return name.replace(words, f"{_LEFT_MARK}{inner}{_LEFT_MARK}", 1)


def unmarked(text: str) -> str:
    """Return a text without the marks that `isolated` adds."""
    return text if text.isascii() else text.translate(_WITHOUT_MARKS)
