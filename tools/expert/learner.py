"""The network in floating point, and how it learns: temporal differences, by Adam."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from game.bots.expert.gauges import STAGES, Gauge, Panel
from game.bots.expert.network import HIDDEN, ONE, Head, Weights
from tools.expert.selfplay import Games

Floats: TypeAlias = NDArray[np.float32]
Indices: TypeAlias = NDArray[np.intp]

_BATCH = 384
"""In positions."""

_SHARED_ERROR = 0.15
"""How much an error counts that is the same for all seats. It changes no choice."""

_ODDS_ERROR = 0.25

_ROWS_DECAY = 1000
"""Over the root of the rows studied. Games are few, so without it the network learns their luck."""

_HEADS_DECAY = {"score": 0.003, "odds": 0.1, "slope": 0.0}
_FRESH, _SILENT = 0.03, 0.002
"""The usual size of a hidden unit's weights as it begins, and once it has wasted away."""

_AVERAGING = 0.005
"""The weights that play are a running mean of those that learn."""


@dataclass
class Batch:
    """Positions with a row for each seat."""

    readings: sparse.csr_array
    points: Floats
    stages: Indices
    seats: Indices
    """By position."""

    def part(self, positions: Indices) -> tuple["Batch", Indices]:
        """Return some of the positions, and the numbers that their rows had."""
        seats = self.seats[positions]
        starts = (np.cumsum(self.seats) - self.seats)[positions] - (np.cumsum(seats) - seats)
        rows = np.repeat(starts, seats) + np.arange(seats.sum())
        return Batch(self.readings[rows], self.points[rows], self.stages[rows], seats), rows

    def sums(self, figures: Floats) -> Floats:
        """Return, for each row, the sum over its position's seats."""
        starts = np.cumsum(self.seats) - self.seats
        return np.repeat(np.add.reduceat(figures, starts), self.seats)

    def means(self, figures: Floats) -> Floats:
        """Return, for each row, the mean over its position's seats."""
        return self.sums(figures) / np.repeat(self.seats, self.seats).astype(np.float32)


@dataclass
class Experience:
    """Whole games. Scores are in spreads."""

    batch: Batch
    regrets: Floats
    """By row, in score and in chance. The end of a game is added to its last position's."""

    to_go: Indices
    lengths: Indices
    """By row, how many positions follow in its game, and how many that has."""

    @classmethod
    def of(cls, games: Games, panel: Panel, spread: float) -> "Experience":
        """Return games as arrays."""
        counts, points, stages, *regrets = np.array(games.rows).reshape(-1, 5).T
        starts = np.concatenate([[0], np.cumsum(counts, dtype=np.int32)]).astype(np.int32)
        indices = np.array(games.readings, np.int32)
        ones = np.ones(len(indices), np.float32)
        readings = sparse.csr_array((ones, indices, starts), shape=(len(counts), panel.rows))
        lengths = np.array([length for length, _, _ in games.ends])
        seats = np.repeat([len(results) for _, results, _ in games.ends], lengths)
        to_go = np.repeat(np.concatenate([np.arange(each)[::-1] for each in lengths]), seats)
        rewards = np.stack(regrets, axis=1)
        ends = [zip(results, shares, strict=True) for _, results, shares in games.ends]
        rewards[to_go == 0] += np.array([pair for end in ends for pair in end], np.float32)
        rewards[:, 0] /= spread
        batch = Batch(readings, points / spread, stages.astype(np.intp), seats)
        return cls(batch, rewards, to_go, np.repeat(np.repeat(lengths, lengths), seats))

    @classmethod
    def joined(cls, parts: list["Experience"]) -> "Experience":
        """Return several as one."""
        batch = Batch(
            sparse.vstack([each.batch.readings for each in parts], format="csr"),
            np.concatenate([each.batch.points for each in parts]),
            np.concatenate([each.batch.stages for each in parts]),
            np.concatenate([each.batch.seats for each in parts]),
        )
        return cls(
            batch,
            np.concatenate([each.regrets for each in parts]),
            np.concatenate([each.to_go for each in parts]),
            np.concatenate([each.lengths for each in parts]),
        )

    def returns(self, estimates: Floats, strides: float) -> Floats:
        """Return each row's TD(λ) target, where λ looks a game's length over `strides` ahead."""
        targets, seats = self.regrets.copy(), np.repeat(self.batch.seats, self.batch.seats)
        trust = np.minimum(1, strides / self.lengths)[:, None].astype(np.float32)
        order = np.argsort(self.to_go, kind="stable")
        for rows in np.split(order, np.cumsum(np.bincount(self.to_go)))[1:]:
            later = rows + seats[rows]
            targets[rows] += targets[later] + trust[rows] * (estimates[later] - targets[later])
        chances = targets[:, 1].clip(1e-4, 1)
        targets[:, 1] = chances / self.batch.sums(chances)
        return targets


class Learner:
    """Each knot is learnt as a step from its neighbour, so that near values learn together."""

    def __init__(self, panel: Panel, rng: np.random.Generator) -> None:
        self.panel, self.steps = panel, 0
        self._knots = sparse.block_diag(list(map(_knots, panel.gauges)), "csr", np.float32)
        self._values = sparse.block_diag(list(map(_values, panel.gauges)), "csr", np.float32)
        self._stages = _ramps(STAGES).astype(np.float32)
        self.weights: dict[str, Floats] = {
            "rows": rng.normal(0, _FRESH, (self._knots.shape[1], HIDDEN)).astype(np.float32),
            "score": np.zeros((STAGES, HIDDEN + 1), np.float32),
            "odds": np.zeros((STAGES, HIDDEN + 1), np.float32),
            "slope": np.zeros((STAGES, 1), np.float32),
        }
        self.weights["score"][0] = rng.normal(0, 0.1, HIDDEN + 1)
        self.weights["slope"][0] = 2
        self.mean = {name: each.copy() for name, each in self.weights.items()}
        self._moments = {name: np.zeros((2, *w.shape), np.float32) for name, w in self.mean.items()}

    def estimates(self, batch: Batch) -> Floats:
        """Return each row's score and chance."""
        _, _, scores, chances = self._forward(batch, self.mean)
        return np.stack([scores, chances], axis=1)

    def study(self, batch: Batch, targets: Floats, rate: float, rng: np.random.Generator) -> float:
        """Go through some positions once, and return the mean square error in the lead."""
        batch, rows = batch.part(rng.permutation(len(batch.seats)))
        targets, ends, errors = targets[rows], np.concatenate([[0], np.cumsum(batch.seats)]), []
        decays = _HEADS_DECAY | {"rows": min(6, _ROWS_DECAY / len(targets) ** 0.5)}
        for first in range(0, len(batch.seats) - _BATCH + 1, _BATCH):
            some = slice(ends[first], ends[first + _BATCH])
            seats = batch.seats[first : first + _BATCH]
            part = Batch(batch.readings[some], batch.points[some], batch.stages[some], seats)
            errors.append(self._step(part, targets[some], rate, decays))
        return float(np.mean(errors)) if errors else 0.0

    def revive(self, rng: np.random.Generator) -> None:
        """Start afresh the units that the decay has silenced, since more games may need them."""
        silent = np.flatnonzero(np.abs(self.weights["rows"]).mean(axis=0) < _SILENT)
        fresh = rng.normal(0, _FRESH, (len(self.weights["rows"]), len(silent)))
        for weights in self.weights, self.mean:
            weights["rows"][:, silent] = fresh
            weights["score"][:, silent] = weights["odds"][:, silent] = 0

    def export(self, command: str) -> Weights:
        """Return the weights in whole numbers."""
        knots, rows = _whole(self._knots @ self.mean["rows"]), {}
        for gauge in self.panel.gauges:
            count = gauge.kinds * gauge.knots
            rows[gauge.name], knots = knots[:count], knots[count:]
        heads = (_whole(self._stages @ self.mean[name]) for name in ("score", "odds", "slope"))
        stages = zip(*heads, strict=True)
        return Weights(command, rows, [Head(score, odds, s[0]) for score, odds, s in stages])

    def _forward(
        self, batch: Batch, weights: dict[str, Floats]
    ) -> tuple[Floats, dict[str, Floats], Floats, Floats]:
        hidden = np.ones((len(batch.points), HIDDEN + 1), np.float32)
        summed = batch.readings @ (self._values @ (self._knots @ weights["rows"]))
        hidden[:, :HIDDEN] = np.maximum(summed, 0)
        heads = {n: (self._stages @ weights[n])[batch.stages] for n in ("score", "odds", "slope")}
        scores = batch.points + np.einsum("ij,ij->i", hidden, heads["score"])
        odds = np.einsum("ij,ij->i", hidden, heads["odds"])
        odds += heads["slope"][:, 0] * (scores - batch.means(scores))
        odds = np.exp((odds - batch.means(odds)).clip(-30, 30))
        return hidden, heads, scores, odds / batch.sums(odds)

    def _step(self, batch: Batch, targets: Floats, rate: float, decays: dict[str, float]) -> float:
        hidden, heads, scores, chances = self._forward(batch, self.weights)
        error = scores - targets[:, 0]
        shared = batch.means(error)
        alone = np.repeat(batch.seats == 1, batch.seats)
        by_score = (error - shared * np.where(alone, 0, 1 - _SHARED_ERROR)).clip(-1.5, 1.5)
        by_score = by_score.astype(np.float32)[:, None]
        by_odds = _ODDS_ERROR * (chances - targets[:, 1])[:, None]
        by_hidden = (by_score * heads["score"] + by_odds * heads["odds"]) * (hidden > 0)
        by_value = batch.readings.T @ np.ascontiguousarray(by_hidden[:, :HIDDEN])
        by_stage = self._stages[batch.stages].T
        gradients = {
            "rows": self._knots.T @ (self._values.T @ by_value),
            "score": by_stage @ (by_score * hidden),
            "odds": by_stage @ (by_odds * hidden),
            "slope": by_stage @ (by_odds * (scores - batch.means(scores))[:, None]),
        }
        self.steps += 1
        for name, gradient in gradients.items():
            self._adam(name, gradient, rate * (5 if name == "slope" else 1), decays[name])
        return float(np.mean((error - shared) ** 2))

    def _adam(self, name: str, gradient: Floats, rate: float, decay: float) -> None:
        weights, (first, second) = self.weights[name], self._moments[name]
        first += 0.1 * (gradient - first)
        second += max(0.002, 1 / self.steps) * (gradient * gradient - second)
        # The floor keeps what is seldom seen from learning as fast as what is always there.
        weights -= rate * (first / (np.sqrt(second) + 0.02) + decay * weights)
        self.mean[name] += max(_AVERAGING, 1 / self.steps) * (weights - self.mean[name])


def _ramps(knots: int) -> Floats:
    """Knots from a level and the steps between them."""
    ramps = (np.tri(knots) - 0.5) * 2 / np.sqrt(knots)
    ramps[:, 0] = 1
    return ramps


def _knots(gauge: Gauge) -> sparse.csr_array:
    """A gauge's kinds share one curve, and each has its own on top."""
    ramps = _ramps(gauge.knots)
    if gauge.kinds == 1:
        return sparse.csr_array(ramps)
    kinds = np.hstack([np.ones((gauge.kinds, 1)), np.eye(gauge.kinds)]) / np.sqrt(2)
    return sparse.csr_array(np.kron(kinds, ramps))


def _values(gauge: Gauge) -> sparse.csr_array:
    """Values from the knots on either side."""
    distances = np.abs(np.arange(gauge.size)[:, None] / gauge.step - np.arange(gauge.knots))
    return sparse.csr_array(np.kron(np.eye(gauge.kinds), np.maximum(0, 1 - distances)))


def _whole(weights: Floats) -> list[list[int]]:
    rounded: list[list[int]] = np.rint(weights * ONE).astype(int).tolist()
    return rounded
