"""The figures that differ between a full game and a short one, helping hands among them."""

from typing import NamedTuple

from game.rules.ruleset import SHORT, PlainData
from game.words.message import Message, plural


class Length(NamedTuple):
    turns: int
    """Each player's. A turn uses two cards, so the pile lasts until the very last one."""

    decks: dict[int, tuple[int, int, int]]
    """By the number of towns, the Rival's included, the cards of each tier."""

    ingenuity: int
    """The cards that every player starts with."""

    helping_hands: tuple[int, int, int, int]
    """For each step, how many more."""

    fair_start: dict[int, tuple[int, ...]]
    """By the number of players, the points of each seat."""


FULL_GAME = Length(
    turns=17,
    decks={2: (40, 24, 18), 3: (52, 36, 28), 4: (64, 48, 38)},
    ingenuity=1,
    helping_hands=(0, 1, 3, 5),
    fair_start={2: (0, 1), 3: (0, 2, 3), 4: (0, 2, 3, 5)},
)
SHORT_GAME = Length(
    turns=9,
    decks={2: (28, 12, 10), 3: (34, 18, 16), 4: (40, 24, 22)},
    ingenuity=3,
    helping_hands=(0, 1, 3, 5),
    fair_start={2: (0, 1), 3: (0, 2, 3), 4: (0, 2, 3, 5)},
)


def length_of(options: PlainData) -> Length:
    """Return the figures for a game with these options."""
    return SHORT_GAME if options.get(SHORT) else FULL_GAME


def describe_hand(hand: int, players: int, options: PlainData) -> Message:
    """Return what a helping hand gives."""
    return plural(
        "Starts with {n} extra Ingenuity card.",
        "Starts with {n} extra Ingenuity cards.",
        n=length_of(options).helping_hands[hand],
    )
