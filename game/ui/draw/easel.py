"""Paints scenery a little in each frame, so that a screen can show before its scenery does."""

import time
from collections.abc import Iterator, Sequence

from game.ui.draw import cache
from game.ui.draw.painting import Scenery, painted

_MOST_LATE_FRAMES = 4


class Easel:
    def __init__(self) -> None:
        self._subject: tuple[Scenery, float] | None = None
        self._steps: Iterator[None] = iter(())
        self._waited = 0

    def work(self, wanted: Sequence[Scenery], scale: float, until: float) -> bool:
        """Go on with the first that is wanted. Return whether it is finished.

        `until` is a reading of `time.perf_counter`. Past that, few calls take a step.
        """
        subject = (wanted[0], scale) if wanted else None
        if subject != self._subject:
            self._subject, self._steps = subject, _steps(*subject) if subject else iter(())
        self._waited = self._waited + 1 if time.perf_counter() > until else 0
        if self._waited % _MOST_LATE_FRAMES:
            return False
        if subject is None or any(time.perf_counter() > until for _ in self._steps):
            return False
        self._subject = None
        return True


def _steps(scenery: Scenery, scale: float) -> Iterator[None]:
    cache.keep((yield from scenery.work(scale)), painted, scenery, scale)
