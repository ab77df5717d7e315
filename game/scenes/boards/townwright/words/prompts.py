"""What the strip along the bottom asks of a person, in each part of a turn."""

from collections.abc import Sequence
from functools import partial

from game.rules.position import Move
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw, Flip, Take
from game.scenes.boards.townwright.choices import Purchase
from game.scenes.boards.townwright.draft import Cell, Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import previews, spoken, terms
from game.scenes.play.actions import Actions
from game.scenes.play.aloud import PRESS_ENTER, picked_up, rows_said
from game.scenes.play.words import Prompt
from game.ui.access.controls import Action
from game.words.message import Message, Text, plural
from game.words.phrases import sentences


def ask(table: TownwrightTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    """Return what the person with this name should do."""
    position = table.position
    put_back = Message("Put back"), draft.clear
    if position.phase is Phase.TOKEN:
        more = position.tokens_owed > 1
        details: list[Text] = [Message("It scores at the end.")]
        if table.turns_left() > 1:
            details.insert(
                0, Message("It scores at the end of the game, so it can grow as your town does.")
            )
        peek = (
            Message("See the tokens") if draft.peeking else Message("See the market"),
            draft.toggle_peek,
        )
        title = (
            Message("{name}, choose two tokens", name=name)
            if more
            else Message("{name}, choose a token", name=name)
        )
        return Prompt(title, details, None, peek)
    if purchase := draft.purchase:
        aloud = partial(_purchase_aloud, table, purchase)
        if purchase.cells is None:
            pay = _confirming(table, draft, Message("Pay"), purchase.moves)
            undo = (Message("Put back"), actions.undo) if table.can_put_back() else None
            return Prompt(
                Message("{name}, pay like this?", name=name),
                payment(purchase),
                pay,
                undo,
                aloud=aloud,
            )
        if any(table.is_away(Cell(cell)) for cell in purchase.cells):
            return Prompt(Message("{name}, drop them on your town", name=name), payment(purchase))
        if draft.choice != Take(purchase.cells):
            title = Message("{name}, click to make this pair", name=name)
            return Prompt(title, payment(purchase), idle=True, aloud=str)
        take = _confirming(table, draft, Message("Take both"), purchase.moves)
        return Prompt(
            Message("{name}, take these two?", name=name),
            payment(purchase),
            take,
            put_back,
            aloud=aloud,
        )
    if isinstance(draft.aim, Draw):
        draw = _confirming(table, draft, Message("Draw two"), [draft.aim])
        details = [
            Message("The top card and the one under it go to your hand."),
            Message("Both go to your hand."),
        ]
        return Prompt(Message("{name}, draw two cards?", name=name), details, draw, put_back)
    if isinstance(draft.aim, Flip):
        final = Message("That is final.") if table.strict_undo else None
        details = [
            sentences(
                Message("It turns into a building that anyone may take. Then you pick your two."),
                final,
            ),
            sentences(Message("It turns into a building."), final),
        ]
        leave = Message("Leave it"), draft.clear
        return Prompt(
            Message("{name}, flip this card?", name=name),
            details,
            (Message("Flip it"), draft.confirm),
            leave,
        )
    if draft.first is not None:
        details = [
            Message("Click a lit neighbour, to make a pair."),
            Message("Click a lit one."),
        ]
        if table.is_away(Cell(draft.first)):
            details = [
                Message("Drop it on a lit neighbour, to make a pair."),
                Message("Drop it on a lit one."),
            ]
        title = Message("{name}, pick a card next to it", name=name)
        held = picked_up(spoken.card_at(table, draft.first))
        how = Message("Go to a neighbouring card with an arrow key, and press Enter.")
        flip = (
            Message("Or press Tab to flip this one.") if draft.first in table.choices.flips else ""
        )
        return Prompt(title, details, None, put_back, aloud=partial(sentences, held, how, flip))
    return _opening(table, name)


def _confirming(
    table: TownwrightTable, draft: Draft, label: Message, moves: Sequence[Move]
) -> tuple[Text, Action]:
    """With strict undo, the button that confirms a turn is its End turn."""
    final = table.strict_undo and table.preview(moves).reveals
    return Message("End turn") if final else label, draft.confirm


def _opening(table: TownwrightTable, name: str) -> Prompt:
    """Before anything has been touched."""
    taught = table.advice if table.directed else None
    match taught and taught.moves[0]:
        case Draw():
            return Prompt(
                Message("{name}, draw two cards", name=name),
                [Message("Drag the pile to your hand, or click it.")],
                aloud=lambda: PRESS_ENTER,
            )
        case Flip():
            return Prompt(
                Message("{name}, flip a card", name=name),
                [Message("Click the arrows in its corner.")],
                aloud=lambda: PRESS_ENTER,
            )
    last = table.turns_left() == 1
    title = (
        Message("{name}, this is your last turn", name=name)
        if last
        else Message("{name}, pick two cards side by side", name=name)
    )
    basics = Message("Click a card, then a neighbour. Or draw two from the pile.")
    if table.position.twist.rows_only:
        basics = Message("Click a card, then its neighbour in the row. Or draw two from the pile.")
    if not table.position.market.pile:
        basics = Message("Click a card, then a neighbour.")
    flips: list[Text] = [Message("You may flip one card first.")]
    if not table.position.twist.flipping:
        flips = []
    elif not table.choices.flips:
        full = Message("To be flipped, a card needs a row or column with no building.")
        flips = [] if table.position.flipped else [full, Message("No card can be flipped.")]
    if table.position.rival_level is not None:
        rival = Message("Then the Rival takes the marked two.")
        flips = [*(sentences(rival, flip) for flip in flips), rival]
    keys = Message(
        "Arrows move over the market, and Enter picks a card. From the first card, Shift+Tab goes "
        "to the pile."
    )
    details = [*(sentences(basics, flip) for flip in flips), basics]
    may_flip = flips[:1] if table.choices.flips else []
    return Prompt(title, details, aloud=partial(sentences, keys, *may_flip))


def _purchase_aloud(table: TownwrightTable, purchase: Purchase) -> Text:
    other_ways = Message("To pay another way, press Enter on a card of your hand.")
    preview = rows_said(previews.purchase_tooltip(purchase, table).rows)
    return sentences(preview, other_ways if purchase.ways[1:] else None)


def payment(purchase: Purchase) -> list[Text]:
    """Return who pays for what, from the fullest wording to the shortest."""
    if not purchase.buildings:
        return [
            Message("Both go to your hand, to pay for buildings later."),
            Message("Both go to your hand."),
        ]
    paid = (
        Message("Both buildings are paid by {payers}: {icons}")
        if purchase.buildings[1:]
        else Message("The {building} is paid by {payers}: {icons}")
    )
    paid = paid.given(building=purchase.buildings[0].name)
    producers = [card.name for card in purchase.producers]
    if not purchase.spent:
        own = terms.tallied(producers)
        whole = (
            Message("Both buildings are paid by your {producers}.", producers=own)
            if purchase.buildings[1:]
            else Message(
                "The {building} is paid by your {producers}.",
                building=purchase.buildings[0].name,
                producers=own,
            )
        )
        return [
            sentences(whole, Message("You spend no cards.")),
            Message("Your town pays for it all."),
        ]
    icons, count = terms.icons_on(*purchase.spent), len(purchase.spent)
    payers, briefly = _cards_spent(purchase), terms.cards(count)
    if producers:
        payers = Message(
            "your {producers}, and {cards}", producers=terms.tallied(producers), cards=payers
        )
        briefly = plural("your town and {n} card", "your town and {n} cards", n=count)
    return [
        paid.given(payers=payers, icons=icons),
        paid.given(payers=briefly, icons=icons),
        Message("Paid by {payers}: {icons}", payers=briefly, icons=icons),
        plural("You spend {n} card.", "You spend {n} cards.", n=count),
    ]


def _cards_spent(purchase: Purchase) -> Message:
    front, *more = purchase.spent
    if more:
        return plural("{n} card from your hand", "{n} cards from your hand", n=len(purchase.spent))
    if front in purchase.town.hand:
        return Message("your {card} card", card=terms.name_of(front))
    return Message("the {card} card that you are taking", card=terms.name_of(front))
