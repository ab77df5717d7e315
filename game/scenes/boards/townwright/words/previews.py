"""The cards that explain a move before it is made."""

from itertools import groupby, takewhile

from game.rules.events import Change
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import Front
from game.rules.townwright.events import Took
from game.scenes.boards.townwright.choices import Purchase
from game.scenes.boards.townwright.words import terms
from game.scenes.play.state import TableState
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import counted


def purchase_tooltip(purchase: Purchase, table: TableState[TownwrightPosition]) -> Tooltip:
    """Each gain and loss, with its cause."""
    fronts = [face for face in purchase.faces if isinstance(face, Front)]
    rows = [Row(f"{terms.name_of(f)}, for your hand", terms.icons_on(f)) for f in fronts]
    seat = table.position.to_move
    events = table.preview(purchase.moves).events
    own = takewhile(lambda event: not isinstance(event, Took) or event.seat == seat, events)
    rows += [terms.explain_change(event) for event in own if isinstance(event, Change)]
    civic = [card for card in purchase.buildings if card.kind == "civic"]
    for index, card in enumerate(civic):
        prize = (
            "a token of your choice" if index < len(table.position.supply) else "no token is left"
        )
        rows.append(Row(f"{card.name}: {prize}", (terms.CIVIC,)))
    if purchase.buildings:
        rows.append(Row("You pay with", heading=True))
    for emblem, alike in groupby(purchase.producers, terms.emblem_of):
        names = [card.name for card in alike]
        rows.append(Row(f"Your {terms.tallied(names)}", (emblem,) * len(names)))
    for front in dict.fromkeys(purchase.spent):
        spent = counted(purchase.spent.count(front), f"{terms.name_of(front)} card")
        rows.append(Row(spent, terms.icons_on(front)))
    return Tooltip("If you take these", tuple(rows))


def pile_tooltip(top: Front | None) -> Tooltip:
    if top is None:
        return Tooltip("The pile", (Row("It is empty, so this is the last turn of the game."),))
    rows = (
        Row(f"{terms.name_of(top)}, the top card", terms.icons_on(top)),
        Row("The card under it, unseen", (terms.CARD,)),
        Row("Both go to your hand, and your turn ends.", heading=True),
    )
    return Tooltip("If you draw", rows)
