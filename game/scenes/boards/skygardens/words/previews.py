"""The cards that explain a space, a line or an action before it is made."""

from dataclasses import replace

from game.rules.skygardens.city import City
from game.rules.skygardens.components import TOKENS, Public, Tower
from game.rules.skygardens.events import Borrowing, Laid, Phase, Price
from game.rules.skygardens.grid import NAMES, Space
from game.rules.skygardens.moves import Upgrade
from game.scenes.boards.skygardens.choices import Action, Activation, Gain, Outcome, upgrade_harvest
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import badges
from game.scenes.boards.skygardens.views.faces import GAP, TileFace, tile_tooltip
from game.scenes.boards.skygardens.words import terms
from game.ui.draw import theme
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Icon, Span


def loan_notice(loans: int, city: City) -> str:
    due = terms.quantity(city.repayment(loans), "cash")
    lost = terms.quantity(loans, "points")
    return f"You take {terms.quantity(loans, 'loans')}: at the end, repay {due} or lose {lost}."


def action_tooltip(action: Action, outcome: Outcome, roomy: bool) -> Tooltip:
    city, space = outcome.city, action.space
    rows = [terms.explain(event) for event in outcome.harvest.events]
    tile = city.tile_on(space)
    if isinstance(action, Upgrade):
        rows.append(Row("At the end, for being a skygarden", terms.amount("points", 1)))
    elif isinstance(tile, Public) and tile.when in terms.MOMENTS:
        rows.append(_present_worth(city, tile, space))
    rows = rows or [Row("It costs nothing.")]
    if loans := outcome.harvest.loans:
        rows.append(Row((Span(loan_notice(loans, city), theme.LOSS),)))
    if outcome.lines:
        rows.append(Row("Then activate" + " one of" * (len(outcome.lines) > 1), heading=True))
        rows += map(_line_row, outcome.lines)
    else:
        warning = "Its row and column are both blocked: you activate nothing, and your turn ends."
        rows.insert(0, Row((Span(warning, theme.LOSS),), (Icon("icons/warning"),)))
    if not city.empty:
        rows.append(Row((Span("This fills your city, and ends the game.", theme.LOSS),)))
    if isinstance(action, Upgrade):
        tower = city.towers[space]
        picture = TileFace(tower, 96, garden=True) if roomy else None
        rows.insert(0, Row(terms.describe(tower.skygarden, "skygarden"), heading=True))
        return Tooltip(f"If you upgrade this {terms.title(tower)}", tuple(rows), picture)
    return Tooltip(f"If you build on {NAMES[space]}", tuple(rows))


def line_tooltip(choice: Activation) -> Tooltip:
    rows = [terms.explain(event) for event in choice.harvest.events]
    if choice.offers:
        rows.append(Row("You will be asked about effects that have a price.", heading=True))
    return Tooltip(f"If you take {choice.line}", tuple(rows) or (Row("It yields nothing."),))


def space_tooltip(table: SkygardensTable, space: Space) -> Tooltip:
    city = table.shown.cities[table.viewed]
    tile = city.tile_on(space)
    if tile is None:
        tokens = [
            Row("For building here", terms.amount(track, number))
            for track in TOKENS
            if (number := city.tokens.get((space, track)))
        ]
        return Tooltip(f"Tokens on {NAMES[space]}", tuple(tokens))
    notes = []
    if isinstance(tile, Public) and tile.when in terms.MOMENTS:
        notes.append(_present_worth(city, tile, space))
    elif city.skygardens >> space & 1:
        notes.append(Row("This one is a skygarden. It scores 1 more at the end.", heading=True))
    elif isinstance(tile, Tower):
        notes += GAP, *_upgrade_rows(table, space)
        if table.is_asked(Phase.ACTION):
            notes.append(Row(table.objection(Upgrade(space)) or "Click to upgrade.", heading=True))
    card = tile_tooltip(tile, *notes)
    if table.layout.roomy:
        return card
    return replace(card, rows=tuple(row for row in card.rows if row != GAP), picture=None)


def _upgrade_rows(table: SkygardensTable, space: Space) -> list[Row]:
    """What an upgrade would bring in all, its parts, and its price."""
    harvest = upgrade_harvest(table.shown, table.viewed, space)
    total = badges.gains_words(harvest.gains) or ("nothing",)
    rows = [Row((Span("Upgrading now brings "), *total))]
    rows += (
        terms.explain(event)
        for event in harvest.events
        if isinstance(event, Laid) or not isinstance(event.cause, Price | Borrowing)
    )
    price = table.shown.cities[table.viewed].price("upgrade").total
    cost = f"costs {terms.quantity(price, 'cash')}" if price else "is free"
    return [*rows, Row(f"It {cost}, and adds 1 point at the end.")]


def _present_worth(city: City, public: Public, space: Space) -> Row:
    effect = public.effect
    worth = Gain(effect.track, city.total(effect, space), laid=effect.verb == "put")
    words = f"{terms.MOMENTS[public.when]}, as the city stands"
    return Row(words + ": put on spaces, to claim later" * worth.laid, badges.gain_words(worth))


def _line_row(choice: Activation) -> Row:
    name = str(choice.line).capitalize()
    words = f"{name}, and an effect to pay for" if choice.offers else name
    return Row(words, badges.gains_words(choice.harvest.gains) or terms.amount("cash", 0))
