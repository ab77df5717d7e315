"""Spares a busy screen from working out the same things again in every frame."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from game.ui.canvas import Canvas
from game.ui.draw import contrast
from game.words import catalogue

Value = TypeVar("Value")


class Same:
    """Stands in a key for one very object, however it compares. That object must never change."""

    __slots__ = ("_thing",)

    def __init__(self, thing: object) -> None:
        self._thing = thing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other._thing is self._thing

    def __hash__(self) -> int:
        return id(self._thing)


class Latest(Generic[Value]):
    """One costly value, kept for as long as its key stays equal and the language the same.

    >>> square = Latest[int]()
    >>> square.get(3, lambda: 9), square.get(3, lambda: 0), square.get(4, lambda: 16)
    (9, 9, 16)
    """

    def __init__(self) -> None:
        self._kept: tuple[Hashable, Value] | None = None

    def get(self, key: Hashable, work_out: Callable[[], Value]) -> Value:
        """Return the value for a key, which must hold all that the value depends on."""
        key = key, catalogue.in_use()
        if self._kept is None or self._kept[0] != key:
            # A list or a rectangle could change in place, and would still equal itself.
            hash(key)
            self._kept = key, work_out()
        return self._kept[1]


_Part = tuple[list[list[Any]], int]
"""What a drawing added to each of a canvas's lists, and over how many stamps."""


class Memo:
    """Parts of a picture, each kept under a name."""

    def __init__(self) -> None:
        self._parts: defaultdict[Hashable, Latest[_Part]] = defaultdict(Latest)

    def draw(
        self, canvas: Canvas, name: Hashable, key: Hashable, draw: Callable[[], object]
    ) -> None:
        """Repeat what `draw` last added under this name, for as long as `key` stays equal.

        The key must hold all that the drawing depends on, apart from the canvas's own state.
        Scenery that fills in later belongs outside it.
        """
        lists: tuple[list[Any], ...] = (
            canvas.stamps,
            canvas.controls,
            canvas.labels,
            canvas.told,
            canvas.cues,
            canvas.secrets,
            canvas.being_read,
            canvas.living,
        )

        def take() -> _Part:
            lengths = [len(each) for each in lists]
            draw()
            added = [each[length:] for each, length in zip(lists, lengths, strict=True)]
            for each, length in zip(lists, lengths, strict=True):
                del each[length:]
            return added, lengths[0]

        conditions = key, canvas.scale, canvas.bounds.size, canvas.clip, contrast.is_high()
        was_incomplete, canvas.incomplete = canvas.incomplete, False
        (*part, living), depth = self._parts[name].get(conditions, take)
        if canvas.incomplete:
            del self._parts[name]
        canvas.incomplete |= was_incomplete
        deeper = len(canvas.stamps) - depth
        part.append([each._replace(depth=each.depth + deeper) for each in living])
        for each, added in zip(lists, part, strict=True):
            each.extend(added)
