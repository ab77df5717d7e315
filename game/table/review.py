"""Works out a finished game's chances, and each person's costliest turns and their best."""

import math
from bisect import bisect_right
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from game.bots.coach import Effort, Suspicion, Verdict
from game.rules.dice import Dice
from game.table import titles
from game.table.bot_worker import BotWorker
from game.table.match import Match, Played
from game.table.studies import Case, Study, Topic

MISTAKES_PER_PERSON = 3

_LEAST_MISTAKE = 2
"""A gap of less than this, in percent or in points, is within the Expert's own error."""

_LEAST_MERIT = 1
_SUSPECTS, _NOMINEES = 12, 3
"""How many of a person's turns are searched for a fault, and how many measured for merit."""

_FIRST_POINTS, _POINTS = 8, 64
_FIRST_TURNS, _FIRST_CHECKS = 24, 3
_BATCH, _LARGE_TABLE = 8, 5
_COST = {Topic.STANDINGS: 1, Topic.SCREEN: 1, Topic.MERIT: 10, Topic.FAULT: 20}
"""Roughly, so that the progress bar moves evenly."""

_Plan = Generator[Study, list[Any], None]


@dataclass(frozen=True, slots=True)
class Mark:
    step: int
    """How many steps had been played before the turn."""

    seat: int
    verdict: Verdict
    is_best: bool = False
    """Whether the turn that was played is the better of the verdict's two."""


class Analysis:
    """Asks the worker one study at a time: a rough chart and a first mark, and then the rest."""

    def __init__(self, worker: BotWorker, line: Sequence[Played]) -> None:
        self.standings: dict[int, Sequence[float]] = {}
        """By step, in order: everyone's chances, or a lone player's expected score."""
        self.marks: list[Mark] = []
        """As found so far, in the order of play."""

        self._worker, self._line = worker, line
        self._turns = turns_of_people(line)
        self._people = sorted({line[step].seat for step in self._turns})
        self._suspicions: dict[int, Suspicion] = {}
        self._faults: dict[int, Verdict | None] = {}
        self._merits: dict[int, Verdict | None] = {}
        self._spent, self._cost = 0, self._whole_cost()
        self._plan = self._studies()
        self._study: Study | None = next(self._plan)

    @property
    def progress(self) -> float:
        """The share of the work that is done. It is 1 only at the very end."""
        return min(self._spent / self._cost, 0.99) if self._study else 1.0

    def standings_at(self, step: int) -> Sequence[float]:
        """Return everyone's figure, on the line between the nearest steps that were measured."""
        known = self.standings
        steps = list(known)
        index = bisect_right(steps, step)
        if index in (0, len(steps)):
            return known[steps[-1]] if steps else ()
        before, after = steps[index - 1], steps[index]
        share = (step - before) / (after - before)
        return [a + (b - a) * share for a, b in zip(known[before], known[after], strict=True)]

    def charted(self, mark: Mark) -> Mark:
        """Return a mark whose higher figure is the chart's, which takes the best turn for granted.

        Its size stays: play-outs measure a gap far better than they agree with the chart's level.
        """
        gap, better = mark.verdict.gap, self.standings_at(mark.step)[mark.seat]
        size = gap.better - gap.worse
        better = better if gap.in_points else max(better, size)
        gap = replace(gap, better=better, worse=better - size)
        return replace(mark, verdict=replace(mark.verdict, gap=gap))

    def work(self) -> bool:
        """Never waits. Returns whether more has been found out."""
        study = self._study
        if study is None or (findings := self._worker.findings(study)) is None:
            return False
        self._spent += _COST[study.topic] * len(study.cases)
        try:
            self._study = self._plan.send(findings)
        except StopIteration:
            self._study = None
        self.marks = sorted(
            (mark for seat in self._people for mark in self._marks_of(seat)),
            key=lambda mark: mark.step,
        )
        return True

    def _studies(self) -> _Plan:
        points, turns = self._points(), list(self._turns)
        # A small study goes first, since a large one could fill the pipe while the worker starts.
        yield from self._chart(points[:1])
        yield from self._chart([*_sample(points, _FIRST_POINTS), points[-1]])
        early = _sample(turns, _FIRST_TURNS)
        yield from self._screen(early)
        likeliest = sorted(self._suspicions, key=lambda step: -self._suspicions[step].lost)
        # At a large table one round of play-outs takes seconds. These are searched again later.
        effort = Effort.GLANCE if self._line[0].before.seats >= _LARGE_TABLE else Effort.CHECK
        for step in likeliest[:_FIRST_CHECKS]:
            if not self.marks:
                (self._faults[step],) = yield Study(Topic.FAULT, [self._case(step)], effort)
        yield from self._chart(points)
        yield from self._screen([step for step in turns if step not in early])
        for rank in zip_longest(*map(self._closer_looks, self._people)):
            for study in filter(None, rank):
                found = self._faults if study.topic is Topic.FAULT else self._merits
                (found[study.cases[0].step],) = yield study

    def _chart(self, steps: list[int]) -> _Plan:
        # One seat's knowledge throughout, or secrets would make the lines jump at every turn.
        seat = next(iter(self._people), 0)
        for batch in _batches([step for step in steps if step not in self.standings]):
            positions = (self._line[n - 1].after if n else self._line[0].before for n in batch)
            cases = [
                Case(step, position.guess(seat, Dice(0)), seat)
                for step, position in zip(batch, positions, strict=True)
            ]
            found = yield Study(Topic.STANDINGS, cases)
            self.standings = dict(
                sorted((self.standings | dict(zip(batch, found, strict=True))).items())
            )

    def _screen(self, steps: list[int]) -> _Plan:
        for batch in _batches(steps):
            found = yield Study(Topic.SCREEN, [self._case(step) for step in batch])
            self._suspicions |= {
                step: each for step, each in zip(batch, found, strict=True) if each
            }

    def _closer_looks(self, seat: int) -> Iterator[Study]:
        own = {n: each for n, each in self._suspicions.items() if self._line[n].seat == seat}
        suspects = sorted(own, key=lambda n: (n not in self._faults, -own[n].lost))[:_SUSPECTS]
        nominees = sorted(own, key=lambda step: own[step].lost - own[step].gained)[:_NOMINEES]
        for suspect, nominee in zip_longest(suspects, nominees):
            yield Study(Topic.FAULT, [self._case(suspect)], Effort.SEARCH)
            if nominee is not None:
                yield Study(Topic.MERIT, [self._case(nominee)])

    def _case(self, step: int) -> Case:
        played = self._line[step]
        guess = played.before.guess(played.seat, Dice(step))
        return Case(step, guess, played.seat, self._turns[step])

    def _marks_of(self, seat: int) -> list[Mark]:
        def largest(found: dict[int, Verdict | None], least: int, is_best: bool) -> list[Mark]:
            marks = (
                Mark(step, seat, verdict, is_best)
                for step, verdict in found.items()
                if verdict and verdict.size >= least and self._line[step].seat == seat
            )
            return sorted(marks, key=lambda mark: -mark.verdict.size)

        mistakes = largest(self._faults, _LEAST_MISTAKE, False)[:MISTAKES_PER_PERSON]
        blamed = {mark.step for mark in mistakes}
        good = [m for m in largest(self._merits, _LEAST_MERIT, True) if m.step not in blamed]
        return mistakes + good[:1]

    def _points(self) -> list[int]:
        """The steps at which the chart is measured: between turns, and at the end."""
        ends = [n + 1 for n, each in enumerate(self._line) if each.after.turn != each.before.turn]
        return [*_sample([0, *ends[:-1]], _POINTS), len(self._line)]

    def _whole_cost(self) -> int:
        cost = _COST[Topic.STANDINGS] * len(self._points()) + _COST[Topic.SCREEN] * len(self._turns)
        for seat in self._people:
            turns = sum(self._line[step].seat == seat for step in self._turns)
            cost += _COST[Topic.FAULT] * min(turns, _SUSPECTS)
            cost += _COST[Topic.MERIT] * min(turns, _NOMINEES)
        return cost


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a review was left for a second try, with all that it had found."""

    match: Match
    """The review's copy, which stands at `step`."""
    step: int
    analysis: Analysis

    @property
    def finished(self) -> Match:
        """The game that was reviewed."""
        return self.match.reviewed or self.match

    def second_try(self) -> Match:
        """Return a new line of play from here."""
        branch = self.match.branch()
        branch.save.title = str(titles.second_try(branch.save.game))
        return branch


def turns_of_people(line: Sequence[Played]) -> dict[int, tuple[str, ...]]:
    """By its first step, the moves of each turn. What follows a reveal is a new decision."""
    turns: dict[int, tuple[str, ...]] = {}
    start = None
    for index, played in enumerate(line):
        if start is None and played.step.by == "person":
            start = index
        if start is not None:
            turns[start] = turns.get(start, ()) + played.step.moves
            if played.reveals or played.after.turn != played.before.turn:
                start = None
    return turns


def _sample(steps: list[int], most: int) -> list[int]:
    return steps[:: math.ceil(len(steps) / most) or 1]


def _batches(steps: list[int]) -> Iterator[list[int]]:
    return (steps[start : start + _BATCH] for start in range(0, len(steps), _BATCH))
