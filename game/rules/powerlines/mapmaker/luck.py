"""Chance, with the few draws that making a map needs."""

from collections.abc import Sequence
from typing import TypeVar

from game.rules.dice import Dice
from game.rules.powerlines.atlas import Spot

T = TypeVar("T")


class Luck(Dice):
    """Its own draws rest on `random` and `randint`, which are alike on every Python."""

    def between(self, low: float, high: float) -> float:
        """Return a number in a range."""
        return low + (high - low) * self.random()

    def pick(self, things: Sequence[T]) -> T:
        """Return one of some things."""
        return things[self.randint(0, len(things) - 1)]

    def near(self, spot: Spot, reach: float) -> Spot:
        """Return a point that is at most so far from another, across and down."""
        return spot[0] + self.between(-reach, reach), spot[1] + self.between(-reach, reach)
