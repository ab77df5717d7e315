"""Fits a game's weights to what its positions lead to: `python -m tools.regress townwright`.

Each pass plays games with the weights so far, and fits them by least squares so that a seat's
value after a turn predicts its final score (temporal-difference learning). That needs far fewer
games than `tools.tune`, but it suits only a game in which playing for one's own score is sound.
Deals come from seeds of their own, so a tournament never meets one that was trained on.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import mul
from statistics import fmean
from typing import NamedTuple

from game import rules
from game.bots import search
from game.bots.registry import STRATEGIES
from tools.tune import write_weights

_EXPLORATION = 0.4
"""The noise on each turn's value, in points, so that the games also show what is second best."""

_TRUST_IN_OUTCOME = 0.6
"""The rest of each target comes from the next turn's value, which holds less luck."""

_PASSES_KEPT = 3
_RIDGE = 0.5

Features = Mapping[str, float]


class Career(NamedTuple):
    """One seat's game."""

    players: int
    turns: list[Features]
    score: int


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=rules.GAMES)
    parser.add_argument("--players", default="2,4", help="the player counts to train at")
    parser.add_argument("--passes", type=int, default=4)
    parser.add_argument("--games", type=int, default=180, help="in each pass")
    parser.add_argument("--write", action="store_true", help="store the result")
    asked = parser.parse_args(arguments)
    counts = [int(count) for count in asked.players.split(",")]
    weights = dict(STRATEGIES[type(rules.start(asked.game, counts[0]))].weights)
    rng, passes = random.Random("regression"), []
    for number in range(1, asked.passes + 1):
        games = (
            _play(asked.game, counts[n % len(counts)], weights, rng) for n in range(asked.games)
        )
        passes.append([career for game in games for career in game])
        careers = [career for each in passes[-_PASSES_KEPT:] for career in each]
        for _ in range(3):  # The targets depend on the weights, so the fit has to settle.
            weights |= fit(careers, weights)
        mean = fmean(career.score for career in passes[-1])
        print(f"pass {number}: mean score {mean:.1f}, then {weights}", flush=True)
    if asked.write:
        write_weights(asked.game, weights)


def _play(game: str, players: int, weights: Features, rng: random.Random) -> list[Career]:
    position = rules.start(game, players, seed=rng.getrandbits(64))
    strategy = STRATEGIES[type(position)].with_weights(weights)
    turns: list[list[Features]] = [[] for _ in range(players)]
    while (seat := position.to_move) is not None:
        ranked = search.rank(strategy, position.guess(seat, rng))
        for move in max(ranked, key=lambda each: rng.gauss(each.value, _EXPLORATION)).turn:
            position.apply(move)
        if position.to_move != seat:
            turns[seat].append(strategy.measures(position, seat))
    return [Career(players, *each) for each in zip(turns, position.scores(), strict=False)]


def fit(careers: Sequence[Career], weights: Features) -> dict[str, float]:
    """The first weight stays, to hold the scale, and so do those that no game has used."""
    fixed, *names = weights
    names = [name for name in names if any(name in career.turns[0] for career in careers)]
    columns: list[list[float]] = [[] for _ in names]
    targets: list[float] = []
    for stage, outcomes in _stages(careers, weights):
        targets += _centred(
            [o - weights[fixed] * f[fixed] for f, o in zip(stage, outcomes, strict=True)]
        )
        for name, column in zip(names, columns, strict=True):
            column += _centred([features.get(name, 0) for features in stage])
    equations = [
        [sum(map(mul, one, other)) + _RIDGE * (one is other) for other in (*columns, targets)]
        for one in columns
    ]
    return {name: round(weight, 2) for name, weight in zip(names, solve(equations), strict=True)}


def _stages(
    careers: Sequence[Career], weights: Features
) -> Iterator[tuple[list[Features], list[float]]]:
    """Positions that are equally far from the end of like games, with what each led to."""
    alike = defaultdict(list)
    for career in careers:
        alike[career.players, len(career.turns)].append(career)
    for group in alike.values():
        outcomes = _centred([career.score for career in group])
        for turn in reversed(range(len(group[0].turns))):
            stage = [career.turns[turn] for career in group]
            yield stage, outcomes
            values = _centred([sum(weights[n] * size for n, size in f.items()) for f in stage])
            outcomes = [
                value + _TRUST_IN_OUTCOME * (outcome - value)
                for value, outcome in zip(values, outcomes, strict=True)
            ]


def _centred(numbers: Sequence[float]) -> list[float]:
    mean = fmean(numbers)
    return [number - mean for number in numbers]


def solve(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. Least squares with a ridge never needs a pivot.

    >>> solve([[2, 1, 4], [1, 3, 7]])
    [1.0, 2.0]
    """
    for index in range(len(equations)):
        unit = [each / equations[index][index] for each in equations[index]]
        equations = [
            [a - row[index] * b for a, b in zip(row, unit, strict=True)] for row in equations
        ]
        equations[index] = unit
    return [row[-1] for row in equations]


if __name__ == "__main__":
    main()
