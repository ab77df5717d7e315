"""How a game presents itself on the home and set-up screens."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.scenes.boards.board import Board
from game.scenes.services import Services
from game.table.lesson import Lesson
from game.table.match import Match


@dataclass(frozen=True, slots=True)
class OptionWords:
    label: str
    values: Mapping[str | int | bool, tuple[str, str]]
    """Each value's name, and one line that explains it."""

    first_time: str | int | bool | None = None
    """What the set-up screen preselects for a newcomer, if that is not the rules' default."""


@dataclass(frozen=True, slots=True)
class GameBox:
    tagline: str
    blurb: str
    duration: str
    sky: str
    """The colour behind its picture, which is sprites/covers/GAME.svg."""

    options: Mapping[str, OptionWords]
    board: Callable[[Services, Match], Board[Any]]
    lesson: Lesson
