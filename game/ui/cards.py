"""White cards of explanation: tooltips, large copies of pieces, and previews of moves."""

from dataclasses import dataclass

from pygame import FRect

from game.ui import layout, theme
from game.ui.art import Picture
from game.ui.canvas import Canvas
from game.ui.text import Style, Text

_TITLE = Style(16, theme.INK, "bold")
_LEAD = Style(15, theme.INK, "bold")
_BODY = Style(14, theme.INK)
_HEADING = Style(13, theme.MUTED, "bold")
_PADDING = 14
_ROW_GAP = 5
_LEAD_GAP = 10
_WIDEST_TEXT = 270


@dataclass(frozen=True, slots=True)
class Row:
    words: Text
    lead: Text = ""
    """Stands in a column of its own before the words: an icon or an amount."""

    heading: bool = False

    @property
    def style(self) -> Style:
        return _HEADING if self.heading else _BODY


@dataclass(frozen=True, slots=True)
class Card:
    title: Text = ""
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None


def draw_card(
    canvas: Canvas, card: Card, anchor: FRect, within: FRect | None = None, below: bool = False
) -> None:
    """Draw a card beside `anchor`, as large as its content needs."""
    picture = card.picture.render(canvas.scale) if card.picture else None
    picture_width = picture.width / canvas.scale + _PADDING if picture else 0
    picture_height = picture.height / canvas.scale if picture else 0

    lead_width = max((canvas.measure(row.lead, _LEAD) for row in card.rows), default=0)
    indents = [lead_width + _LEAD_GAP if row.lead else 0 for row in card.rows]
    rows = list(zip(card.rows, indents, strict=True))
    natural = [canvas.measure(card.title, _TITLE)]
    natural += [indent + canvas.measure(row.words, row.style) for row, indent in rows]
    width = min(max(natural) + 1, _WIDEST_TEXT + lead_width)
    heights = [canvas.paragraph_height(card.title, _TITLE, width)] if card.title else []
    heights += [canvas.paragraph_height(row.words, row.style, width - x) for row, x in rows]
    height = sum(heights) + _ROW_GAP * (len(heights) - 1)

    size = picture_width + width + 2 * _PADDING, max(height, picture_height) + 2 * _PADDING - 4
    rect = layout.beside(anchor, *size, within or layout.inset(canvas.bounds, 6), below)
    canvas.panel(rect, theme.WHITE, radius=12, shadow=8)
    if picture:
        canvas.surface(picture, (rect.x + (picture_width + _PADDING) / 2, rect.centery))

    x, y = rect.x + _PADDING + picture_width, rect.centery - height / 2
    if card.title:
        y = canvas.paragraph(card.title, FRect(x, y, width, 0), _TITLE) + _ROW_GAP
    for row, indent in rows:
        if row.lead:
            canvas.text(row.lead, (x, y + row.style.line_height / 2), _LEAD)
        y = canvas.paragraph(row.words, FRect(x + indent, y, width - indent, 0), row.style)
        y += _ROW_GAP
