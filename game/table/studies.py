"""What a review asks of the coach. Like a question, it holds no true hidden piece."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.bots import coach
from game.bots.coach import Effort
from game.rules.dice import Dice
from game.rules.position import Position


class Topic(Enum):
    """Each is the coach's function of that name."""

    STANDINGS = auto()
    SCREEN = auto()
    FAULT = auto()
    MERIT = auto()


@dataclass(frozen=True, slots=True)
class Case:
    step: int
    """How many steps had been played. It is also the seed, as it was of any hint there."""

    guess: Position
    seat: int
    """Whose guess it is."""

    moves: tuple[str, ...] = ()
    """The turn that was played."""


@dataclass(frozen=True, slots=True)
class Study:
    topic: Topic
    cases: Sequence[Case]
    effort: Effort = Effort.CHECK

    def answer(self) -> list[Any]:
        """Think, and return a finding for each case."""
        return [self._finding(case) for case in self.cases]

    def _finding(self, case: Case) -> object:
        rng = Dice(case.step)
        match self.topic:
            case Topic.STANDINGS:
                return coach.standings(case.guess, case.seat, rng, self.effort)
            case Topic.SCREEN:
                return coach.screen(case.guess, case.moves, rng)
            case Topic.FAULT:
                return coach.fault(case.guess, case.moves, rng, self.effort)
            case Topic.MERIT:
                return coach.merit(case.guess, case.moves, rng, self.effort)
