"""Brings a surface up to date with a frame, repainting only what differs from the last one."""

import math
import time

from pygame import Rect, Surface

from game.ui.draw import patches
from game.ui.draw.changes import changes
from game.ui.draw.stamps import Pile, Stamp, paint

_BANDS = 8
"""Painting that may have to stop goes in steps of at most this part of the window."""


class Screen:
    def __init__(self) -> None:
        self._shown = Pile([])
        self._owed: list[Rect] = []
        """Where the surface still shows an earlier frame."""

    @property
    def is_behind(self) -> bool:
        """Whether the last call of `show` left something for the next."""
        return bool(self._owed)

    def forget(self) -> None:
        """The surface no longer holds what was painted on it."""
        self._shown, self._owed = Pile([]), []

    def show(self, surface: Surface, stamps: list[Stamp], until: float = math.inf) -> bool:
        """Return whether anything was painted.

        What is not done by `until`, a reading of `time.perf_counter`, is left for the next call.
        That comes first then, and next the smallest changes. A blank surface is painted whole.
        """
        if stamps == self._shown.stamps and not self._owed:
            return False
        shown, pile, window = self._shown, Pile(stamps), surface.get_rect()
        self._shown = pile
        shift, changed = changes(shown, pile, window)
        if shift:
            surface.subsurface(shift.room).scroll(shift.across, shift.down)
            changed += [shift.room] * self.is_behind
        owed, self._owed = self._owed, []
        todo = changed + patches.outside(changed, owed.copy())
        if until < math.inf and shown.stamps and not shift:
            todo = patches.in_bands(sorted(todo, key=patches.area), patches.area(window) // _BANDS)
            todo.sort(key=lambda patch: patch.collidelist(owed) < 0)
        else:
            until = math.inf
        for done, patch in enumerate(todo, 1):
            paint(surface, pile.touching(patch), patch)
            if time.perf_counter() > until:
                self._owed = todo[done:]
                break
        return True
