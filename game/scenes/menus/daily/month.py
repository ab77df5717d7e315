"""A calendar of one month, which leads to any day up to today."""

from calendar import monthrange
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.scenes.common.moments import describe_date, describe_month
from game.scenes.common.small_parts import draw_tick
from game.table.daily import FIRST_DAY
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, in_context

_WEEKDAYS = (
    in_context("weekday", "Mo"),
    in_context("weekday", "Tu"),
    in_context("weekday", "We"),
    in_context("weekday", "Th"),
    in_context("weekday", "Fr"),
    in_context("weekday", "Sa"),
    in_context("weekday", "Su"),
)
_WEEKS = 6


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    chosen: date
    today: date
    played: Collection[date]
    on_choose: Callable[[date], object]
    on_turn: Callable[[date], object]
    """Takes the first day of another month."""

    def draw(self, canvas: Canvas, card: FRect) -> None:
        """Draw it as a leaf of a wall calendar. Page Up and Page Down turn it."""
        name = describe_month(self.first)
        canvas.add(Control("calendar", card, Role.VIEW, name, on_page=self._turn))
        canvas.panel(card, theme.PAPER_WELL, 14)
        head, room = rects.cut_top(card, 44, gap=3)
        canvas.panel(head, theme.LOSS, 14)
        canvas.panel(rects.cut_bottom(head, 14)[0], theme.LOSS, 0)
        canvas.text(name, head.center, styles.CARD_TITLE.coloured(theme.WHITE), "centre")
        for step, cut, glyph, label in (
            (-1, rects.cut_left, "left", Message("The month before")),
            (1, rects.cut_right, "right", Message("The month after")),
        ):
            turn = partial(self._turn, step) if self._beside(step) else None
            place, arrow = cut(rects.inset(head, 6), 32)[0], (glyph_icon(glyph),)
            widgets.button(canvas, ("month", step), place, arrow, turn, size=14, name=label)
        names, room = rects.cut_top(rects.inset(room, 5, 2), 20)
        with canvas.untold():
            for weekday, cell in zip(_WEEKDAYS, rects.columns(names, 7), strict=True):
                canvas.text(weekday, cell.center, styles.NOTE_HEADING, "centre")
        cells = [cell for week in rects.rows(room, _WEEKS) for cell in rects.columns(week, 7)]
        blank, length = monthrange(self.first.year, self.first.month)
        with canvas.untold():
            for number, cell in enumerate(cells[blank : blank + length], 1):
                self._draw_day(canvas, self.first.replace(day=number), cell)

    def _draw_day(self, canvas: Canvas, day: date, cell: FRect) -> None:
        key, style, played = ("day", day), styles.PANEL_TITLE, day in self.played
        if day > self.today:
            faint = styles.TEXT.coloured(theme.DISABLED_ON_PAPER)
            canvas.text(str(day.day), cell.center, faint, "centre")
            return
        name = describe_date(day)
        name = Message("{date}, played", date=name) if played else name
        choose, month = partial(self.on_choose, day), describe_month(self.first)
        canvas.add(
            Control(key, cell, Role.CHOICE, name, choose, chosen=day == self.chosen, group=month)
        )
        side = min(cell.size) - 3
        disc = rects.centred(side, side, cell.center)
        fill = theme.mix(theme.PAPER, theme.GAIN, 0.2) if played else None
        if day == self.chosen:
            fill, style = theme.INK, style.coloured(theme.PAPER)
        elif canvas.attention.hovered == key:
            fill = theme.HIGHLIGHT
        ring = theme.ACCENT if day == self.today else None
        if fill or ring:
            canvas.panel(disc, fill, side, ring, thickness=3)
        canvas.text(str(day.day), cell.center, style, "centre")
        if played:
            draw_tick(canvas, (disc.right - 3, disc.top + 4), 15)

    def _beside(self, step: int) -> date | None:
        first = (self.first + timedelta(31 if step > 0 else -1)).replace(day=1)
        return first if FIRST_DAY <= first <= self.today else None

    def _turn(self, step: int) -> None:
        if first := self._beside(step):
            self.on_turn(first)
