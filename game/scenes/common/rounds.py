"""The sentences that depend on what a game calls one turn of everybody's."""

from typing import NamedTuple

from game.rules.registry import rule_set
from game.words.message import Message, plural


class RoundWords(NamedTuple):
    """Each waits for its values."""

    heading: Message
    to_play: Message
    saved_game: Message
    chart: Message
    take_back: Message
    last_by_hand: Message


_WORDS = {
    "round": RoundWords(
        Message("Round {number}"),
        Message("Round {number}: {name} to play"),
        Message("{title}, round {number}"),
        Message("The score if the game had ended then, round by round"),
        plural("Take back {n} round?", "Take back {n} rounds?"),
        plural(
            "{name}’s last move by hand was {n} round ago. Redo can restore them.",
            "{name}’s last move by hand was {n} rounds ago. Redo can restore them.",
        ),
    ),
    "turn": RoundWords(
        Message("Turn {number}"),
        Message("Turn {number}: {name} to play"),
        Message("{title}, turn {number}"),
        Message("The score if the game had ended then, turn by turn"),
        plural("Take back {n} turn?", "Take back {n} turns?"),
        plural(
            "{name}’s last move by hand was {n} turn ago. Redo can restore them.",
            "{name}’s last move by hand was {n} turns ago. Redo can restore them.",
        ),
    ),
}


def round_words(game: str) -> RoundWords:
    """Return the sentences for a game."""
    return _WORDS[rule_set(game).round_name]
