"""Gains as symbols with their figures."""

from collections.abc import Iterable

from game.scenes.boards.skygardens.choices import Gain
from game.scenes.boards.skygardens.words import terms
from game.words.message import Part


def gain_words(gain: Gain) -> tuple[Part, ...]:
    """Return a gain as a symbol and a figure."""
    if gain.laid:
        return terms.ICONS[gain.track], str(gain.amount), terms.LAID
    return terms.amount(gain.track, gain.amount)


def gains_words(gains: Iterable[Gain]) -> tuple[Part, ...]:
    """Return several gains in a row."""
    return in_a_row(map(gain_words, gains))


def in_a_row(figures: Iterable[tuple[Part, ...]]) -> tuple[Part, ...]:
    """Return several figures with spaces between them."""
    return tuple(part for figure in figures for part in (" ", *figure))[1:]
