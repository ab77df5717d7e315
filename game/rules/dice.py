"""The generator that every deal is shuffled with."""

import random
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Dice(random.Random):
    """Shuffles alike on every Python, which `random` does not promise. Deal codes depend on it.

    These three methods are all that a deal may use.

    >>> Dice(7).sample(range(6), 6)
    [2, 1, 3, 5, 0, 4]
    """

    def randint(self, a: int, b: int) -> int:
        choices = b - a + 1
        while (drawn := self.getrandbits(choices.bit_length())) >= choices:
            pass
        return a + drawn

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self.randint(0, last)
            x[last], x[other] = x[other], x[last]

    def sample(
        self, population: Sequence[T], k: int, *, counts: Iterable[int] | None = None
    ) -> list[T]:
        assert counts is None and k <= len(population)
        left, drawn = list(population), []
        for _ in range(k):
            index = self.randint(0, len(left) - 1)
            drawn.append(left[index])
            left[index] = left[-1]
            left.pop()
        return drawn
