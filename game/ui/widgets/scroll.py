"""A view onto content that is taller than its room."""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect

from game.ui.access.controls import WHEEL_STEP, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.words.message import Message


class Scroll:
    def __init__(self, key: Hashable, at_end: bool = False, paged: bool = True) -> None:
        """One that is not `paged` leaves Page Up and Page Down to another."""
        self._key, self._paged = key, paged
        self._offset = math.inf if at_end else 0.0

    def jump_to(self, offset: float) -> None:
        """Put so much of the content above the view, or as much as can be."""
        self._offset = max(0.0, offset)

    @contextmanager
    def view(self, canvas: Canvas, rect: FRect, height: float) -> Iterator[FRect]:
        """Yields the rectangle in which to draw content of this height.

        The wheel, a drag on the content or on the bar, and the keyboard's focus all scroll it.
        """
        hidden = height - rect.h
        if hidden <= 0.5:
            yield rect
            return
        offset = min(self._offset, hidden)

        def scroll_by(distance: float) -> None:
            self._offset = min(max(min(self._offset, hidden) + distance, 0), hidden)

        def turn_pages(pages: int) -> None:
            scroll_by(pages * rect.h * 0.85)

        def reveal(wanted: FRect) -> None:
            scroll_by(wanted.y - wanted.clamp(rects.inset(rect, 0, 8)).y)

        bar, content = rects.cut_right(rect, 16)
        canvas.add(
            Control(
                (self._key, "content"),
                rect,
                Role.VIEW,
                Message("Page"),
                on_pan=lambda moved: scroll_by(-moved[1]),
                on_page=turn_pages if self._paged else None,
                on_wheel=lambda turn, _: scroll_by(-turn * WHEEL_STEP),
            )
        )
        canvas.add(
            Control(
                (self._key, "bar"),
                bar.move_to(width=rects.TOUCH),
                Role.VIEW,
                Message("Scroll bar"),
                on_pan=lambda moved: scroll_by(moved[1] * height / rect.h),
            )
        )
        track = FRect(bar.right - 7, bar.y, 7, bar.h)
        thumb = track.move_to(height=max(24.0, rect.h * rect.h / height))
        canvas.panel(track, theme.PAPER_DEEP, radius=4)
        canvas.panel(thumb.move(0, (track.h - thumb.h) * offset / hidden), theme.MUTED, radius=4)
        with canvas.clipped(rect.inflate(12, 0), reveal):
            yield FRect(content.x, content.y - offset, content.w, height)
