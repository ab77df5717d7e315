"""Judges positions and ranks turns by the learnt value, without looking ahead."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, NamedTuple

from game.bots.expert.expertise import Expertise
from game.bots.expert.network import Network
from game.bots.strategy import P, Turn, played

_MARGIN = 0.08
"""What a spread of lead is worth beside the chance of winning. It decides once that is settled."""

_GLIMPSES = 4
"""A gamble is first judged over this many guesses."""


class Prediction(NamedTuple):
    """How a game will probably end, for each seat."""

    scores: Sequence[float]
    chances: Sequence[float]

    @classmethod
    def mean(cls, several: Sequence["Prediction"]) -> "Prediction":
        """Return the mean of some predictions."""
        scores, chances = zip(*several, strict=True)
        return cls(_means(scores), _means(chances))


class Option(NamedTuple, Generic[P]):
    turn: Turn
    after: P
    prediction: Prediction
    utility: float
    """What the prediction is worth to the mover."""


@dataclass(slots=True)
class Judge(Generic[P]):
    expertise: Expertise[P]
    network: Network
    viewer: int
    """The seat whose secrets it may use."""

    glanced: int = 0
    """How many glances it has judged, which is a measure of its work."""

    def predict(self, position: P) -> Prediction:
        """Return how the game will probably end from a position between two turns."""
        expertise = self.expertise
        position = expertise.settled(position)
        if position.to_move is None:
            return Prediction(expertise.results(position), position.win_shares())
        glances = expertise.glances(position, self.viewer, range(position.seats))
        estimates = [self.network.estimate(glance) for glance in glances]
        self.glanced += len(glances)
        spread = expertise.spread
        scores = [g.points + e.gain * spread for g, e in zip(glances, estimates, strict=True)]
        usual = math.fsum(scores) / len(scores)
        odds = [
            each.odds + each.slope * (score - usual) / spread
            for each, score in zip(estimates, scores, strict=True)
        ]
        best = max(odds)
        return Prediction(scores, shares([math.exp(each - best) for each in odds]))

    def utility(self, prediction: Prediction, seat: int) -> float:
        """Return one figure for how well a seat stands: its chance, and a little for its lead."""
        scores = prediction.scores
        rivals = (*scores[:seat], *scores[seat + 1 :]) or (0.0,)
        lead = scores[seat] - (max(rivals) + math.fsum(rivals) / len(rivals)) / 2
        return prediction.chances[seat] + _MARGIN * lead / self.expertise.spread

    def option(self, seat: int, turn: Turn, after: P) -> Option[P]:
        """Return a seat's turn with its prediction."""
        prediction = self.predict(after)
        return Option(turn, after, prediction, self.utility(prediction, seat))

    def options(self, position: P, breadth: int = 1) -> list[Option[P]]:
        """Return the mover's turns, best first. `breadth` multiplies the sketches worked out."""
        seat = position.to_move
        assert seat is not None
        outcomes = self.expertise.turns(position)
        if sieve := self.expertise.sieve:
            outcomes = sieve(position, outcomes, breadth)
        if variants := self.expertise.variants:
            sketches = self._best_sketches(outcomes, seat, breadth * self.expertise.sketches)
            outcomes = (each for sketch in sketches for each in variants(position, *sketch))
        return ranked(self.option(seat, turn, after) for turn, after in outcomes)

    def gambles(self, position: P, rng: random.Random) -> list[Option[P]]:
        """Return the turns that only turn something up, each with its mean prediction."""
        seat, found = position.to_move, []
        assert seat is not None
        turns = list(self.expertise.gambles(position))
        guesses = [position.guess(seat, rng) for _ in range(_GLIMPSES if turns else 0)]
        for turn in turns:
            mean = Prediction.mean([self.predict(played(guess, turn)) for guess in guesses])
            found.append(Option(turn, played(position, turn), mean, self.utility(mean, seat)))
        return found

    def _best_sketches(
        self, sketches: Iterable[tuple[Turn, P]], seat: int, most: int
    ) -> list[tuple[Turn, P]]:
        """By the mover's own score, which is quick. That cannot tell when to end the game."""
        expertise, scored, endings = self.expertise, [], []
        for turn, after in sketches:
            if expertise.is_ending(after):
                endings.append((turn, after))
                continue
            (glance,) = expertise.glances(after, seat, (seat,))
            score = glance.points + self.network.estimate(glance).gain * expertise.spread
            scored.append((score, turn, after))
        self.glanced += len(scored)
        scored.sort(key=lambda each: -each[0])
        return [(turn, after) for _, turn, after in scored[:most]] + endings


def ranked(options: Iterable[Option[P]]) -> list[Option[P]]:
    """Return some options, best first."""
    return sorted(options, key=attrgetter("utility"), reverse=True)


def shares(sizes: Sequence[float]) -> list[float]:
    """Return each size as a share of all."""
    total = math.fsum(sizes)
    return [size / total for size in sizes]


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    # Unlike `sum`, `fsum` rounds alike on every Python.
    return [math.fsum(column) / len(rows) for column in zip(*rows, strict=True)]
