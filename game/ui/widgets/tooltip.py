"""Draws a tooltip beside what it explains."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Tooltip

_PADDING = 14
_ROW_GAP = 5
_LEAD_GAP = 10


def draw_tooltip(
    canvas: Canvas,
    tooltip: Tooltip,
    anchor: FRect,
    within: FRect | None = None,
    below: bool = False,
) -> FRect:
    """Draw a card beside `anchor`, as large as its content needs. Return where it is."""
    picture = tooltip.picture.render(canvas.scale) if tooltip.picture else None
    picture_width = picture.width / canvas.scale + _PADDING if picture else 0
    picture_height = picture.height / canvas.scale if picture else 0

    lead_width = max(
        (canvas.measure(row.lead, styles.PANEL_TITLE) for row in tooltip.rows), default=0
    )
    indents = [lead_width + _LEAD_GAP if row.lead else 0 for row in tooltip.rows]
    rows = list(zip(tooltip.rows, indents, strict=True))
    natural = [canvas.measure(tooltip.title, styles.LABEL)]
    natural += [indent + canvas.measure(row.words, row.style) for row, indent in rows]
    width = min(max(natural) + 1, tooltip.widest_text + lead_width)
    within = within or rects.inset(canvas.bounds, 6)
    top = (
        canvas.paragraph_height(tooltip.title, styles.LABEL, width) + _ROW_GAP
        if tooltip.title
        else 0
    )
    heights = [canvas.paragraph_height(row.words, row.style, width - x) for row, x in rows]
    places = _flow(heights, top, tallest=within.h - 2 * _PADDING)
    height = max((y + each for (_, y), each in zip(places, heights, strict=True)), default=top)
    columns = places[-1][0] + 1 if places else 1

    across = picture_width + _PADDING + columns * (width + _PADDING) * any(natural)
    down = max(height, picture_height) + 2 * _PADDING - 4
    rect = rects.beside(FRect(0, 0, across, down), anchor, within, below, canvas.being_read)
    canvas.panel(rect, theme.PAPER, 14, theme.PAPER_LIP, shadow=8)
    if picture:
        canvas.surface(picture, (rect.x + (picture_width + _PADDING) / 2, rect.centery))
    origin = FRect(rect.x + _PADDING + picture_width, rect.centery - height / 2, width, 0)
    if tooltip.title:
        canvas.paragraph(tooltip.title, origin, styles.LABEL)
    for (row, indent), (column, y) in zip(rows, places, strict=True):
        line = origin.move(column * (width + _PADDING), y)
        if row.lead:
            canvas.text(row.lead, (line.x, line.y + row.style.line_height / 2), styles.PANEL_TITLE)
        canvas.paragraph(row.words, FRect(line.x + indent, line.y, width - indent, 0), row.style)
    return rect


def _flow(heights: list[float], top: float, tallest: float) -> list[tuple[int, float]]:
    """Each row's column and top. A card that would outgrow the window goes on in a new column."""
    places, column, y = [], 0, top
    for height in heights:
        if y + height > tallest and y > top:
            column, y = column + 1, top
        places.append((column, y))
        y += height + _ROW_GAP
    return places
