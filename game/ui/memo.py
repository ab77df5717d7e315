"""Spares a busy screen from working out the same things again in every frame."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.ui.access.controls import Control
from game.ui.canvas import Canvas, Label
from game.ui.draw.screen import Stamp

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
    """One costly value, which is kept for as long as all that it depends on stays equal."""

    def __init__(self) -> None:
        self._kept: tuple[object, Value] | None = None

    def get(self, state: object, work_out: Callable[[], Value]) -> Value:
        if self._kept is None or self._kept[0] != state:
            self._kept = state, work_out()
        return self._kept[1]


@dataclass(frozen=True, slots=True)
class _Part:
    state: object
    stamps: list[Stamp]
    controls: list[Control]
    labels: list[Label]


class Memo:
    def __init__(self) -> None:
        self._parts: dict[Hashable, _Part] = {}

    def draw(
        self, canvas: Canvas, name: Hashable, state: object, draw: Callable[[], object]
    ) -> None:
        """Repeat what `draw` last added under this name, for as long as `state` stays equal.

        `state` must hold all that the drawing depends on, its place and its clip included.
        """
        part, state = self._parts.get(name), (canvas.scale, state)
        if part and part.state == state:
            canvas.stamps += part.stamps
            canvas.controls += part.controls
            canvas.labels += part.labels
            return
        stamps, controls, labels = len(canvas.stamps), len(canvas.controls), len(canvas.labels)
        draw()
        self._parts[name] = _Part(
            state, canvas.stamps[stamps:], canvas.controls[controls:], canvas.labels[labels:]
        )
