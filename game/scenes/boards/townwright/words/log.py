"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import Card, Face
from game.rules.townwright.events import (
    Bonus,
    Built,
    Drew,
    Flipped,
    Paid,
    Passed,
    TokenTaken,
    TokenWorth,
    Took,
)
from game.scenes.boards.townwright.deeds import Deed
from game.scenes.boards.townwright.words import terms
from game.scenes.common.players import Player
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text


def narrate(event: Event, players: Sequence[Player]) -> Row | None:
    """Return an event's line in the log, if it has one."""
    player = players[event.seat or 0].tag
    match event:
        case Change():
            return terms.explain_change(event)
        case Paid(cards=spent):
            return Row(named(spent), Message("Paid"))
        case Built(card=card):
            return Row(card.name, Message("Built"))
        case TokenTaken(token=token):
            return Row(
                Message(
                    "{player} took a token: {worth}",
                    player=player,
                    worth=terms.describe_token(token)[-1],
                )
            )
        case Flipped(card=card):
            return Row(
                Message(
                    "{player} flipped a card: the {building}", player=player, building=card.name
                )
            )
        case Drew(fronts=faces):
            return Row(Message("{player} drew {cards}", player=player, cards=named(faces)))
        case Took():
            return Row(Message("{player} took {cards}", player=player, cards=named(event.faces)))
        case Passed():
            return Row(Message("{player} passed", player=player))
    return None


def deed(event: Deed) -> list[Text]:
    """From the fullest wording to the shortest."""
    match event:
        case Flipped(card=card):
            return [
                Message("Flipped a card: the {card}", card=card.name),
                Message("Flipped a card"),
            ]
        case Drew(fronts=fronts):
            return [Message("Drew {cards}", cards=named(fronts)), Message("Drew two")]
        case Took(faces=faces):
            return [Message("Took {cards}", cards=named(faces)), Message("Took two")]
    return [Message("Passed")]


def named(faces: Sequence[Face]) -> Text:
    """Return some cards by name, as the object of a sentence."""
    return terms.tallied(
        Message("the {building}", building=f.name) if isinstance(f, Card) else terms.name_of(f)
        for f in faces
    )


def points_tooltip(position: TownwrightPosition, seat: int) -> Tooltip:
    """Where a player's points come from."""
    rows = [
        Row(Message("Printed on buildings"), str(sum(c.points for c in position.towns[seat].city)))
    ]
    for cause, points in position.extras(seat).items():
        if isinstance(cause, TokenWorth):
            rows.append(Row(terms.describe_token(cause.token)[0], str(points)))
        elif isinstance(cause, Bonus) and points:
            label, note = terms.BONUSES[cause]
            rows.append(Row(Message("{label} · {note}", label=label, note=note), str(points)))
    return Tooltip(Message("Points so far"), tuple(rows))
