"""The cards that explain a space, a line or an action before it is made."""

from dataclasses import replace

from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tower
from game.rules.skygardens.events import Borrowing, Laid, Phase, Price
from game.rules.skygardens.grid import Space, area
from game.rules.skygardens.moves import Upgrade
from game.scenes.boards.skygardens.choices import Action, Activation, Gain, Outcome, upgrade_harvest
from game.scenes.boards.skygardens.shown import tokens_on
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.faces import GAP, TileFace, tile_tooltip
from game.scenes.boards.skygardens.words import effects, terms
from game.scenes.boards.skygardens.words.gains import gain_words, gains_words
from game.ui.draw import theme
from game.ui.text.glyphs import WARNING
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, plural


def loan_notice(loans: int, city: City) -> Message:
    """Return what some new loans will cost in the end."""
    due = terms.quantity(city.repayment(loans), "cash")
    lost = terms.quantity(loans, "points")
    return plural(
        "You take {n} loan: at the end, repay {due} or lose {lost}.",
        "You take {n} loans: at the end, repay {due} or lose {lost}.",
        n=loans,
        due=due,
        lost=lost,
    )


def action_tooltip(action: Action, outcome: Outcome, roomy: bool) -> Tooltip:
    """Return what building or upgrading would bring, and the lines that follow."""
    city, space = outcome.city, action.space
    rows = [terms.explain(event) for event in outcome.harvest.events]
    tile = city.tile_on(space)
    if isinstance(action, Upgrade):
        rows.append(Row(Message("At the end, for being a skygarden"), terms.amount("points", 1)))
    elif isinstance(tile, Public) and tile.when in terms.MOMENTS:
        rows.append(_present_worth(city, tile, space))
    rows = rows or [Row(Message("It costs nothing."))]
    if not isinstance(action, Upgrade):
        filled = Message("At the end, for one empty space fewer")
        rows.append(Row(filled, terms.amount("points", 1)))
    rows += _crowding(action, city)
    if loans := outcome.harvest.loans:
        rows.append(Row((Span(loan_notice(loans, city), theme.LOSS),)))
    if outcome.lines:
        rows.append(
            Row(
                Message("Then activate one of") if outcome.lines[1:] else Message("Then activate"),
                heading=True,
            )
        )
        rows += map(_line_row, outcome.lines)
    else:
        warning = Message(
            "Its row and column are both blocked: you activate nothing, and your turn ends."
        )
        rows.insert(0, Row((Span(warning, theme.LOSS),), (WARNING,)))
    if not city.empty:
        rows.append(Row((Span(Message("This fills your city, and ends the game."), theme.LOSS),)))
    elif not city.room:
        ending = Message("This is building number {limit}, which ends the game.", limit=city.limit)
        rows.append(Row((Span(ending, theme.LOSS),)))
    if isinstance(action, Upgrade):
        tower = city.towers[space]
        picture = TileFace(tower, 76, garden=True) if roomy else None
        rows.insert(0, Row(effects.describe(tower.skygarden, "skygarden"), heading=True))
        return Tooltip(
            Message("If you upgrade this {tile}", tile=terms.title(tower)), tuple(rows), picture
        )
    return Tooltip(Message("If you build here"), tuple(rows))


def _crowding(action: Action, after: City) -> list[Row]:
    """Where gardens must stand apart, a warning of the upgrades that an action rules out."""
    warning = None
    if isinstance(action, Upgrade):
        if beside := after.skyscrapers & after.crowded & area("next", action.space):
            warning = plural(
                "The skyscraper next to it can then never be upgraded.",
                "The {n} skyscrapers next to it can then never be upgraded.",
                n=beside.bit_count(),
            )
    elif isinstance(action.tile, Tower) and after.is_crowded(action.space):
        warning = Message("Next to a skygarden, it can never be upgraded.")
    return [Row((Span(warning, theme.LOSS),))] if warning else []


def line_tooltip(choice: Activation) -> Tooltip:
    """Return what a line would yield."""
    rows = [terms.explain(event) for event in choice.harvest.events]
    if choice.offers:
        rows.append(
            Row(Message("You will be asked about effects that have a price."), heading=True)
        )
    return Tooltip(
        Message("If you take {line}", line=choice.line.name),
        tuple(rows) or (Row(Message("It yields nothing.")),),
    )


def space_tooltip(table: SkygardensTable, space: Space) -> Tooltip:
    """Return what lies on a space of the city on show."""
    city = table.shown.cities[table.viewed]
    tile = city.tile_on(space)
    if tile is None:
        tokens = [
            Row(Message("For building here"), terms.amount(track, number))
            for track, number in tokens_on(city, space).items()
        ]
        return Tooltip(Message("Tokens on this space"), tuple(tokens))
    notes = []
    if isinstance(tile, Public) and tile.when in terms.MOMENTS:
        notes.append(_present_worth(city, tile, space))
    elif city.skygardens >> space & 1:
        notes.append(
            Row(Message("This one is a skygarden. It scores 1 more at the end."), heading=True)
        )
    elif city.is_crowded(space):
        notes += (
            GAP,
            Row(Message("It cannot be upgraded: a skygarden is next to it."), heading=True),
        )
    elif isinstance(tile, Tower):
        notes += GAP, *_upgrade_rows(table, space)
        if table.is_asked(Phase.ACTION):
            notes.append(
                Row(table.objection(Upgrade(space)) or Message("Click to upgrade."), heading=True)
            )
    card = tile_tooltip(tile, *notes)
    if table.layout.roomy:
        return card
    return replace(card, rows=tuple(row for row in card.rows if row != GAP), picture=None)


def _upgrade_rows(table: SkygardensTable, space: Space) -> list[Row]:
    """What an upgrade would bring in all, its parts, and its price."""
    harvest = upgrade_harvest(table.shown, table.viewed, space)
    total = gains_words(harvest.gains) or (Message("nothing"),)
    rows = [Row((Span(Message("Upgrading now brings {gains}", gains=total)),))]
    rows += (
        terms.explain(event)
        for event in harvest.events
        if isinstance(event, Laid) or not isinstance(event.cause, Price | Borrowing)
    )
    price = table.shown.cities[table.viewed].price("upgrade").total
    if not price:
        return [*rows, Row(Message("It is free, and adds 1 point at the end."))]
    return [
        *rows,
        Row(
            plural(
                "It costs {n} Ecoin, and adds 1 point at the end.",
                "It costs {n} Ecoins, and adds 1 point at the end.",
                n=price,
            )
        ),
    ]


def _present_worth(city: City, public: Public, space: Space) -> Row:
    effect = public.effect
    worth = Gain(effect.track, city.total(effect, space), laid=effect.verb == "put")
    moment = terms.MOMENTS[public.when]
    words = Message("{moment}, as the city stands", moment=moment)
    if worth.laid:
        words = Message(
            "{moment}, as the city stands: put on spaces, to claim later", moment=moment
        )
    return Row(words, gain_words(worth))


def _line_row(choice: Activation) -> Row:
    name = choice.line.title
    words = Message("{line}, and an effect to pay for", line=name) if choice.offers else name
    return Row(words, gains_words(choice.harvest.gains) or terms.amount("cash", 0))
