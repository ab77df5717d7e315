"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.skygardens import grid
from game.rules.skygardens.components import Tower
from game.rules.skygardens.events import (
    Activated,
    Built,
    Dealt,
    Laid,
    PlayEnded,
    Repaid,
    RoundEnded,
    RoundOpened,
    Stranded,
    Upgraded,
)
from game.scenes.boards.skygardens.words import terms
from game.scenes.common.players import Player
from game.ui.text.tooltip import Row
from game.ui.text.typography import parts


def narrate(event: Event, players: Sequence[Player]) -> Row | None:
    match event:
        case Change() | Laid():
            row = terms.explain(event)
            return Row((players[event.seat].icon, " ", *parts(row.words)), row.lead)
        case Dealt(public=public):
            return Row(f"The {public.name} joins the pool")
        case RoundEnded():
            return Row(f"Round {event.round} ends")
        case PlayEnded(seat=None):
            return Row("That was the last round")
        case PlayEnded():
            words = "filled their city, which ends the game"
        case Built(tile=tile):
            article = (
                "the" if not isinstance(tile, Tower) else "an" if tile.name[0] in "AEIOU" else "a"
            )
            words = f"built {article} {terms.title(tile)} on {grid.NAMES[event.space]}"
        case Upgraded(tile=tile):
            words = f"upgraded the {terms.title(tile)} on {grid.NAMES[event.space]}"
        case Activated(line=line):
            words = f"took {line}"
        case Stranded():
            words = "had no open line there"
        case RoundOpened():
            words = f"opens round {event.round}"
        case Repaid(loans=loans):
            words = f"repaid {terms.quantity(loans, 'loans') if loans else 'no loans'}"
        case _:
            return None
    assert event.seat is not None
    player = players[event.seat]
    return Row((player.icon, f" {player.name} {words}"))


def deed(event: Built | Upgraded) -> list[str]:
    """From the fullest wording to the shortest."""
    name, space = event.tile.name, grid.NAMES[event.space]
    if isinstance(event, Built):
        return [f"Built {name} on {space}", f"Built {name}", f"Built on {space}"]
    words = f"Upgraded {name}"
    return [f"{words} on {space}", words, f"Upgraded {space}", "Upgraded"]
