"""What the side of a game's box says."""

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.words.message import Message, plural


def facts_of(game: str) -> Message:
    """Return how many can play, and for how long."""
    players = rule_set(game).players
    return plural(
        "{least}–{n} player · {duration}",
        "{least}–{n} players · {duration}",
        n=players[-1],
        least=players[0],
        duration=BOXES[game].duration,
    )
