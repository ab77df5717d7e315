"""How a game presents itself on the home and set-up screens."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from game.scenes.common.services import Services
from game.scenes.common.vistas import Vista
from game.scenes.play.design import BoardDesign
from game.table.daily import Terms
from game.table.journey.towns import Stop
from game.table.lesson import Lesson
from game.table.lineup import Choices
from game.words.message import Message, Text
from game.words.phrases import POINTS

_BY_POINTS = Terms()
_SHORT_SHARE = 0.55

ValueWords = Mapping[str | int | bool, tuple[Text, Text]]
"""Each value's name, and one line that explains it."""


@dataclass(frozen=True, slots=True)
class Pace:
    """The minutes of a full game, as an estimate: nobody has timed a family."""

    table: float
    """However many play."""
    person: float
    computer: float
    """Spent in watching one."""

    def minutes(self, people: int, computers: int, short: bool) -> int:
        """Return how long a game takes, to the nearest five minutes."""
        full = self.table + people * self.person + computers * self.computer
        return 5 * max(1, round(full * (_SHORT_SHARE if short else 1) / 5))


@dataclass(frozen=True, slots=True)
class OptionWords:
    label: Message
    values: ValueWords

    first_time: str | int | bool | None = None
    """What the set-up screen preselects for a newcomer, if that is not the rules' default."""

    narrowed: Callable[[int, Choices], ValueWords | None] = lambda players, choices: None
    """The values that differ in effect at this table, in its words. With none, it is not shown."""


class Chooser(Protocol):
    """The row of the set-up screen for a game's free options. It writes them into the choices."""

    label: Message

    def suit(self, players: int) -> None:
        """Drop whatever is chosen that cannot be played by this many."""

    def words(self) -> tuple[Text, Text]:
        """What is chosen, for the button, and a line about it."""

    def open(self) -> None:
        """Show the sheet on which the choice is made."""


@dataclass(frozen=True, slots=True)
class GameBox:
    tagline: Message
    blurb: Message
    pace: Pace
    cover: Vista
    options: Mapping[str, OptionWords]
    load_board: Callable[[], BoardDesign[Any]]
    """Imports the game's views. The four together would hold up the start by a fifth."""
    lesson: Lesson
    stops: tuple[Stop, ...] = ()
    """Its towns on the journey."""
    chooser: Callable[[Services, Choices], Chooser] | None = None
    score: Message = POINTS
    """A score with its unit, waiting for the number `n`."""
    daily: Terms = _BY_POINTS

    @property
    def board(self) -> BoardDesign[Any]:
        """What its table is made from."""
        return self.load_board()
