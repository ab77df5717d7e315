"""What the side of a game's box says."""

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.table import titles
from game.words.message import Message, Text, plural


def facts_of(game: str) -> list[Message]:
    """Return wordings of how many can play, and for how long.

    The times run from a short game of the fewest people to a full game of the most.
    """
    players, pace = rule_set(game).players, BOXES[game].pace
    who = plural("{least}–{n} player", "{least}–{n} players", n=players[-1], least=players[0])
    both = plural(
        "{least}–{n} player · {short}–{full} min",
        "{least}–{n} players · {short}–{full} min",
        n=players[-1],
        least=players[0],
        short=pace.minutes(players[0], 0, short=True),
        full=pace.minutes(players[-1], 0, short=False),
    )

    return [both, who]


def title_of(game: str, stored: str) -> Text:
    """Return a save's title as it is shown."""
    return titles.shown(stored, game, (stop.town.name for stop in BOXES[game].stops))
