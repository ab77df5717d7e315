"""The panel that explains a placement: each number before and after, and then every cause."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.choices import Outcome, Placement
from game.scenes.boards.boroughs.layout import Layout
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import previews, terms
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.tooltip import Row
from game.words.message import Text
from game.words.phrases import numeral

_PADDING = 12
_TITLE, _WARNING = 28, 28
_LEAD = 44
_HEIGHT_STEP = 36
"""Paper of each new size has to be made, and crowds other pictures out of the cache."""

_MOST_AIR = 7
"""Between two lines, on paper that is taller than its words."""

_CAUSE = styles.FINE.sized(13)


def draw_preview(canvas: Canvas, table: BoroughsTable, move: Placement) -> None:
    """It keeps off the borough. It covers the goals only if it must, and then the players."""
    places, outcome = table.layout, table.choices.outcome(move)
    pitch, warning = 25 if canvas.bounds.h >= 600 else 19, previews.red_lines_crossed(outcome)
    head = _TITLE + pitch * len(terms.STATS) + _WARNING * bool(warning) + 2 * _PADDING
    rows, width = (
        previews.placement_rows(move, outcome, table.players),
        places.side.w - 2 * _PADDING,
    )
    left = table.frame.players[0].move_to(height=places.side.h)
    for column in _columns(places):
        count = _fitting(canvas, rows, width, column.h - head)
        overflow = _height(canvas, rows[count:], left.w - 2 * _PADDING) + 2 * _PADDING
        if overflow <= left.h:
            break

    needed = head + _height(canvas, rows[:count], width)
    tops = [column.top]
    if places.goals and not places.tabs:
        tops.insert(0, places.goals.bottom + table.frame.gap)
    options = [_paper(places, column, top, needed) for top in tops if top + needed <= column.bottom]
    panel = min(options, key=lambda each: each.h, default=column)
    air = min((panel.h - needed) // (len(terms.STATS) + count), _MOST_AIR)
    canvas.paper(panel, edge=theme.ACCENT)
    title, room = rects.cut_top(rects.inset(panel, _PADDING).move(0, -3), _TITLE)
    words = canvas.first_fitting(previews.titles(move, table.position), styles.CARD_TITLE, title.w)
    canvas.text(words, title.midleft, styles.CARD_TITLE, room=title.w)
    numbers, room = rects.cut_top(room, (pitch + air) * len(terms.STATS))
    _draw_numbers(canvas, numbers, table, outcome, pitch * 0.74)
    if warning:
        strip, room = rects.cut_top(room, _WARNING)
        _draw_warning(canvas, strip.inflate(8, -4).move(0, 2), warning)
    else:
        canvas.panel(FRect(room.x, room.y + 3, room.w, 1), theme.RULE, radius=0)
    _draw_rows(canvas, rows[:count], room.move(0, 8), air)
    if rest := rows[count:]:
        paper = _paper(places, left, left.top, overflow)
        canvas.paper(paper, edge=theme.ACCENT)
        _draw_rows(canvas, rest, rects.inset(paper, _PADDING))


def _columns(places: Layout) -> list[FRect]:
    """The room on the right. Where the market runs beneath that, it is covered last of all."""
    if places.prompt.right < places.side.left:
        return [places.side.union(places.supply)]
    return [places.side, places.side.move_to(height=places.market.bottom - places.side.top)]


def _fitting(canvas: Canvas, rows: Sequence[Row], width: float, height: float) -> int:
    """How many rows fit, without parting a heading from what follows it."""
    count = len(rows)
    while count and _height(canvas, rows[:count], width) > height:
        count -= 1
    return count - (0 < count < len(rows) and rows[count - 1].heading)


def _paper(places: Layout, column: FRect, top: float, height: float) -> FRect:
    """Tall enough to hide the whole of each panel that it reaches: half of one reads as a fault."""
    paper, frame = FRect(column.x, top, column.w, height), places.frame
    floor = column.bottom
    panels = *frame.players, frame.side_panel, frame.tray, places.tabs, places.goals, places.supply
    in_column = (each for each in panels if each and each.colliderect(column) and each.bottom > top)
    for panel in sorted(in_column, key=lambda each: each.top):
        if panel.top >= paper.bottom:
            floor = panel.top - frame.gap
            break
        if panel.bottom >= paper.bottom:
            paper.union_ip(panel)
    stepped = math.ceil(height / _HEIGHT_STEP) * _HEIGHT_STEP
    return paper.move_to(height=max(paper.h, min(stepped, floor - top)))


def _draw_numbers(
    canvas: Canvas, room: FRect, table: BoroughsTable, outcome: Outcome, size: float
) -> None:
    tracks = table.position.tracks(outcome.seat)
    for stat, row in zip(terms.STATS, rects.rows(room, len(terms.STATS)), strict=True):
        before, change, y = tracks[stat.track], outcome.total(stat.track), row.centery
        canvas.text((stat.icon, " ", stat.name), row.midleft, styles.SMALL, room=row.w - 80)
        ink = theme.GAIN if change > 0 else theme.LOSS if change < 0 else theme.MUTED
        after = styles.LABEL.sized(size).coloured(ink)
        canvas.text(numeral(before + change), (row.right, y), after, "right")
        if change:
            canvas.text(numeral(before), (row.right - 52, y), styles.SMALL_MUTED, "right")
            canvas.picture(Sprite("glyphs/play", 10, theme.MUTED), (row.right - 42, y))


def _draw_warning(canvas: Canvas, strip: FRect, wordings: Sequence[Text]) -> None:
    style = styles.NOTE_BOLD.coloured(palette.RED_LINE_INK)
    canvas.panel(strip, theme.LOSS_WASH, radius=8)
    canvas.picture(Sprite(terms.RED_LINE.sprite, 18), (strip.x + 14, strip.centery))
    words = canvas.first_fitting(wordings, style, strip.w - 32)
    canvas.text(words, (strip.x + 28, strip.centery), style, room=strip.w - 32)


def _indent(canvas: Canvas, row: Row) -> float:
    return max(_LEAD, canvas.measure(row.lead, styles.NOTE_BOLD) + 4)


def _height(canvas: Canvas, rows: Sequence[Row], width: float) -> float:
    return sum(
        canvas.paragraph_height(row.words, row.style, width) + 4
        if row.heading
        else canvas.paragraph_height(row.words, _CAUSE, width - _indent(canvas, row)) + 1
        for row in rows
    )


def _draw_rows(canvas: Canvas, rows: Sequence[Row], room: FRect, air: float = 0) -> None:
    y = room.y
    for row in rows:
        if row.heading:
            y = canvas.paragraph(row.words, room.move_to(top=y + 4), row.style)
        else:
            canvas.text(row.lead, (room.x, y + _CAUSE.line_height / 2), styles.NOTE_BOLD)
            indent = _indent(canvas, row)
            words = FRect(room.x + indent, y, room.w - indent, 0)
            y = canvas.paragraph(row.words, words, _CAUSE) + 1
        y += air
