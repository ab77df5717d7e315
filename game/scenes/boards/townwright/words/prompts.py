"""What the strip along the bottom asks of a person, in each part of a turn."""

from collections.abc import Sequence

from game.rules.position import Move
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw, Flip, Take
from game.scenes.boards.townwright.choices import Purchase
from game.scenes.boards.townwright.draft import Cell, Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.words import Prompt
from game.ui.access.controls import Action
from game.ui.text.typography import Text, counted


def ask(table: TownwrightTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    position = table.position
    put_back = "Put back", draft.clear
    if position.phase is Phase.TOKEN:
        more = position.tokens_owed > 1
        details: list[Text] = ["It scores at the end."]
        if table.turns_left() > 1:
            details.insert(0, "It scores at the end of the game, so it can grow as your city does.")
        peek = "See the tokens" if draft.peeking else "See the market", draft.toggle_peek
        return Prompt(f"{name}, choose {'two tokens' if more else 'a token'}", details, None, peek)
    if purchase := draft.purchase:
        if purchase.cells is None:
            pay = _confirming(table, draft, "Pay", purchase.moves)
            undo = ("Put back", actions.undo) if table.can_put_back() else None
            return Prompt(f"{name}, pay like this?", payment(purchase), pay, undo)
        if any(table.is_away(Cell(cell)) for cell in purchase.cells):
            return Prompt(f"{name}, drop them on your city", payment(purchase))
        if draft.choice != Take(purchase.cells):
            return Prompt(f"{name}, click to make this pair", payment(purchase))
        take = _confirming(table, draft, "Take both", purchase.moves)
        return Prompt(f"{name}, take these two?", payment(purchase), take, put_back)
    if isinstance(draft.aim, Draw):
        draw = _confirming(table, draft, "Draw two", [draft.aim])
        details = ["The top card and the one under it go to your hand.", "Both go to your hand."]
        return Prompt(f"{name}, draw two cards?", details, draw, put_back)
    if isinstance(draft.aim, Flip):
        final = " That is final." if table.strict_undo else ""
        details = [
            f"It turns into a building that anyone may take. Then you pick your two.{final}",
            f"It turns into a building.{final}",
        ]
        leave = "Leave it", draft.clear
        return Prompt(f"{name}, flip this card?", details, ("Flip it", draft.confirm), leave)
    if draft.first is not None:
        details = ["Click a lit neighbour. Or drag that one to your city.", "Click a lit one."]
        if table.is_away(Cell(draft.first)):
            details = ["Drop it on a lit neighbour, to make a pair.", "Drop it on a lit one."]
        return Prompt(f"{name}, pick a card next to it", details, None, put_back)
    return _opening(table, name)


def _confirming(
    table: TownwrightTable, draft: Draft, label: str, moves: Sequence[Move]
) -> tuple[str, Action]:
    """With strict undo, the button that confirms a turn is its End turn."""
    final = table.strict_undo and table.preview(moves).reveals
    return "End turn" if final else label, draft.confirm


def _opening(table: TownwrightTable, name: str) -> Prompt:
    """Before anything has been touched."""
    taught = table.advice if table.directed else None
    match taught and taught.moves[0]:
        case Draw():
            return Prompt(f"{name}, draw two cards", ["Drag the pile to your hand, or click it."])
        case Flip():
            return Prompt(f"{name}, flip a card", ["Click the arrows in its corner."])
    last = table.turns_left() == 1
    title = f"{name}, {'this is your last turn' if last else 'pick two cards side by side'}"
    basics = "Click a card, then a neighbour. Or draw two from the pile."
    if not table.position.market.pile:
        basics = "Click a card, then a neighbour."
    flips = [" You may flip one card first."]
    if not table.choices.flips:
        full = " No card flips: each has a building in both its row and its column."
        flips = [] if table.position.flipped else [full, " No card can be flipped."]
    return Prompt(title, [*(basics + flip for flip in flips), basics])


def payment(purchase: Purchase) -> list[Text]:
    """Who pays for what, from the fullest wording to the shortest."""
    if not purchase.buildings:
        return ["Both go to your hand, to pay for buildings later.", "Both go to your hand."]
    first, *second = purchase.buildings
    paid = "Both buildings are paid by" if second else f"The {first.name} is paid by"
    own = f"your {terms.tallied(c.name for c in purchase.producers)}" if purchase.producers else ""
    if not purchase.spent:
        return [f"{paid} {own}. You spend no cards.", "Your city pays for it all."]
    icons, cards = terms.icons_on(*purchase.spent), counted(len(purchase.spent), "card")
    if len(purchase.spent) == 1:
        front = purchase.spent[0]
        name = f"{terms.name_of(front)} card"
        named = f"your {name}" if front in purchase.town.hand else f"the {name} that you are taking"
    else:
        named = f"{cards} from your hand"
    briefly = f"your city and {cards}" if own else cards
    return [
        (f"{paid} {f'{own}, and {named}' if own else named}: ", *icons),
        (f"{paid} {briefly}: ", *icons),
        (f"Paid by {briefly}: ", *icons),
        f"You spend {cards}.",
    ]
