"""The cards, the market and the towns, for someone who cannot see them."""

from collections.abc import Sequence

from game.rules.events import Event
from game.rules.position import Move
from game.rules.townwright import rival, scoring
from game.rules.townwright.cards import Card, Face, spelt
from game.rules.townwright.events import Flipped, Phase
from game.rules.townwright.market import CELLS, SIDE
from game.rules.townwright.moves import Choose, Flip, Take
from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright.choices import pair_of
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import previews, terms
from game.scenes.play.aloud import all_of, card_said, fact, one_of, said
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import either, separated

_WAYS = {
    -SIDE: in_context("where a neighbouring card lies", "above"),
    -1: in_context("where a neighbouring card lies", "to the left"),
    1: in_context("where a neighbouring card lies", "to the right"),
    SIDE: in_context("where a neighbouring card lies", "below"),
}


def market_card(table: TownwrightTable, draft: Draft, cell: int, face: Face) -> Text:
    """Return where a card lies, whether it can be had, and what it costs and gives."""
    advised = table.advice.moves[0] if table.advice else None
    hinted = isinstance(advised, Take) and cell in advised.cells
    return said(
        _located(cell, face),
        Message("Part of the marked move.") if hinted else None,
        _prospect(table, draft, cell) if table.is_asked(Phase.DRAFT) else None,
        *(row.words for row in terms.explain_face(face) if isinstance(face, Card)),
    )


def flip_handle(table: TownwrightTable, cell: int) -> Text:
    """Return the name of the button in a card's corner."""
    # Translators: {card} is like "Energy, row 1, column 2".
    return Message("Flip {card}", card=card_at(table, cell))


def card_at(table: TownwrightTable, cell: int) -> Text:
    """Return a card of the market, with its row and column."""
    return _located(cell, table.position.market.offers[cell].face)


def whereabouts(table: TownwrightTable, what: Move | Event) -> Text:
    """Return which cards or which token a move or an event means."""
    match what:
        case Take(cells):
            return said(*(card_at(table, cell) for cell in cells))
        case Flip():
            return card_at(table, what.cell)
        case Flipped():
            return _located(what.cell, what.card)
        case Choose(chosen):
            return token(chosen, None)
    return ""


def pile(table: TownwrightTable) -> Text:
    """Return the pile, with its top card."""
    top, left = table.shown.top, plural("{n} left", "{n} left", n=table.shown.pile)
    return said(
        fact(Message("The pile"), left),
        top and Message("Draw two: {card}, and one unseen.", card=terms.name_of(top)),
    )


def token(token: Token, worth: int | None) -> Text:
    """Return what a token scores for, and what that comes to now."""
    now = None if worth is None else Message("Worth {worth} now", worth=worth)
    return said(fact(terms.CIVIC.word, terms.describe_token(token)[0]), now)


def offered_token(table: TownwrightTable, offered: Token, worth: int, number: int) -> Text:
    """Return a token of the supply, and which of them it is."""
    return said(token(offered, worth), one_of(number, len(table.shown.supply)))


def own_side(table: TownwrightTable, draft: Draft) -> Text:
    """Return what putting the cards in one's town would do."""
    return said(Message("Your town"), card_said(previews.drop_tooltip(draft.purchase, table)))


def standing(table: TownwrightTable, seat: int) -> list[Text]:
    """Return a player's points, production, hand, buildings and tokens."""
    position = table.position
    town, scripted = position.towns[seat], position.is_rival(seat)
    lines = [
        said(terms.points(position.scores()[seat])),
        fact(
            Message("Produces in every turn"),
            spelt(town.permanent) if any(town.permanent) else Message("nothing"),
        ),
        fact(Message("Hand"), _counted(town.hand)),
        fact(Message("Buildings"), _counted(town.city)),
    ]
    return [*lines, *(token(t, None if scripted else scoring.worth(t, town)) for t in town.tokens)]


def market(table: TownwrightTable) -> list[Text]:
    """Return the market row by row, what can be afforded, the pile, and the tokens left."""
    position = table.position
    faces = position.market.faces() | position.unpaid
    rows = (CELLS[first : first + SIDE] for first in CELLS[::SIDE])
    lines = [
        fact(Message("Row {label}", label=number), separated(_priced(faces.get(c)) for c in row))
        for number, row in enumerate(rows, 1)
    ]
    if table.is_asked(Phase.DRAFT):
        buildings = [cell for cell in CELLS if isinstance(faces.get(cell), Card)]
        within_reach = [
            said(_located(cell, faces[cell]), _gifts(faces[cell]), _ways_to_take(cell, partners))
            for cell in buildings
            if (partners := table.choices.partners(cell))
        ]
        lines.append(
            fact(Message("Buildings that you can afford"), said(*within_reach) or all_of(()))
        )
    if position.rival_level is not None and position.to_move is not None:
        wanted = (_located(c, faces[c]) for c in rival.cells(position.round) if c in faces)
        lines.append(said(*(fact(Message("The Rival takes"), each) for each in wanted)))
    left = plural("{n} left", "{n} left", n=len(position.supply))
    return [*lines, pile(table), fact(Message("Civic tokens"), left)]


def _located(cell: int, face: Face) -> Message:
    row, column = divmod(cell, SIDE)
    return Message(
        "{card}, row {row}, column {column}",
        card=terms.name_of(face),
        row=row + 1,
        column=column + 1,
    )


def _priced(face: Face | None) -> Text:
    if isinstance(face, Card):
        return Message(
            "{building} (costs {resources})", building=face.name, resources=spelt(face.cost)
        )
    return terms.name_of(face) if face else in_context("a place in the market", "empty")


def _gifts(building: Face) -> Text:
    _cost, *gifts = terms.explain_face(building)
    return said(*(row.words for row in gifts))


def _counted(faces: Sequence[Face]) -> Text:
    return terms.tallied(map(terms.name_of, faces)) if faces else all_of(())


def _prospect(table: TownwrightTable, draft: Draft, cell: int) -> Text | None:
    first, position = draft.first, table.position
    if first is not None and cell in position.twist.neighbours[first]:
        pair = pair_of(first, cell)
        if pair not in table.choices.pairs:
            return draft.why_not(pair)
        other = terms.name_of(position.market.offers[first].face)
        return Message("Makes a pair with {card}.", card=other)
    if not (partners := table.choices.partners(cell)):
        return draft.why_unpaired(cell)
    if first is None and not isinstance(position.market.offers[cell].face, Card):
        return None
    return _ways_to_take(cell, partners)


def _ways_to_take(cell: int, partners: Sequence[int]) -> Text:
    ways = either(_WAYS[partner - cell] for partner in partners)
    # Translators: {ways} is like "above or to the left".
    return Message("You can take it with the card {ways}.", ways=ways)
