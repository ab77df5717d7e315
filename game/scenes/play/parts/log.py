"""The log: all that has happened, in order and open at its end, in a drawer on the right."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.rules.events import Event
from game.scenes.common.dialogs import Sheet
from game.scenes.common.rounds import round_words
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.memo import Latest
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row
from game.ui.widgets.scroll import Scroll
from game.words.message import Message

_WIDTH = 420
_LEAD_WIDTH = 58


class Log(Sheet):
    closing_keys = pygame.K_ESCAPE, pygame.K_F3

    def __init__(self, stage: Stage, match: Match, narrate: Callable[[Event], Row | None]) -> None:
        super().__init__(stage)
        self._scroll = Scroll("log", at_end=True)
        self._rows: list[Row] = []
        self._heights = Latest[list[float]]()
        shown_round, heading = None, round_words(match.save.game).heading
        for played in match.history:
            if played.before.round != shown_round:
                shown_round = played.before.round
                self._rows.append(Row(heading.given(number=shown_round), heading=True))
            self._rows += filter(None, map(narrate, played.events))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(canvas.bounds, theme.LIGHT_SCRIM, radius=0)
        drawer, outside = rects.cut_right(canvas.bounds, _WIDTH)
        canvas.add(Control("outside", outside, Role.BUTTON, Message("Close"), self.dismiss))
        paper = rects.inset(drawer, 8)
        canvas.panel(paper, theme.PAPER, radius=18, shadow=10)
        header, body = rects.cut_top(rects.inset(paper, 18, 14), 38, gap=8)
        canvas.text(Message("Log"), header.midleft, styles.SHEET_TITLE)
        close, _ = rects.cut_right(header, 42)
        widgets.button(canvas, "close", close, (glyph_icon("close"),), self.dismiss)
        if not self._rows:
            canvas.paragraph(Message("Nothing has happened yet."), body, styles.TEXT_MUTED)
        width = body.w - 16
        heights = self._heights.get(
            (width, canvas.scale), lambda: [_height(canvas, row, width) for row in self._rows]
        )
        with self._scroll.view(canvas, body, sum(heights)) as room:
            y = room.y
            for row, height in zip(self._rows, heights, strict=True):
                if y + height > body.top and y < body.bottom:
                    _draw_row(canvas, row, FRect(room.x, y, width, height))
                y += height


def _height(canvas: Canvas, row: Row, width: float) -> float:
    if row.heading:
        return 36
    if row.lead:
        return canvas.paragraph_height(row.words, styles.SMALL, width - _LEAD_WIDTH - 20) + 3
    return canvas.paragraph_height(row.words, styles.PANEL_TITLE, width) + 11


def _draw_row(canvas: Canvas, row: Row, rect: FRect) -> None:
    if row.heading:
        label = canvas.text(row.words, (rect.x, rect.bottom - 12), styles.NOTE_HEADING)
        rule = FRect(label.right + 10, label.centery, rect.right - label.right - 10, 1)
        canvas.panel(rule, theme.HEADING_RULE, radius=0)
    elif row.lead:
        canvas.text(row.lead, (rect.x + 20, rect.y + styles.SMALL.line_height / 2), styles.SMALL)
        canvas.paragraph(row.words, rects.cut_left(rect, _LEAD_WIDTH + 20)[1], styles.SMALL)
    else:
        canvas.paragraph(row.words, rect.move(0, 8), styles.PANEL_TITLE)
