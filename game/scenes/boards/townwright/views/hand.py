"""A player's hand, with the payment marked on it."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.townwright.cards import Front, Hand
from game.rules.townwright.events import Phase
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.deferred import Deferred
from game.scenes.boards.townwright.views.faces import CardFace, corner_of, face_tooltip
from game.scenes.boards.townwright.views.tilted import Tilted
from game.scenes.boards.townwright.words import terms
from game.scenes.play.aloud import said
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plural

_HEADING = 22
_HEADING_STYLE = styles.BADGE.sized(13)
_NARROWEST_CARD = 50
"""If cards would be narrower than this, like cards are stacked."""

_NAMED_CARD = 80
"""A card this wide has room for its name."""
_WIDEST_TILT = 6


class Stack(NamedTuple):
    """One card, or all of a kind."""

    front: Front
    cards: int
    spent: int
    new: bool


def draw_hand(canvas: Canvas, table: TownwrightTable, draft: Draft) -> None:
    """Draw the hand of the player on show."""
    held, room = table.shown.towns[table.viewed].hand, _under_the_heading(table.layout.hand)
    hand, spent = _with_purchase(table, draft)
    words, label = _heading(canvas, table, draft)
    canvas.panel(label, theme.INK, radius=_HEADING)
    canvas.text(words, label.center, _HEADING_STYLE, "centre")
    for index, (stack, slot, card) in enumerate(_laid_out(room, hand, held, spent)):
        control = Control(
            ("hand", index),
            slot,
            Role.PIECE,
            terms.name_of(stack.front),
            tip=partial(face_tooltip, stack.front),
            group=_titles(table)[0],
            in_full=partial(_describe, stack, paying=bool(spent)),
        )
        if table.viewed == table.deciding and not table.is_asked(Phase.TOKEN):
            control.on_tap = control.on_pull = draft.explain_paying
        if spent and not table.held_back:
            more = stack.spent < stack.cards
            cycling = stack.cards > 1
            control.on_click = partial(draft.pay_with, stack.front, more, cycling)
            control.tip, control.chosen = None, stack.spent > 0
        canvas.add(control)
        _draw_stack(canvas, stack, slot, card)


def extent_of(table: TownwrightTable, draft: Draft) -> FRect:
    """Return what the hand on show covers, with its heading."""
    hand, _ = _with_purchase(table, draft)
    _, label = _heading(Canvas(1, 1, table.scale), table, draft)
    return label.union(place_of(hand, table.layout.hand)) if hand else label


def _with_purchase(table: TownwrightTable, draft: Draft) -> tuple[Hand, Hand]:
    """The hand on show with any cards that are being taken, and those of it that would be spent."""
    if table.viewed == table.person and (purchase := draft.purchase):
        return purchase.bill.hand, purchase.spent
    return table.shown.towns[table.viewed].hand, ()


def _titles(table: TownwrightTable) -> list[Text]:
    return table.titles(Message("Your hand"), Message("{name}’s hand"), Message("Hand"))


def _heading(canvas: Canvas, table: TownwrightTable, draft: Draft) -> tuple[Text, FRect]:
    """Its words and its place: over the cards, or where they would lie if there are none."""
    (hand, spent), place = _with_purchase(table, draft), table.layout.hand
    note = terms.cards(len(hand))
    if spent and (purchase := draft.purchase) and len(purchase.ways) > 1:
        roomy = place.w > 340
        note = Message("Click a card to pay another way") if roomy else Message("Click to swap")
    wordings = [Message("{label} · {note}", label=title, note=note) for title in _titles(table)]
    words = canvas.first_fitting(wordings, _HEADING_STYLE, place.w - 20)
    top = place.top if hand else place.bottom - _HEADING
    return words, FRect(place.x, top, canvas.measure(words, _HEADING_STYLE) + 20, _HEADING - 1)


def _under_the_heading(place: FRect) -> FRect:
    return rects.cut_top(place, _HEADING)[1]


def _describe(stack: Stack, paying: bool) -> Text:
    name = terms.tallied([terms.name_of(stack.front)] * stack.cards)
    spent = plural("You spend {n} card.", "You spend {n} cards.", n=stack.spent)
    return said(name, spent if paying and stack.spent else None)


def place_of(hand: Hand, place: FRect) -> FRect:
    """Return the part of its place that a hand fills. An empty one is where its first card goes."""
    room = _under_the_heading(place)
    first, *others = _slots(room, len(set(hand) if _is_stacked(hand, room) else hand) or 1)
    return first.unionall(others)


def _is_stacked(hand: Hand, room: FRect) -> bool:
    return len(hand) * _NARROWEST_CARD > room.w


def faces_of(hand: Hand, place: FRect, spent: Hand = ()) -> Iterator[Tilted]:
    """Yield the cards as `draw_hand` will show them."""
    room = _under_the_heading(place)
    return (card for _, _, card in _laid_out(room, hand, hand, spent))


def _laid_out(
    room: FRect, hand: Hand, held: Hand, spent: Hand
) -> Iterator[tuple[Stack, FRect, Tilted]]:
    stacked = _is_stacked(hand, room)
    stacks = _stacks(hand, held, spent, stacked)
    for index, (stack, slot) in enumerate(zip(stacks, _slots(room, len(stacks)), strict=True)):
        width, height = slot.w - (4 if slot.w < 44 else 5), slot.h - (4 if slot.h < 50 else 10)
        size = round(width), min(round(height), max(68, round(slot.w * 1.3)))
        degrees = 0 if spent or stacked else _tilt(index, len(stacks))
        yield stack, slot, Tilted(CardFace(stack.front, size), round(degrees))


def _stacks(hand: Hand, held: Hand, spent: Hand, stacked: bool) -> list[Stack]:
    """`hand` is `held` and the cards that are being taken."""
    stacks = []
    for front, count in Counter(hand).items():
        paid, old = spent.count(front), held.count(front)
        if stacked:
            stacks.append(Stack(front, count, paid, not old))
        else:
            stacks += [Stack(front, 1, int(each < paid), each >= old) for each in range(count)]
    return stacks


def _slots(room: FRect, count: int) -> list[FRect]:
    if not count:
        return []
    rows = rects.rows(room, 1 if count * TOUCH <= room.w else 2)
    across = math.ceil(count / len(rows))
    height = rows[0].h
    width = min(room.w / across, max(height * 0.92, _NAMED_CARD if height > 72 else TOUCH + 24))
    lines = (row.move_to(width=width * across) for row in rows)
    return [slot for line in lines for slot in rects.columns(line, across)][:count]


def _tilt(index: int, count: int) -> float:
    """A hand at rest is fanned. One that pays is squared up, so that its marks line up."""
    return (index - (count - 1) / 2) * min(5, 2 * _WIDEST_TILT / max(1, count - 1))


def _draw_stack(canvas: Canvas, stack: Stack, slot: FRect, card: Tilted) -> None:
    low, size, degrees = slot.h < 50, card.card.size, card.degrees
    rect = rects.centred(*size, slot.center).move(0, 0 if low else -4 if stack.spent else 3)
    rect.y += degrees**2 / 9 - 2 * bool(degrees)
    radius = corner_of(size)
    canvas.panel(rect, None, radius, shadow=3)
    if stack.spent:
        canvas.panel(rect.inflate(6, 6), theme.ACCENT, radius + 3)
    elif stack.cards > 1:
        canvas.panel(rect.move(1, 3), theme.PAPER_LIP, radius)
    # Tilting is slow, so a hand that changes all at once fans out over a few frames.
    canvas.picture(
        card if not degrees or canvas.in_time(Deferred(card)) else card.card, rect.center
    )
    if stack.new and rect.w > 60:
        canvas.picture(
            widgets.Chip(Message("new"), styles.BADGE, theme.GAIN), (rect.left + 18, rect.top + 1)
        )
    words: Text = (glyph_icon("check"),) if stack.spent else ""
    if stack.cards > 1:
        words = f"{stack.spent}/{stack.cards}" if stack.spent else f"{'×' * (not low)}{stack.cards}"
    if words:
        ink, fill = (theme.INK, theme.ACCENT) if stack.spent else (theme.WHITE, theme.INK)
        chip = widgets.Chip(words, styles.BADGE.coloured(ink), fill)
        x = rect.centerx if rect.w < 44 and not low else rect.right - (5 if low else 10)
        canvas.picture(chip, (x, rect.top + (2 if low else 9)))
