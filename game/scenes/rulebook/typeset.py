"""Lays a chapter's blocks out down a page."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.common.readouts import labelled
from game.scenes.rulebook.source import Block, Figures, Paragraph, Table, emphasised
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Text
from game.words.phrases import sentences

_INDENT = 24
_GAP = 11
_FIGURE_HEIGHT = 104


def typeset(canvas: Canvas, blocks: Sequence[Block], room: FRect) -> float:
    """Draw the blocks from the top of the room down, and return how tall they are."""
    y = room.y
    for block in blocks:
        place = FRect(room.x, y, room.w, 0)
        match block:
            case Paragraph():
                y = _draw_paragraph(canvas, block, place)
            case Table():
                y = _draw_table(canvas, block, rects.cut_left(place, _INDENT * block.indent)[1])
            case Figures():
                y = _draw_figures(canvas, block, place)
        y += _GAP
    return y - room.y


def _draw_paragraph(canvas: Canvas, paragraph: Paragraph, place: FRect) -> float:
    _, place = rects.cut_left(place, _INDENT * paragraph.indent)
    if paragraph.marker:
        at = place.x - 8, place.y + styles.BODY.line_height / 2
        with canvas.untold():
            canvas.text(paragraph.marker, at, styles.BODY._replace(face="bold"), "right")
    style = styles.CARD_TITLE if paragraph.heading else styles.BODY
    words: Text = emphasised(paragraph.words)
    with canvas.untold():
        bottom = canvas.paragraph(words, place, style)
    if paragraph.marker[:1].isdigit():
        words = sentences(paragraph.marker, words)
    role = Role.HEADING if paragraph.heading else Role.NOTE
    canvas.tell(words, place.move_to(height=bottom - place.y), role)
    return bottom


def _draw_table(canvas: Canvas, table: Table, place: FRect) -> float:
    rows = [list(map(emphasised, row)) for row in table.rows]
    natural = [
        max(canvas.measure(cell, styles.SMALL_BOLD) for cell in column) + 18
        for column in zip(*rows, strict=True)
    ]
    # Narrow columns keep their width, and the wide ones share what is left.
    widths, left = list(natural), place.w
    for done, index in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[index] = min(natural[index], left / (len(natural) - done))
        left -= widths[index]
    y = place.y
    for number, row in enumerate(rows):
        style, cells = (
            styles.SMALL if number else styles.NOTE_BOLD,
            list(zip(row, widths, strict=True)),
        )
        height = 12 + max(canvas.paragraph_height(cell, style, w - 16) for cell, w in cells)
        if number % 2 == 0:
            stripe = theme.PAPER_WELL if number else theme.PAPER_DEEP
            canvas.panel(FRect(place.x, y, sum(widths), height), stripe, radius=8)
        x = place.x
        with canvas.untold():
            for cell, width in cells:
                canvas.paragraph(cell, FRect(x + 8, y + 6, width - 16, 0), style)
                x += width
        if number:
            canvas.tell(_read_row(rows[0], row), FRect(place.x, y, sum(widths), height))
        y += height
    return y


def _read_row(heads: Sequence[Text], row: Sequence[Text]) -> Text:
    """Each cell under its column's heading, which a listener cannot glance back at."""
    cells = zip(heads, row, strict=True)
    return sentences(*(labelled(head, cell) if head else cell for head, cell in cells if cell))


def _draw_figures(canvas: Canvas, figures: Figures, place: FRect) -> float:
    strip = place.move_to(height=_FIGURE_HEIGHT + 44)
    canvas.panel(strip, theme.PAPER_WELL, radius=14, stroke=theme.PAPER_DEEP, thickness=2)
    width = min(strip.w, 170 * len(figures.pictures))
    cells = rects.columns(rects.centred(width, strip.h, strip.center), len(figures.pictures))
    for (name, caption), cell in zip(figures.pictures, cells, strict=True):
        sample = Sprite(name, 100).render(1)
        # Symbols are square and simple, and would look clumsy at a building's size.
        tallest = 56 if "icons/" in name else _FIGURE_HEIGHT
        sprite = Sprite(name, min(cell.w - 12, tallest * sample.width / sample.height))
        canvas.picture(sprite, (cell.centerx, cell.y + 10 + _FIGURE_HEIGHT / 2))
        canvas.text(
            caption, (cell.centerx, cell.bottom - 18), styles.SMALL_BOLD, "centre", room=cell.w - 4
        )
    return strip.bottom
