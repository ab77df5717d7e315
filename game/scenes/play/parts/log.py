"""The log: all that has happened, in order and open at its end, in a drawer on the right."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.rules.events import Event
from game.rules.registry import rule_set
from game.scenes.common.dialogs import TITLE, Sheet
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.memo import Latest
from game.ui.stage import Stage
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, Style
from game.ui.widgets.scroll import Scroll

_WIDTH = 420
_LEAD_WIDTH = 58
_ACTION = Style(15, theme.INK, "bold")
_CONSEQUENCE = Style(14, theme.INK)
_ROUND = Style(13, theme.MUTED, "bold")


class Log(Sheet):
    closing_keys = pygame.K_ESCAPE, pygame.K_F3

    def __init__(self, stage: Stage, match: Match, narrate: Callable[[Event], Row | None]) -> None:
        super().__init__(stage)
        self._scroll = Scroll("log", at_end=True)
        self._rows: list[Row] = []
        self._heights = Latest[list[float]]()
        shown_round, name = None, rule_set(match.save.game).round_name.capitalize()
        for played in match.history:
            if played.before.round != shown_round:
                shown_round = played.before.round
                self._rows.append(Row(f"{name} {shown_round}", heading=True))
            self._rows += filter(None, map(narrate, played.events))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(canvas.bounds, "#08161b60", radius=0)
        drawer, outside = rects.cut_right(canvas.bounds, _WIDTH)
        canvas.add(Control("outside", outside, self.dismiss))
        paper = rects.inset(drawer, 8)
        canvas.panel(paper, theme.PAPER, radius=18, shadow=10)
        header, body = rects.cut_top(rects.inset(paper, 18, 14), 38, gap=8)
        canvas.text("Log", header.midleft, TITLE)
        close, _ = rects.cut_right(header, 42)
        widgets.button(canvas, "close", close, (Icon("glyphs/close"),), self.dismiss)
        if not self._rows:
            canvas.paragraph("Nothing has happened yet.", body, Style(15, theme.MUTED))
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
        return canvas.paragraph_height(row.words, _CONSEQUENCE, width - _LEAD_WIDTH - 20) + 3
    return canvas.paragraph_height(row.words, _ACTION, width) + 11


def _draw_row(canvas: Canvas, row: Row, rect: FRect) -> None:
    if row.heading:
        label = canvas.text(row.words, (rect.x, rect.bottom - 12), _ROUND)
        rule = FRect(label.right + 10, label.centery, rect.right - label.right - 10, 1)
        canvas.panel(rule, "#22323a38", radius=0)
    elif row.lead:
        canvas.text(row.lead, (rect.x + 20, rect.y + _CONSEQUENCE.line_height / 2), _CONSEQUENCE)
        canvas.paragraph(row.words, rects.cut_left(rect, _LEAD_WIDTH + 20)[1], _CONSEQUENCE)
    else:
        canvas.paragraph(row.words, rect.move(0, 8), _ACTION)
