"""What is drawn around and on the market's cards: lights, bridges and labels."""

from pygame import FRect

from game.rules.townwright import paying
from game.rules.townwright.market import Pair
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.views.faces import corner_of
from game.scenes.boards.townwright.words import terms
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Icon, Message, Text


def draw_glow(canvas: Canvas, places: Layout, rect: FRect) -> None:
    """Light up the table around a card or a pair."""
    reach = places.spacing * 0.55
    canvas.panel(rects.inset(rect, -reach), theme.ACCENT, corner_of(places.card_size) + reach)


def draw_bridge(canvas: Canvas, places: Layout, pair: Pair) -> None:
    """Joins two cards that can be taken together."""
    width, length = places.spacing * 0.8, places.spacing * 2
    size = (length, width) if pair[1] - pair[0] == 1 else (width, length)
    canvas.panel(rects.centred(*size, places.around(pair).center), theme.ACCENT, radius=0)


def draw_lack(canvas: Canvas, card: FRect, bill: paying.Bill, of_pair: bool) -> None:
    """Label a card with what is missing to pay for it."""
    canvas.picture(lack_label(canvas, card, bill, of_pair), (card.centerx, card.y + card.h * 0.52))


def lack_label(
    canvas: Canvas, card: FRect, bill: paying.Bill, of_pair: bool = False
) -> widgets.Chip:
    """Says what is missing: for this card, or for it and the one that has been picked."""
    wordings = terms.lack_of_pair(bill) if of_pair else terms.lack(bill)
    style = styles.NOTE_BOLD_ON_TABLE.sized(13 if card.w > 100 else 12)
    return widgets.Chip(canvas.first_fitting(wordings, style, card.w - 12), style, theme.INK)


def draw_rival_mark(canvas: Canvas, card: FRect, emblem: Icon) -> None:
    """Mark a card that the Rival will take."""
    canvas.panel(card.inflate(7, 7), None, corner_of(card.size) + 3, palette.RIVAL_MARK, 2)
    words: Text = (emblem, " ", Message("Rival")) if card.w > 100 else Message("Rival")
    _draw_tag(canvas, card, words, theme.INK)


def draw_new_mark(canvas: Canvas, card: FRect) -> None:
    """Mark a card that came while the computer played."""
    _draw_tag(canvas, card, Message("new"), theme.GAIN)


def _draw_tag(canvas: Canvas, card: FRect, words: Text, fill: str) -> None:
    """It leaves the bridge above in sight or, on a small card, the badges beside it."""
    y = card.top + (10 if card.w > 100 else -3)
    canvas.picture(widgets.Chip(words, styles.BADGE, fill), (card.centerx, y))
