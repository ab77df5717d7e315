"""What a network is shown of a position: whole numbers, each read off a gauge."""

from collections.abc import Sequence
from typing import NamedTuple

STAGES = 21
"""A network has output weights of its own for each distance from the end."""

COARSEST = 32
"""Every gauge's step divides this, so that the weights between two knots are whole numbers."""


class Gauge:
    """One input. Each value has a row of weights, which is learnt at every `step`-th value.

    A gauge may have several kinds, such as one for each fuel, and may be read any number of times.

    >>> cash = Panel().gauge("cash", 40, step=4)
    >>> cash(500) == cash(40) == cash(39) + 1
    True
    """

    __slots__ = ("first", "kinds", "low", "name", "size", "step")

    def __init__(self, name: str, first: int, low: int, high: int, step: int, kinds: int) -> None:
        assert not (high - low) % step and not COARSEST % step, name
        self.name, self.first, self.low, self.step, self.kinds = name, first, low, step, kinds
        self.size = high - low + 1

    @property
    def knots(self) -> int:
        """How many rows are learnt for each kind."""
        return self.size // self.step + (self.step > 1)

    def __call__(self, value: int, kind: int = 0) -> int:
        """Return the number of a value's row. A value beyond the gauge reads as its end."""
        size, place = self.size, value - self.low
        return self.first + kind * size + (0 if place < 0 else place if place < size else size - 1)


class Glance(NamedTuple):
    """One seat's affairs, as a network takes them."""

    points: float
    """A rough final score, to which the network adds."""

    stage: int
    readings: Sequence[int]


class Panel:
    """All the gauges of one game."""

    def __init__(self) -> None:
        self.gauges: list[Gauge] = []
        self.rows = 0

    def gauge(self, name: str, high: int, low: int = 0, step: int = 1, kinds: int = 1) -> Gauge:
        """Add a gauge. Its name is the key of its weights."""
        self.gauges.append(Gauge(name, self.rows, low, high, step, kinds))
        self.rows += self.gauges[-1].size * kinds
        return self.gauges[-1]


def lead(figures: Sequence[int], seat: int) -> int:
    """Return how far a seat's figure is above the best of the others, or 0 if it is alone."""
    others = (*figures[:seat], *figures[seat + 1 :])
    return figures[seat] - max(others) if others else 0
