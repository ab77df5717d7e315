"""The cards that explain a move before it is made."""

from itertools import groupby, takewhile

from game.rules.events import Change
from game.rules.townwright.cards import Front
from game.rules.townwright.events import Took
from game.scenes.boards.townwright.choices import Purchase
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import terms
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, plural


def drop_tooltip(purchase: Purchase | None, table: TownwrightTable) -> Tooltip:
    """Return what putting cards in one's town would do: a pair, or else two from the pile."""
    return purchase_tooltip(purchase, table) if purchase else pile_tooltip(table.shown.top)


def purchase_tooltip(purchase: Purchase, table: TownwrightTable) -> Tooltip:
    """Return each gain and loss of a purchase, with its cause."""
    fronts = [face for face in purchase.faces if isinstance(face, Front)]
    rows = [
        Row(Message("{card}, for your hand", card=terms.name_of(f)), _silent(f)) for f in fronts
    ]
    seat = table.position.to_move
    events = table.preview(purchase.moves).events
    own = takewhile(lambda event: not isinstance(event, Took) or event.seat == seat, events)
    rows += [terms.explain_change(event) for event in own if isinstance(event, Change)]
    civic = [card for card in purchase.buildings if card.kind == "civic"]
    for index, card in enumerate(civic):
        earns = index < len(table.position.supply)
        prize = (
            Message("{building}: a token of your choice", building=card.name)
            if earns
            else Message("{building}: no token is left", building=card.name)
        )
        rows.append(Row(prize, (terms.CIVIC.silent,)))
    if purchase.buildings:
        rows.append(Row(Message("You pay with"), heading=True))
    for emblem, alike in groupby(purchase.producers, terms.emblem_of):
        names = [card.name for card in alike]
        rows.append(
            Row(
                Message("Your {buildings}", buildings=terms.tallied(names)),
                (emblem.silent,) * len(names),
            )
        )
    for front in dict.fromkeys(purchase.spent):
        spent = plural(
            "{n} {card} card",
            "{n} {card} cards",
            n=purchase.spent.count(front),
            card=terms.name_of(front),
        )
        rows.append(Row(spent, _silent(front) * purchase.spent.count(front)))
    return Tooltip(Message("If you take these"), tuple(rows))


def pile_tooltip(top: Front | None) -> Tooltip:
    """Return what drawing would bring."""
    if top is None:
        return Tooltip(
            Message("The pile"),
            (Row(Message("It is empty, so this is the last turn of the game.")),),
        )
    rows = (
        Row(Message("{card}, the top card", card=terms.name_of(top)), _silent(top)),
        Row(Message("The card under it, unseen"), (terms.CARD.silent,)),
        Row(Message("Both go to your hand, and your turn ends."), heading=True),
    )
    return Tooltip(Message("If you draw"), rows)


def _silent(front: Front) -> tuple[Icon, ...]:
    return tuple(icon.silent for icon in terms.icons_on(front))
