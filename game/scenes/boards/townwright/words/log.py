"""The log's lines, the players' last deeds and the score sheet."""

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
from game.scenes.boards.townwright.views.faces import CardFace
from game.scenes.boards.townwright.words import terms
from game.scenes.play.parts.players import Player
from game.scenes.results.scene import Entry, Item, ScoreSheet
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Text, counted, parts

Deed = Flipped | Drew | Took | Passed

_MOST_TOKEN_ROWS = 4
"""With more, the score sheet sums the tokens in one row, so that it need not scroll."""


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


def score_sheet(position: TownwrightPosition) -> ScoreSheet:
    towns = position.towns
    extras = [position.extras(seat) for seat in range(len(towns))]
    items = []
    for kind, symbol, label, note in (
        ("producer", terms.POINTS, "Producers", "Buildings that make a resource"),
        ("landmark", terms.LANDMARK, "Landmarks", "Buildings for points alone"),
    ):
        cities = ([card.points for card in town.city if card.kind == kind] for town in towns)
        entries = [Entry(sum(city), f"{len(city)} built") for city in cities]
        items.append(Item((symbol, f" {label}"), note, entries))
    tokens = [[cause for cause in own if isinstance(cause, TokenWorth)] for own in extras]
    most = max(map(len, tokens))
    if most > _MOST_TOKEN_ROWS:
        worths = ([own[each] for each in held] for own, held in zip(extras, tokens, strict=True))
        entries = [Entry(sum(each), "+".join(map(str, each))) for each in worths]
        items.append(Item((terms.CIVIC, " Civic tokens"), "From civic buildings", entries))
    for index in range(most if most <= _MOST_TOKEN_ROWS else 0):
        entries = [
            Entry(own[held[index]], terms.describe_token(held[index].token)[-1])
            if index < len(held)
            else Entry(0)
            for own, held in zip(extras, tokens, strict=True)
        ]
        items.append(Item((terms.CIVIC, f" Token {index + 1}"), "From a civic building", entries))
    for bonus, (label, note) in terms.BONUSES.items():
        if any(own.get(bonus) for own in extras):
            items.append(Item(label, note, [Entry(own.get(bonus, 0)) for own in extras]))
    pieces = [CardFace(card, (58, 62)) for card in towns[position.winners()[0]].city]
    return ScoreSheet(items, _remark(position), pieces)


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


def _remark(position: TownwrightPosition) -> str:
    best, second, *_ = sorted(position.ranks(), reverse=True)
    if margin := best[0] - second[0]:
        return f"The finest town, by {counted(margin, 'point')}."
    if best != second:
        return f"Level on points, so the cards in hand decide: {best[1]} against {second[1]}."
    return "Level on points, and on cards in hand."
