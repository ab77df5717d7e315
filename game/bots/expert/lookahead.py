"""The Expert's search. Every seat in it plays by the learnt value, for its own chances."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from game.bots.expert.expertise import Expertise, Sweep
from game.bots.expert.judge import Judge, Option, Prediction, ranked
from game.bots.strategy import P, Turn, played

_HOPELESS = 0.07
"""A turn that stands this far below the best is not played on. It shrinks with each sweep."""

_PER_THEME = 2
_FIRST_GLANCE = 2
"""How many play-outs the value without look-ahead counts as."""

_MOST_GLANCES = 7000
"""No further guess is played out if it would take the search past this. Large tables reach it."""

_LAST_TURNS = 4
_LAST_WORK = 2500
"""The end is searched out if it takes no more turns than that, and no more positions than this."""


class _TooFar(Exception):
    """The end cannot be searched out from here."""


@dataclass(slots=True)
class _Line(Generic[P]):
    """A turn, and all that has been seen of it."""

    option: Option[P]
    seen: list[Prediction]


def weigh(expertise: Expertise[P], position: P, rng: random.Random) -> list[Option[P]]:
    """Return the mover's turns, those that held out longest first. It sees only guesses."""
    search = _Search(expertise, position, rng)
    judge, view = search.judge, search.guess()
    options = ranked([*judge.options(view, breadth=2), *judge.gambles(view, rng)])
    if len(options) == 1:
        return options
    try:
        return search.to_the_end(options)
    except _TooFar:
        return search.narrow(_varied(expertise, options))


def compare(
    expertise: Expertise[P], position: P, turns: Sequence[Turn], rng: random.Random
) -> list[Option[P]]:
    """Return some whole turns in their order, each played on as far and over the same guesses."""
    search = _Search(expertise, position, rng)
    view = search.guess()
    options = [search.judge.option(search.seat, turn, played(view, turn)) for turn in turns]
    try:
        found = {each.turn: each for each in search.to_the_end(options)}
        return [found[turn] for turn in turns]
    except _TooFar:
        # No first glance counts, since that would be of one guess's luck.
        lines = [_Line(option, []) for option in options]
        for sweep in expertise.sweeps:
            search.sweep(lines, sweep)
        return [line.option for line in lines]


def _varied(expertise: Expertise[P], options: list[Option[P]]) -> list[Option[P]]:
    themes: Counter[object] = Counter()
    kept: list[Option[P]] = []
    for option in options:
        theme = expertise.theme(option.turn)
        alike = kept and kept[-1].utility == option.utility
        if themes[theme] < (1 if alike else _PER_THEME):
            themes[theme] += 1
            kept.append(option)
    return kept


class _Search(Generic[P]):
    def __init__(self, expertise: Expertise[P], position: P, rng: random.Random) -> None:
        assert position.to_move is not None
        self.seat, self._expertise = position.to_move, expertise
        self._position, self._rng, self._work = position, rng, 0
        self._glances_per_line = 0
        self.judge = Judge(expertise, expertise.network, self.seat)

    def guess(self) -> P:
        return self._position.guess(self.seat, self._rng)

    def narrow(self, options: list[Option[P]]) -> list[Option[P]]:
        """Play ever fewer of the best turns on."""
        lines = [_Line(option, [option.prediction] * _FIRST_GLANCE) for option in options]
        count = len(lines)
        for number, sweep in enumerate(self._expertise.sweeps):
            least = lines[0].option.utility - _HOPELESS / (1 + number / 2)
            count = sum(line.option.utility >= least for line in lines[: min(count, sweep.turns)])
            if count == 1:
                break
            self.sweep(lines[:count], sweep)
            lines[:count] = sorted(lines[:count], key=lambda line: -line.option.utility)
        return [line.option for line in lines]

    def sweep(self, lines: list[_Line[P]], sweep: Sweep) -> None:
        """Play some turns on, over the same guesses. A longer play-out counts for more."""
        guesses = [self.guess() for _ in range(sweep.guesses)]
        turns = sweep.turns_ahead(self._position.seats)
        for guess in guesses:
            before = self.judge.glanced
            # A line that has not been seen at all is played on whatever that costs.
            if lines[0].seen and before + self._glances_per_line * len(lines) > _MOST_GLANCES:
                break
            for line in lines:
                after = played(guess, line.option.turn)
                left = turns + (after.turn == guess.turn)
                line.seen += [self._play_on(after, left, sweep.width)] * sweep.weight
            self._glances_per_line = (self.judge.glanced - before) // len(lines)
        for line in lines:
            line.option = self._revised(line.option, line.seen)

    def _revised(self, option: Option[P], seen: list[Prediction]) -> Option[P]:
        mean = Prediction.mean(seen)
        return option._replace(prediction=mean, utility=self.judge.utility(mean, self.seat))

    def _play_on(self, position: P, turns: int, width: int) -> Prediction:
        seat = position.to_move
        if seat is None or not self._goes_on(position, turns):
            return self.judge.predict(position)
        outcomes = []
        for option in self.judge.options(position)[:width]:
            left = turns - (option.after.turn != position.turn)
            if not self._goes_on(option.after, left):
                outcomes.append(option.prediction)
            else:
                outcomes.append(self._play_on(option.after, left, max(1, width - 1)))
        return max(outcomes, key=lambda each: self.judge.utility(each, seat))

    def _goes_on(self, position: P, turns: int) -> bool:
        return turns > 0 or self._expertise.looks_further(self._position, position)

    def to_the_end(self, options: list[Option[P]]) -> list[Option[P]]:
        """Rank turns by every way in which the game can end after them, or raise _TooFar."""
        ends: list[list[Prediction]] = [[] for _ in options]
        for _ in range(self._expertise.last_guesses):
            guess = self.guess()
            for option, seen in zip(options, ends, strict=True):
                seen.append(self._searched_out(played(guess, option.turn), _LAST_TURNS - 1))
        return ranked(map(self._revised, options, ends))

    def _searched_out(self, position: P, turns: int) -> Prediction:
        self._work += 1
        if (seat := position.to_move) is None or self._expertise.settled(position).to_move is None:
            return self.judge.predict(position)
        if not turns or self._work > _LAST_WORK:
            raise _TooFar
        ends = (self._searched_out(after, turns - 1) for after in self._every_outcome(position))
        return max(ends, key=lambda each: self.judge.utility(each, seat))

    def _every_outcome(self, position: P) -> Iterator[P]:
        variants = self._expertise.variants
        for turn, after in self._expertise.turns(position):
            if variants:
                yield from (whole for _, whole in variants(position, turn, after))
            else:
                yield after
