"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence

from game.rules.events import Change, Event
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
from game.words.message import Message, Text, chained, plural


def narrate(event: Event, players: Sequence[Player], short: bool) -> Row | None:
    """Return an event's line in the log, if it has one."""
    player = players[event.seat or 0].tag
    match event:
        case Change() | Laid():
            row = terms.explain(event)
            return Row(chained(players[event.seat].icon, " ", row.words), row.lead)
        case Dealt(public=public):
            return Row(Message("The {structure} joins the pool", structure=public.name))
        case RoundEnded():
            return Row(Message("Round {round} ends", round=event.round))
        case PlayEnded(seat=None):
            return Row(Message("That was the last round"))
        case PlayEnded() if short:
            return Row(Message("{player} finished their city, which ends the game", player=player))
        case PlayEnded():
            return Row(Message("{player} filled their city, which ends the game", player=player))
        case Built(tile=tile):
            return Row(
                Message(
                    "{player} built the {tile} in {place}",
                    player=player,
                    tile=terms.title(tile),
                    place=terms.where(event.space),
                )
            )
        case Upgraded(tile=tile):
            return Row(
                Message(
                    "{player} upgraded the {tile} in {place}",
                    player=player,
                    tile=terms.title(tile),
                    place=terms.where(event.space),
                )
            )
        case Activated(line=line):
            return Row(Message("{player} took {line}", player=player, line=line.name))
        case Stranded():
            return Row(Message("{player} had no open line there", player=player))
        case RoundOpened():
            return Row(Message("{player} opens round {round}", player=player, round=event.round))
        case Repaid(loans=0):
            return Row(Message("{player} repaid no loans", player=player))
        case Repaid(loans=loans):
            return Row(
                plural(
                    "{player} repaid {n} loan", "{player} repaid {n} loans", n=loans, player=player
                )
            )
    return None


def deed(event: Built | Upgraded) -> list[Text]:
    """From the fullest wording to the shortest."""
    name = event.tile.name
    if isinstance(event, Built):
        return [Message("Built {name}", name=name), Message("Built")]
    return [Message("Upgraded {name}", name=name), Message("Upgraded")]
