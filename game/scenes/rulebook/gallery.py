"""Every component of a game, with its explanation beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.ui import layout, theme
from game.ui.canvas import Canvas
from game.ui.cards import Card
from game.ui.text import Style, Text, parts

_NARROWEST = 400
_PICTURE = 132
_TITLE = Style(16, theme.INK, "bold")


@dataclass(frozen=True, slots=True)
class Shelf:
    title: str
    cards: Sequence[Card]
    """The same cards that the board shows under the pointer."""


def draw_shelf(canvas: Canvas, shelf: Shelf, room: FRect, visible: FRect) -> float:
    """Returns the shelf's height. Only the cards that reach into `visible` are drawn."""
    count = max(1, int(room.w // _NARROWEST))
    y = room.y
    for first in range(0, len(shelf.cards), count):
        cells = layout.columns(FRect(room.x, y, room.w, 0), count, gap=10)
        row = list(zip(shelf.cards[first : first + count], cells, strict=False))
        height = max(_height(canvas, card, cell.w) for card, cell in row)
        if y < visible.bottom and y + height > visible.top:
            for card, cell in row:
                _draw_card(canvas, card, cell.move_to(height=height))
        y += height + 10
    return y - room.y


def _lines(card: Card) -> list[tuple[Text, Style]]:
    lines = [(card.title, _TITLE)]
    for row in card.rows:
        lines.append(
            ((*parts(row.lead), " ", *parts(row.words)) if row.lead else row.words, row.style)
        )
    return lines


def _height(canvas: Canvas, card: Card, width: float) -> float:
    words = sum(canvas.paragraph_height(*line, width - _PICTURE - 32) + 3 for line in _lines(card))
    return max(words, _PICTURE if card.picture else 0) + 16


def _draw_card(canvas: Canvas, card: Card, rect: FRect) -> None:
    canvas.panel(rect, theme.WHITE, radius=12)
    frame, words = layout.cut_left(layout.inset(rect, 10), _PICTURE, gap=12)
    if card.picture:
        # Drawn afresh at a scale that fits the frame, but never larger than it was meant to be.
        shrink = min(1.0, _PICTURE * canvas.scale / max(card.picture.render(canvas.scale).size))
        canvas.surface(card.picture.render(canvas.scale * shrink), frame.center)
    words.y = (
        rect.centery - sum(canvas.paragraph_height(*line, words.w) + 3 for line in _lines(card)) / 2
    )
    for line, style in _lines(card):
        words.y = canvas.paragraph(line, words, style) + 3
