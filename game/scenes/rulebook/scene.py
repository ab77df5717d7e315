"""The rulebook: a list of chapters and galleries, and the one that is open."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.scenes.common.dialogs import Sheet
from game.scenes.common.headings import BAND, draw_band
from game.scenes.common.twist_note import TwistNote
from game.scenes.rulebook.gallery import Section, draw_section
from game.scenes.rulebook.source import Chapter, chapters
from game.scenes.rulebook.typeset import typeset
from game.ui.access.controls import Control, Role
from game.ui.access.reading import READ_ON
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.memo import Latest
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll

_ENTRY = 34
_WIDEST_TEXT = 760


class Rulebook(Sheet):
    closing_keys = pygame.K_ESCAPE, pygame.K_F1
    guidance = READ_ON

    def __init__(
        self,
        stage: Stage,
        game: str,
        sections: Sequence[Section],
        chapter: str,
        twist: TwistNote | None = None,
    ) -> None:
        """A twist heads every page, since any of them may give a rule that it changes."""
        super().__init__(stage)
        self._twist = twist
        self._parts: list[Chapter | Section] = [*chapters(game), *sections]
        self.open: Chapter | Section = next(
            part for part in self._parts if isinstance(part, Chapter) and part.id == chapter
        )
        self._contents, self._page = Scroll("contents"), Scroll("page")
        self._height = Latest[float]()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(canvas.bounds, theme.SCRIM, radius=0)
        size = min(1140, canvas.bounds.w - 16), min(860, canvas.bounds.h - 16)
        paper = rects.centred(*size, canvas.bounds.center)
        canvas.paper(paper, radius=20)
        contents, page = rects.cut_left(rects.inset(paper, 8), 212, gap=8)
        header, page = rects.cut_top(page, BAND, gap=4)
        page = rects.inset(page, 12, 8)
        conditions = self.open.title, page.w, canvas.scale
        height = self._height.get(conditions, partial(self._measure, canvas, page))
        with self._page.view(canvas, page, height) as room:
            self._draw_open(canvas, room.move_to(width=page.w - 16), page)
        self._draw_contents(canvas, rects.inset(contents, 6))
        draw_band(canvas, header, self.open.title, on_close=self.dismiss)

    def _draw_contents(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(12, 12), theme.PAPER_DEEP, radius=14)
        with self._contents.view(canvas, rect, _ENTRY * len(self._parts)) as room:
            for index, part in enumerate(self._parts):
                key, entry = (
                    ("chapter", index),
                    FRect(room.x, room.y + index * _ENTRY, room.w, _ENTRY),
                )
                chosen, turn = part is self.open, partial(self.turn_to, part)
                canvas.add(Control(key, entry, Role.TAB, part.title, turn, chosen=chosen))
                if chosen or canvas.attention.hovered == key:
                    canvas.panel(entry, theme.INK if chosen else theme.PAPER, radius=9)
                style = styles.PANEL_TITLE.coloured(theme.PAPER if chosen else theme.INK)
                label = (
                    (glyph_icon("eye"), " ", part.title)
                    if isinstance(part, Section)
                    else part.title
                )
                canvas.text(label, (entry.x + 10, entry.centery), style, room=entry.w - 14)

    def _draw_open(self, canvas: Canvas, room: FRect, visible: FRect) -> float:
        column = room.move_to(width=min(room.w, _WIDEST_TEXT))
        head = self._twist.draw(canvas, column).h + 14 if self._twist else 0
        if isinstance(self.open, Section):
            return head + draw_section(canvas, self.open, room.move(0, head), visible)
        return head + typeset(canvas, self.open.blocks, column.move(0, head))

    def _measure(self, canvas: Canvas, page: FRect) -> float:
        """Found by drawing the page once where nobody sees it."""
        unseen = Canvas(*canvas.bounds.size, canvas.scale)
        return self._draw_open(unseen, page.move_to(width=page.w - 16), FRect(0, -1, 0, 0))

    def turn_to(self, part: Chapter | Section) -> None:
        """Open a chapter or a part of the gallery."""
        self.open, self._page = part, Scroll("page")
        self.stage.input.read_from_the_top()
