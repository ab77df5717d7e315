"""What a helping hand gives: more Ingenuity to start with."""

from game.rules.ruleset import PlainData
from game.words.message import Message, plural

EXTRA_INGENUITY = (0, 1, 3, 5)
"""The cards for each step. They suit a full game and a short one alike."""


def describe(hand: int, players: int, options: PlainData) -> Message:
    """Return what a helping hand gives, in one line."""
    return plural(
        "Starts with {n} extra Ingenuity card.",
        "Starts with {n} extra Ingenuity cards.",
        n=EXTRA_INGENUITY[hand],
    )
