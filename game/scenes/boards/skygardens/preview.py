"""The cards that explain a space, a line or an action before it is made."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.rules.skygardens.city import City
from game.rules.skygardens.components import TOKENS, Public, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import NAMES, Space
from game.rules.skygardens.moves import Upgrade
from game.scenes.boards.skygardens import marks, wording
from game.scenes.boards.skygardens.faces import TileFace, tile_card
from game.scenes.boards.skygardens.options import Action, Activation, Outcome
from game.ui import theme
from game.ui.cards import Card, Row
from game.ui.text import Span

if TYPE_CHECKING:
    from game.scenes.boards.skygardens.scene import SkygardensBoard


def loan_notice(loans: int, city: City) -> str:
    due = wording.quantity(loans * city.price("repay").total, "cash")
    lost = wording.quantity(loans, "points")
    return f"You take {wording.quantity(loans, 'loans')}: at the end, repay {due} or lose {lost}."


def action_card(action: Action, outcome: Outcome, roomy: bool) -> Card:
    city, space = outcome.city, action.space
    rows = [wording.explain(event) for event in outcome.harvest.events]
    tile = city.tile_on(space)
    if isinstance(action, Upgrade):
        rows.append(Row("At the end, for being a skygarden", wording.amount("points", 1)))
    elif isinstance(tile, Public) and tile.when in wording.MOMENTS:
        rows.append(_present_worth(city, tile, space))
    rows = rows or [Row("It costs nothing.")]
    if loans := outcome.harvest.loans:
        rows.append(Row((Span(loan_notice(loans, city), theme.LOSS),)))
    if outcome.lines:
        rows.append(Row("Then activate" + " one of" * (len(outcome.lines) > 1), heading=True))
        rows += map(_line_row, outcome.lines)
    else:
        rows.append(Row("Both its lines are blocked, so nothing is activated.", heading=True))
    if not city.empty:
        rows.append(Row((Span("This fills your city, and ends the game.", theme.LOSS),)))
    if isinstance(action, Upgrade):
        tower = city.towers[space]
        picture = TileFace(tower, 96, garden=True) if roomy else None
        rows.insert(0, Row(wording.describe(tower.skygarden, "skygarden"), heading=True))
        return Card(f"If you upgrade this {wording.title(tower)}", tuple(rows), picture)
    return Card(f"If you build on {NAMES[space]}", tuple(rows))


def line_card(choice: Activation) -> Card:
    rows = [wording.explain(event) for event in choice.harvest.events]
    if choice.offers:
        rows.append(Row("You will be asked about effects that have a price.", heading=True))
    return Card(f"If you take {choice.line}", tuple(rows) or (Row("It yields nothing."),))


def space_card(board: "SkygardensBoard", space: Space) -> Card:
    city = board.shown.cities[board.viewed]
    tile = city.tile_on(space)
    claim = "For upgrading it" if tile else "For building here"
    tokens = [
        Row(claim, wording.amount(track, number))
        for track in TOKENS
        if (number := city.tokens.get((space, track)))
    ]
    if tile is None:
        return Card(f"Tokens on {NAMES[space]}", tuple(tokens))
    notes = []
    if isinstance(tile, Public) and tile.when in wording.MOMENTS:
        notes.append(_present_worth(city, tile, space))
    elif city.skygardens >> space & 1:
        notes.append(Row("This one is a skygarden. It scores 1 more at the end.", heading=True))
    elif isinstance(tile, Tower):
        total = city.total(tile.skygarden, space)
        notes.append(Row("If it were upgraded now", wording.amount(tile.skygarden.track, total)))
        notes += tokens
        notes.append(Row("Price of that", wording.amount("cash", -city.price("upgrade").total)))
        if board.is_asked(Phase.ACTION):
            notes.append(Row(board.objection(Upgrade(space)) or "Click to upgrade.", heading=True))
    card = tile_card(tile, *notes)
    return card if board.places.roomy else replace(card, picture=None)


def _present_worth(city: City, public: Public, space: Space) -> Row:
    worth = wording.amount(public.effect.track, city.total(public.effect, space))
    return Row(f"{wording.MOMENTS[public.when]}, as the city stands", worth)


def _line_row(choice: Activation) -> Row:
    name = str(choice.line).capitalize()
    words = f"{name}, and an effect to pay for" if choice.offers else name
    return Row(words, marks.gains_words(choice.harvest.gains) or wording.amount("cash", 0))
