"""Counts the scores up, one part after another."""

from game.scenes.results.score_sheet import Item, ScoreSheet
from game.ui.draw import tween
from game.ui.draw.tween import Tween

_PART_S, _LONGEST_S = 1.5, 8
_RISING = 0.6
"""The share of a part's time in which its figures rise. In the rest, they can be read."""


class Count:
    def __init__(self, sheet: ScoreSheet) -> None:
        self._items = sheet.items
        self._clock = Tween()
        self._clock.start(min(_PART_S * len(sheet.items), _LONGEST_S))

    @property
    def running(self) -> bool:
        """Whether any part is yet to be counted."""
        return self._clock.running

    @property
    def parts_done(self) -> int:
        """How many parts have had their time."""
        return int(self._clock.progress * len(self._items))

    @property
    def part(self) -> Item | None:
        """The one that is being counted."""
        return self._items[self.parts_done] if self.running else None

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the count has moved."""
        return self._clock.update(dt)

    def finish(self) -> None:
        """Jump to the end."""
        self._clock.finish()

    def points(self, seat: int) -> list[int]:
        """Return how much of each part a seat has been given so far."""
        reached = self._clock.progress * len(self._items)
        return [
            round(item.entries[seat].points * tween.ease_out((reached - index) / _RISING))
            for index, item in enumerate(self._items)
        ]
