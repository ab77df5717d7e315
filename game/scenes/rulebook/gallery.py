"""Every component of a game, with its explanation beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Picture
from game.ui.text import styles
from game.ui.text.tooltip import Tooltip
from game.ui.text.typography import Style
from game.words.message import Message, Text, chained
from game.words.phrases import sentences

_NARROWEST_WORDS = 190
_MARGINS = 32


@dataclass(frozen=True, slots=True)
class Section:
    title: Message
    cards: Sequence[Tooltip]
    """The same cards that the board shows under the pointer."""


def draw_section(canvas: Canvas, section: Section, room: FRect, visible: FRect) -> float:
    """Returns the section's height. Only the cards that reach into `visible` are drawn."""
    # Pictures keep their size, so that the type on them does too.
    frame = max(_size(card.picture)[0] for card in section.cards)
    count = max(1, int(room.w // (frame + _MARGINS + _NARROWEST_WORDS)))
    y = room.y
    for first in range(0, len(section.cards), count):
        cells = rects.columns(FRect(room.x, y, room.w, 0), count, gap=10)
        row = list(zip(section.cards[first : first + count], cells, strict=False))
        height = 16 + max(
            max(
                _words_height(canvas, card, cell.w - frame - _MARGINS),
                _size(card.picture)[1],
            )
            for card, cell in row
        )
        for card, cell in row:
            with canvas.told_as(_read(card), place := cell.move_to(height=height)):
                if y < visible.bottom and y + height > visible.top:
                    _draw_card(canvas, card, place, frame)
        y += height + 10
    return y - room.y


def _read(card: Tooltip) -> Text:
    rows = (sentences(row.lead, row.words) for row in card.rows)
    return Message("{label}: {value}", label=card.title, value=sentences(*rows))


def _lines(card: Tooltip) -> list[tuple[Text, Style]]:
    lines = [(card.title, styles.CARD_TITLE.sized(17))]
    for row in card.rows:
        lines.append((chained(row.lead, " ", row.words) if row.lead else row.words, row.style))
    return lines


@lru_cache(maxsize=512)
def _size(picture: Picture | None) -> tuple[int, int]:
    return picture.render(1).size if picture else (0, 0)


def _words_height(canvas: Canvas, card: Tooltip, width: float) -> float:
    return sum(canvas.paragraph_height(*line, width) + 3 for line in _lines(card))


def _draw_card(canvas: Canvas, card: Tooltip, rect: FRect, frame_width: float) -> None:
    canvas.panel(rect.move(0, 2), theme.PAPER_LIP, radius=14)
    canvas.panel(rect, theme.PAPER_WELL, radius=14)
    frame, words = rects.cut_left(rects.inset(rect, 10), frame_width, gap=12)
    if card.picture:
        canvas.picture(card.picture, frame.center)
    words.y = rect.centery - _words_height(canvas, card, words.w) / 2
    for line, style in _lines(card):
        words.y = canvas.paragraph(line, words, style) + 3
