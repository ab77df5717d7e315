"""What the side of a game's box says."""

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.words.message import Message, plural


def facts_of(game: str) -> Message:
    """Return how many can play, and how long two people take over a short game and a full one."""
    players, pace = rule_set(game).players, BOXES[game].pace
    return plural(
        "{least}–{n} player · {short}–{full} min",
        "{least}–{n} players · {short}–{full} min",
        n=players[-1],
        least=players[0],
        short=pace.minutes(2, 0, short=True),
        full=pace.minutes(2, 0, short=False),
    )
