"""What the side of a game's box says."""

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.words.message import Message, plural


def facts_of(game: str) -> list[Message]:
    """Return wordings of how many can play, and how long two take over a short and a full game."""
    players, pace = rule_set(game).players, BOXES[game].pace
    who = plural("{least}–{n} player", "{least}–{n} players", n=players[-1], least=players[0])
    both = plural(
        "{least}–{n} player · {short}–{full} min",
        "{least}–{n} players · {short}–{full} min",
        n=players[-1],
        least=players[0],
        short=pace.minutes(2, 0, short=True),
        full=pace.minutes(2, 0, short=False),
    )

    return [both, who]
