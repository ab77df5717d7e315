"""What the pages of Records are made of."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.scenes.common.helping_hand import HAND
from game.scenes.common.players import Player
from game.table.records.careers import Careers, Outing, Tally
from game.table.records.ratings import Rating
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.words.message import Icon, Message, Text
from game.words.phrases import numeral

Item = TypeVar("Item")

GAP = 10
NOTHING = "–"
HELPED = Icon(HAND.sprite, Message("with help"))
WHAT_HELP_IS = Message(
    "Help is a helping hand or marked moves of your own, or a hint or an undo by anyone."
)


@dataclass(frozen=True, slots=True)
class Subject:
    """The person whose records are open."""

    player: Player
    tally: Tally
    careers: Careers
    rating: Callable[[str], Rating | None]
    """In a game."""


class Block(NamedTuple):
    """A part of a page, from one side to the other."""

    height: float
    draw: Callable[[FRect], object]


def heading(canvas: Canvas, title: Text, note: Text = "") -> Block:
    """Return a section's title, with a remark at the far end."""

    def draw(rect: FRect) -> None:
        words = canvas.text(title, (rect.x + 4, rect.centery + 3), styles.CARD_TITLE)
        if canvas.measure(note, styles.NOTE) < rect.w - words.w - 24:
            canvas.text(note, (rect.right - 4, rect.centery + 4), styles.NOTE, "right")

    return Block(26, draw)


def small_print(canvas: Canvas, words: Text, width: float) -> Block:
    """Return a few quiet lines."""
    height = canvas.paragraph_height(words, styles.NOTE, width - 8)
    return Block(height, lambda rect: canvas.paragraph(words, rects.inset(rect, 4, 0), styles.NOTE))


def grid(
    items: Sequence[Item], across: int, height: float, draw: Callable[[Item, FRect], object]
) -> list[Block]:
    """Return rows of equal cells."""

    def draw_row(first: int, rect: FRect) -> None:
        for item, cell in zip(items[first:], rects.columns(rect, across, GAP), strict=False):
            draw(item, cell)

    return [Block(height, partial(draw_row, first)) for first in range(0, len(items), across)]


def draw_figure(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    caption: Text,
    figure: Text,
    size: float,
    tip: Text,
    on_tap: Action | None = None,
) -> None:
    """Draw a figure over what it counts."""
    name = Message("{label}: {value}", label=caption, value=figure)
    canvas.add(Control(key, rect, Role.NOTE, name, tip=tip, tip_below=True, on_tap=on_tap))
    canvas.text(figure, (rect.centerx, rect.centery - 8), styles.FIGURE.sized(size), "centre")
    canvas.text(caption, (rect.centerx, rect.centery + size / 2 + 2), styles.FINE_MUTED, "centre")


def score_of(outing: Outing | None) -> Text:
    """Return a score, marked if there was help."""
    if outing is None:
        return NOTHING
    return (numeral(outing.score), HELPED) if outing.helped else numeral(outing.score)
