"""The card that answers a single key. It lies over the table, and takes no focus."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.scenes.play import aloud
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text

KEY = "report"
_WIDTH, _PADDING, _HEADING, _GAP = 560, 18, 46, 9
_SIZES = 17, 15, 14, 13, 12


class Report(NamedTuple):
    title: Text
    lines: Sequence[Text]


def draw_report(canvas: Canvas, room: FRect, report: Report) -> None:
    """Draw it in the middle of a room. A long one gets wider, then smaller, then the window."""
    rooms = room, rects.inset(canvas.bounds, 4)
    for area, size, share in product(rooms, _SIZES, (0, 0.5, 1)):
        style, least = styles.BODY.sized(size), min(_WIDTH, area.w)
        width = least + share * (area.w - least)
        heights = [
            canvas.paragraph_height(line, style, width - 2 * _PADDING) + _GAP
            for line in report.lines
        ]
        if (height := _HEADING + sum(heights) + _PADDING) <= area.h:
            break
    while height > area.h:
        # It is all said, and whatever is left out here is on the table.
        height -= heights.pop()
    card = rects.centred(width, height, area.center)
    canvas.labels = [label for label in canvas.labels if not label.rect.colliderect(card)]
    canvas.being_read.append(card)
    canvas.add(
        Control(KEY, card, Role.NOTE, aloud.said(report.title, *report.lines), says_all=True)
    )
    canvas.paper(card, 20, edge=theme.ACCENT)
    heading, rest = rects.cut_top(rects.inset(card, _PADDING, 6), _HEADING)
    note = canvas.text(Message("Esc closes this"), heading.midright, styles.NOTE, "right")
    canvas.text(report.title, heading.midleft, styles.CARD_TITLE, room=note.left - heading.x - 12)
    for line, tall in zip(report.lines, heights, strict=False):
        row, rest = rects.cut_top(rest, tall)
        canvas.panel(row.move_to(height=1.5), theme.PAPER_DEEP, radius=0)
        canvas.paragraph(line, row.move(0, _GAP / 2 + 1), style)
