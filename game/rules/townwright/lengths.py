"""The figures that differ between a full game and a short one."""

from typing import NamedTuple

from game.rules.ruleset import SHORT, PlainData

EDITIONS = 2
"""They differ only in the Fair start of a full game."""


class Length(NamedTuple):
    turns: int
    """Each player's. A turn uses two cards, so the pile lasts until the very last one."""

    decks: dict[int, tuple[int, int, int]]
    """By the number of towns, the Rival's included, the cards of each tier."""

    ingenuity: int
    """The cards that every player starts with."""

    fair_starts: tuple[dict[int, tuple[int, ...]], ...]
    """For each edition, and by the number of players, the points of each seat."""

    head_start: int
    """A lone player's points. The Rival builds for free, which counts for more in fewer turns."""


FULL_GAME = Length(
    turns=17,
    decks={2: (40, 24, 18), 3: (52, 36, 28), 4: (64, 48, 38)},
    ingenuity=1,
    fair_starts=(
        {2: (0, 1), 3: (0, 2, 3), 4: (0, 2, 3, 5)},
        {2: (0, 1), 3: (0, 1, 2), 4: (0, 1, 1, 2)},
    ),
    head_start=0,
)
SHORT_GAME = Length(
    turns=9,
    decks={2: (28, 12, 10), 3: (34, 18, 16), 4: (40, 24, 22)},
    ingenuity=3,
    fair_starts=({2: (0, 1), 3: (0, 1, 1), 4: (0, 0, 1, 1)},) * EDITIONS,
    head_start=6,
)


def length_of(options: PlainData) -> Length:
    """Return the figures for a game with these options."""
    return SHORT_GAME if options.get(SHORT) else FULL_GAME
