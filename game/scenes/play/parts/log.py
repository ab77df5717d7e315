"""The log: all that has happened, in order and open at its end, in a drawer on the right."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.rules.events import Event
from game.scenes.common.dialogs import Sheet
from game.scenes.common.faces import doer_of
from game.scenes.common.headings import BAND, draw_band
from game.scenes.common.players import Player, players_of
from game.scenes.common.portraits import Portrait
from game.scenes.common.rounds import round_words
from game.scenes.play.aloud import rows_said
from game.table.match import Match
from game.ui.access.controls import Control, Role
from game.ui.access.reading import READ_ON
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.memo import Latest
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.tooltip import Row
from game.ui.widgets.scroll import Scroll
from game.words.message import Message

_WIDTH = 420
_LEAD_WIDTH = 58
_FACE = 30
_INDENT = _FACE + 8
_READ_AHEAD = 120
_ROLES = Role.NOTE, Role.HEADING


class Log(Sheet):
    closing_keys = pygame.K_ESCAPE, pygame.K_F3
    guidance = READ_ON

    def __init__(self, stage: Stage, match: Match, narrate: Callable[[Event], Row | None]) -> None:
        super().__init__(stage)
        self._scroll = Scroll("log", at_end=True)
        self._players = players_of(match)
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
        canvas.paper(paper, radius=20)
        header, body = rects.cut_top(rects.inset(paper, 8), BAND)
        draw_band(canvas, header, Message("Log"), on_close=self.dismiss)
        body = rects.inset(body, 10, 8)
        if not self._rows:
            canvas.paragraph(Message("Nothing has happened yet."), body, styles.TEXT_MUTED)
        width = body.w - 16
        heights = self._heights.get(
            (width, canvas.scale),
            lambda: [_height(canvas, row, width, self._players) for row in self._rows],
        )
        with self._scroll.view(canvas, body, sum(heights)) as room:
            y = room.y
            for index, (row, height) in enumerate(zip(self._rows, heights, strict=True)):
                # The first, and those just out of sight, can be read, which scrolls to them.
                near = y + height > body.top - _READ_AHEAD and y < body.bottom + _READ_AHEAD
                if near or index == 0:
                    place, role = FRect(room.x, y, width, height), _ROLES[row.heading]
                    in_full = partial(rows_said, [row])
                    canvas.add(Control(("row", index), place, role, row.words, in_full=in_full))
                    if y + height > body.top and y < body.bottom:
                        with canvas.untold():
                            _draw_row(canvas, row, place, self._players)
                y += height


def _lead_width(canvas: Canvas, row: Row) -> float:
    return max(_LEAD_WIDTH, canvas.measure(row.lead, styles.SMALL) + 4)


def _height(canvas: Canvas, row: Row, width: float, players: Sequence[Player]) -> float:
    if row.heading:
        return 36
    if row.lead:
        room = width - _lead_width(canvas, row) - _INDENT
        return canvas.paragraph_height(row.words, styles.SMALL, room) + 3
    _, deed = doer_of(row.words, players)
    return canvas.paragraph_height(deed, styles.PANEL_TITLE, width - _INDENT) + 16


def _draw_row(canvas: Canvas, row: Row, rect: FRect, players: Sequence[Player]) -> None:
    margin, rest = rects.cut_left(rect, _INDENT)
    if row.heading:
        label = canvas.text(row.words, (rect.x, rect.bottom - 12), styles.ITEM)
        rule = FRect(label.right + 10, label.centery, rect.right - label.right - 10, 2)
        canvas.panel(rule, theme.PAPER_DEEP, radius=1)
    elif row.lead:
        canvas.text(row.lead, (rest.x, rest.y + styles.SMALL.line_height / 2), styles.SMALL)
        canvas.paragraph(row.words, rects.cut_left(rest, _lead_width(canvas, row))[1], styles.SMALL)
    else:
        doer, deed = doer_of(row.words, players)
        if doer:
            canvas.picture(Portrait(doer, _FACE), (margin.x + _FACE / 2, margin.y + 20))
        canvas.paragraph(deed, rest.move(0, 11), styles.PANEL_TITLE)
