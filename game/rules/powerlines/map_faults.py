"""What becomes of a map's faults: a file is refused for its first, and the editor lists all."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.rules.powerlines.atlas import MapError
from game.words.message import Text
from game.words.phrases import sentences


class Problem(NamedTuple):
    """One thing that is wrong with a map, and where."""

    reason: Text
    cities: tuple[str, ...] = ()
    link: int | None = None
    """An index into the map's links, from 0."""


class Faults:
    """The checks report here. Unless it is to `gather` them, the first raises MapError."""

    def __init__(self, gather: bool = False) -> None:
        self._gather = gather
        self.found: list[Problem] = []

    def note(self, problem: Problem, where: str | int | None = None, how: Text = "") -> None:
        """Report a fault. `where` finds its line in a file, and `how` says what to type there."""
        if self._gather:
            self.found.append(problem)
            return
        error = MapError(sentences(problem.reason, how) if how else problem.reason)
        raise error if where is None else error.at(where)

    @contextmanager
    def about(self, where: str | int, *cities: str) -> Iterator[None]:
        """Report any MapError as a fault of a key, a city, or the link with a number."""
        try:
            yield
        except MapError as error:
            link = where - 1 if isinstance(where, int) else None
            self.note(Problem(error.reason, cities, link), where)
