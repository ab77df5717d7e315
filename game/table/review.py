"""Finds the turns of a finished game in which Hard would have done clearly better."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.table.bot_worker import BotWorker
from game.table.match import Played
from game.table.questions import Answer

MARKS_PER_PERSON = 3


@dataclass(frozen=True, slots=True)
class Mark:
    step: int
    """How many steps had been played before the turn."""

    seat: int
    better: Answer


class Analysis:
    """Works through the people's turns in the worker, one at a time."""

    def __init__(self, worker: BotWorker, line: Sequence[Played]) -> None:
        self._worker, self._line = worker, line
        self._turns = list(_turns_of_people(line).items())
        self._done = 0
        self._asked = False
        self._found: list[Mark] = []

    @property
    def progress(self) -> float:
        """The share of the turns that have been judged."""
        return self._done / len(self._turns) if self._turns else 1.0

    @property
    def marks(self) -> list[Mark]:
        """Each person's costliest turns so far, in the order of play."""
        kept: list[Mark] = []
        for mark in sorted(self._found, key=lambda mark: mark.step):
            if sum(other.seat == mark.seat for other in kept) < MARKS_PER_PERSON:
                kept.append(mark)
        return sorted(kept, key=lambda mark: mark.step)

    def work(self) -> bool:
        """Never waits. Returns whether another turn has been judged."""
        if self.progress == 1:
            return False
        step, _ = self._turns[self._done]
        if not self._asked:
            self._worker.ask(self._line[step].before, "hard", seed=step)
            self._asked = True
        self._worker.work()
        answer = self._worker.answer()
        if answer is None:
            return False
        if answer.moves[0] != self._line[step].step.moves[0]:
            self._found.append(self._where_they_part(step, answer))
        self._done, self._asked = self._done + 1, False
        return True

    def _where_they_part(self, step: int, better: Answer) -> Mark:
        """A turn of several steps may have begun just as Hard's would."""
        while (made := list(self._line[step].step.moves)) == better.moves[: len(made)]:
            step, better = step + 1, replace(better, moves=better.moves[len(made) :])
        return Mark(step, self._line[step].seat, better)


def _turns_of_people(line: Sequence[Played]) -> dict[int, tuple[str, ...]]:
    """By its first step, the moves of each turn: up to a reveal, or until another seat moves."""
    turns: dict[int, tuple[str, ...]] = {}
    start = None
    for index, played in enumerate(line):
        if start is None and played.step.by == "person":
            start = index
        if start is not None:
            turns[start] = turns.get(start, ()) + played.step.moves
            if played.reveals or played.after.to_move != played.seat:
                start = None
    return turns
