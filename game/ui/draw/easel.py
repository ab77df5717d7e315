"""Paints scenery a little in each frame, so that a screen can show before its scenery does."""

import time
from collections.abc import Iterator, Sequence

from game.ui.draw import cache
from game.ui.draw.painting import Scenery, painted

_SHARE_OF_A_FRAME_S = 0.02


class Easel:
    def __init__(self) -> None:
        self._subject: tuple[Scenery, float] | None = None
        self._steps: Iterator[None] = iter(())

    def work(self, wanted: Sequence[Scenery], scale: float) -> bool:
        """Go on with the first that is wanted. Return whether it is finished, and in the cache."""
        subject = (wanted[0], scale) if wanted else None
        if subject != self._subject:
            self._subject, self._steps = subject, _steps(*subject) if subject else iter(())
        deadline = time.perf_counter() + _SHARE_OF_A_FRAME_S
        if subject is None or any(time.perf_counter() > deadline for _ in self._steps):
            return False
        self._subject = None
        return True


def _steps(scenery: Scenery, scale: float) -> Iterator[None]:
    painting = scenery.begin(scale)
    yield from painting.work()
    cache.keep(painting.surface, painted, scenery, scale)
