"""Draws pictures a little before they are wanted, so that no frame is late."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from pygame import Surface

from game.scenes.play.state import TableState
from game.ui.draw.art import Picture
from game.ui.memo import Latest, Same

_SHARE_S = 0.001
"""Of each frame. Most pictures are there already, and cost next to nothing."""

_Pictures = Callable[[], Iterable[Picture]]


class Preloader:
    """Works through the pictures that a game names, and keeps them until it names others."""

    def __init__(self, table: TableState[Any]) -> None:
        self._table, self._work = table, Latest[Iterator[None]]()
        self._held: list[Surface] = []
        """Or the many passing pictures of an animation would crowd them out of the cache."""

    def prepare_turn(self, pictures: _Pictures) -> None:
        """Draw some of the next turn's pictures, if the step before it is being shown."""
        if self._table.playback.played:
            self.prepare(None, pictures)

    def prepare(self, choice: Hashable, pictures: _Pictures) -> None:
        """Draw some of the pictures that go with a choice in this position."""
        key = Same(self._table.position), choice
        next(self._work.get(key, lambda: self._frames(pictures)), None)

    def _frames(self, pictures: _Pictures) -> Iterator[None]:
        yield  # The frame in which something has just happened has enough to do.
        self._held, began = [], time.perf_counter()
        for picture in pictures():
            self._held.append(picture.render(self._table.scale))
            if time.perf_counter() - began > _SHARE_S:
                yield
                began = time.perf_counter()
