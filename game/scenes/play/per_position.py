"""An attribute of a board that is worked out once for each position."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.scenes.play.scene import Board
from game.table.match import Match

Value = TypeVar("Value")


class PerPosition(Generic[Value]):
    """Like `cached_property`, but made afresh after every move, undo and redo."""

    def __init__(self, work_out: Callable[[Match], Value]) -> None:
        self._work_out = work_out

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = f"_{name}"

    def __get__(self, board: Board[Any], owner: type) -> Value:
        kept: tuple[object, Value] | None = vars(board).get(self._key)
        if kept is None or kept[0] is not board.position:
            kept = vars(board)[self._key] = board.position, self._work_out(board.match)
        return kept[1]
