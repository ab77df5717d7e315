"""The panel that explains a placement: each number before and after, and then every cause."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.choices import Outcome, Placement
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

_CAUSE = styles.FINE.sized(13)


def draw_preview(canvas: Canvas, table: BoroughsTable, move: Placement) -> None:
    """It keeps off the borough. It covers the goals only if it must, and then the players."""
    places, outcome = table.layout, table.choices.outcome(move)
    floor = places.prompt.top if places.prompt.right > places.side.left else canvas.bounds.bottom
    column = places.side.move_to(height=floor - 8 - places.side.top)
    pitch, warning = 25 if canvas.bounds.h >= 600 else 19, previews.red_lines_crossed(outcome)
    head = _TITLE + pitch * len(terms.STATS) + _WARNING * bool(warning) + 8
    rows, width = previews.placement_rows(move, outcome, table.players), column.w - 2 * _PADDING
    count = len(rows)
    while head + _height(canvas, rows[:count], width) + 2 * _PADDING > column.h:
        count -= 1
    count -= count < len(rows) and rows[count - 1].heading

    needed = head + _height(canvas, rows[:count], width) + 2 * _PADDING - 8
    panel = column.move_to(height=min(column.h, math.ceil(needed / _HEIGHT_STEP) * _HEIGHT_STEP))
    if places.goals and not places.tabs:
        below = panel.move_to(top=places.goals.bottom + table.frame.gap)
        panel = below if column.contains(below) else panel
    canvas.paper(panel, edge=theme.ACCENT)
    title, room = rects.cut_top(rects.inset(panel, _PADDING).move(0, -3), _TITLE)
    words = canvas.first_fitting(previews.titles(move, table.position), styles.CARD_TITLE, title.w)
    canvas.text(words, title.midleft, styles.CARD_TITLE, room=title.w)
    numbers, room = rects.cut_top(room, pitch * len(terms.STATS))
    _draw_numbers(canvas, numbers, table, outcome)
    if warning:
        strip, room = rects.cut_top(room, _WARNING)
        _draw_warning(canvas, strip.inflate(8, -4).move(0, 2), warning)
    else:
        canvas.panel(FRect(room.x, room.y + 3, room.w, 1), theme.RULE, radius=0)
    _draw_rows(canvas, rows[:count], room.move(0, 8))
    if rest := rows[count:]:
        players = table.frame.players[0]
        height = _height(canvas, rest, players.w - 2 * _PADDING) + 2 * _PADDING
        canvas.paper(players.move_to(height=height), edge=theme.ACCENT)
        _draw_rows(canvas, rest, rects.inset(players, _PADDING))


def _draw_numbers(canvas: Canvas, room: FRect, table: BoroughsTable, outcome: Outcome) -> None:
    tracks = table.position.tracks(outcome.seat)
    for stat, row in zip(terms.STATS, rects.rows(room, len(terms.STATS)), strict=True):
        before, change, y = tracks[stat.track], outcome.total(stat.track), row.centery
        canvas.text((stat.icon, " ", stat.name), row.midleft, styles.SMALL, room=row.w - 80)
        ink = theme.GAIN if change > 0 else theme.LOSS if change < 0 else theme.MUTED
        after = styles.LABEL.sized(row.h * 0.74).coloured(ink)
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


def _height(canvas: Canvas, rows: Sequence[Row], width: float) -> float:
    return sum(
        canvas.paragraph_height(row.words, row.style, width) + 4
        if row.heading
        else canvas.paragraph_height(row.words, _CAUSE, width - _LEAD) + 1
        for row in rows
    )


def _draw_rows(canvas: Canvas, rows: Sequence[Row], room: FRect) -> None:
    y = room.y
    for row in rows:
        if row.heading:
            y = canvas.paragraph(row.words, room.move_to(top=y + 4), row.style)
        else:
            canvas.text(row.lead, (room.x, y + _CAUSE.line_height / 2), styles.NOTE_BOLD)
            words = FRect(room.x + _LEAD, y, room.w - _LEAD, 0)
            y = canvas.paragraph(row.words, words, _CAUSE) + 1
