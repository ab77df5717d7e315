"""What is drawn around and on the market's cards: lights, bridges and labels."""

from pygame import FRect

from game.rules.townwright import paying
from game.rules.townwright.market import Pair
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.views.faces import corner_of
from game.scenes.boards.townwright.words import terms
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Icon, Message, Text


def draw_glow(canvas: Canvas, places: Layout, rect: FRect) -> None:
    """Light up the table around a card or a pair."""
    reach = places.spacing * 0.55
    canvas.panel(rects.inset(rect, -reach), theme.ACCENT, corner_of(places.card_size) + reach)


def draw_bridge(canvas: Canvas, places: Layout, pair: Pair) -> None:
    """Joins two cards that can be taken together."""
    width, length = places.spacing * 1.1, places.spacing * 2
    size = (length, width) if pair[1] - pair[0] == 1 else (width, length)
    canvas.panel(
        rects.centred(*size, places.around(pair).center), theme.ACCENT, 0, theme.ACCENT_DEEP
    )


def draw_lack(canvas: Canvas, card: FRect, bill: paying.Bill, of_pair: bool) -> None:
    """Label a card with what is missing to pay for it, clear of its badges and its cost."""
    style, wordings = styles.BADGE.sized(13 if card.w > 100 else 12), terms.lack(bill, of_pair)
    lines = canvas.wrap(wordings[0], style, card.w - 8)
    if len(lines) > (2 if card.h > 92 else 1):
        lines = (wordings[-1],)
    width, pitch = max(canvas.measure(line, style) for line in lines), style.size + 2
    label = rects.centred(
        min(card.w + 6, width + 14), pitch * len(lines) + (7 if card.h > 70 else 3), card.center
    )
    label.bottom = card.bottom - (max(40, card.h * 0.36) if card.h > 82 else 19)
    canvas.panel(label, theme.INK, radius=10)
    for index, line in enumerate(lines):
        y = label.centery + pitch * (index - (len(lines) - 1) / 2)
        canvas.text(line, (label.centerx, y), style, "centre")


def draw_rival_mark(canvas: Canvas, card: FRect, emblem: Icon) -> None:
    """Mark a card that the Rival will take."""
    canvas.panel(card.inflate(7, 7), None, corner_of(card.size) + 3, theme.PAPER, 2)
    words: Text = (emblem, " ", Message("Rival")) if card.w > 100 else Message("Rival")
    _draw_tag(canvas, card, words, theme.INK)


def draw_new_mark(canvas: Canvas, card: FRect) -> None:
    """Mark a card that came while the computer played."""
    _draw_tag(canvas, card, Message("new"), theme.GAIN)


def _draw_tag(canvas: Canvas, card: FRect, words: Text, fill: str) -> None:
    """It leaves the bridge above in sight or, on a small card, the badges beside it."""
    y = card.top + (10 if card.w > 100 else -3)
    canvas.picture(widgets.Chip(words, styles.BADGE, fill), (card.centerx, y))


def draw_tick(canvas: Canvas, places: Layout, pair: Pair) -> None:
    """Clasp the two cards that have been chosen."""
    disc = rects.centred(26, 26, places.around(pair).center)
    canvas.panel(disc, theme.ACCENT, 13, theme.PAPER, thickness=2.5)
    canvas.picture(Sprite(glyph_icon("check").sprite, 14, theme.INK), disc.center)
