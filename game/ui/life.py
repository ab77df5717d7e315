"""Ambient life: what moves in the scenery, and the clock by which it moves and sleeps."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion

SLEEP_AFTER_S = 60
_TICK_S = 0.045
"""Life moves about twenty times a second, however often the game is drawn."""
_DIMMED = 0.4

_LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_RETURNING = (pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
_STIRRING = (*_RETURNING, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


class Figure(NamedTuple):
    """A living thing, as it is at one moment."""

    prop: Prop
    foot: Point
    opacity: float = 1
    degrees: float = 0


Mover = Callable[[float], Iterable[Figure]]
"""Says where some figures are after so many seconds of life. It depends on nothing else."""


class Life:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self.seconds = 0.0
        """How long life has run."""
        self.opacity = 1.0
        self._owed_s = self._untouched_s = 0.0
        self._away = False

    @property
    def awake(self) -> bool:
        """False while the window is out of use: untouched for a minute, unfocused or minimised."""
        return not self._away and self._untouched_s < SLEEP_AFTER_S

    def notice(self, event: pygame.Event) -> None:
        """Follow whether anyone is there."""
        if event.type in _LEAVING:
            self._away = True
        elif event.type in _STIRRING:
            self._untouched_s = 0.0
            self._away &= event.type not in _RETURNING

    def update(self, dt: float, carrying: bool) -> bool:
        """Let time pass, dimming life while a piece is carried. Return whether it has moved."""
        self._untouched_s += dt
        self.opacity = _DIMMED if carrying else 1
        if self.awake and not self._motion.reduced:
            self._owed_s += dt
        if self._owed_s < _TICK_S:
            return False
        self.seconds, self._owed_s = self.seconds + self._owed_s, 0.0
        return True
