"""Draws the next turn's pictures while the step before it is shown, so that no frame is late."""

from collections.abc import Callable, Iterator
from typing import Any

from game.scenes.play.state import TableState
from game.ui.draw.art import Picture
from game.ui.memo import Latest, Same


class Preloader:
    """Works through the pictures that a game names for each position."""

    def __init__(self, table: TableState[Any], pictures: Callable[[], Iterator[Picture]]) -> None:
        self._table, self._pictures = table, pictures
        self._queue = Latest[Iterator[Picture]]()

    def draw_one(self) -> None:
        """Draw the next of them, if a step is being shown."""
        table = self._table
        if table.playback.played:
            queue = self._queue.get(Same(table.position), self._pictures)
            if picture := next(queue, None):
                picture.render(table.scale)
