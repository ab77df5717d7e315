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
from game.ui.text.typography import Text, parts


def narrate(event: Event, players: Sequence[Player]) -> Row | None:
    words: Text
    match event:
        case Change():
            return terms.explain_change(event)
        case Paid(cards=spent):
            return Row(named(spent), "Paid")
        case Built(card=card):
            return Row(card.name, "Built")
        case TokenTaken(token=token):
            words = "took a token: ", *parts(terms.describe_token(token)[-1])
        case Flipped() | Drew() | Took() | Passed():
            told = deed(event)[0]
            words = told[0].lower() + told[1:]
        case _:
            return None
    player = players[event.seat]
    return Row((player.icon, f" {player.name} ", *parts(words)))


def deed(event: Deed) -> list[str]:
    """From the fullest wording to the shortest."""
    match event:
        case Flipped(card=card):
            return [f"Flipped a card: the {card.name}", "Flipped a card"]
        case Drew(fronts=fronts):
            return [f"Drew {named(fronts)}", "Drew two"]
        case Took(faces=faces):
            return [f"Took {named(faces)}", "Took two"]
    return ["Passed"]


def named(faces: Sequence[Face]) -> str:
    return terms.tallied(("the " if isinstance(f, Card) else "") + terms.name_of(f) for f in faces)


def points_tooltip(position: TownwrightPosition, seat: int) -> Tooltip:
    """Where a player's points come from."""
    rows = [Row("Printed on buildings", str(sum(c.points for c in position.towns[seat].city)))]
    for cause, points in position.extras(seat).items():
        if isinstance(cause, TokenWorth):
            rows.append(Row(terms.describe_token(cause.token)[0], str(points)))
        elif isinstance(cause, Bonus) and points:
            label, note = terms.BONUSES[cause]
            rows.append(Row(f"{label}: {note.lower()}", str(points)))
    return Tooltip("Points so far", tuple(rows))
