"""The three levels, for any game. Effort is counted in work, never in seconds."""

import random
from itertools import groupby
from operator import itemgetter

from game.bots.registry import STRATEGIES
from game.bots.strategy import P, Strategy, Turn
from game.rules.position import Position

LEVELS = ("easy", "medium", "hard")

_SHORTLIST = 5
"""How many of its best-looking turns Hard examines further."""

_LOOK_AHEAD_TURNS = 4
"""How many turns Hard plays out for each of them, shared among its guesses."""


def plan(position: Position, level: str, rng: random.Random) -> Turn:
    """The moves of one turn for the seat to move."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are: {', '.join(LEVELS)}.")
    seat = position.to_move
    if seat is None:
        raise ValueError("The game is over, so there is no move to choose.")
    strategy = STRATEGIES[type(position)]
    # From here on only guesses are used, so no level can peek.
    view = position.guess(seat, rng)
    ranked = _rank(strategy, view)
    if level == "easy":
        return _misjudge(strategy, ranked, rng)
    if level == "hard":
        return _look_ahead(strategy, view, seat, ranked, rng)
    return ranked[0][1]


def _rank(strategy: Strategy[P], position: P) -> list[tuple[float, Turn]]:
    """The mover's turns, best first, by the position that each leads to."""
    seat = position.to_move
    assert seat is not None
    valued = [(strategy.value(after, seat), turn) for turn, after in strategy.turns(position)]
    return sorted(valued, key=itemgetter(0), reverse=True)


def _misjudge(strategy: Strategy[P], ranked: list[tuple[float, Turn]], rng: random.Random) -> Turn:
    return max(ranked, key=lambda each: each[0] + rng.gauss(0, strategy.misjudgement))[1]


def _look_ahead(
    strategy: Strategy[P], view: P, seat: int, ranked: list[tuple[float, Turn]], rng: random.Random
) -> Turn:
    """Prefer the turn that stands best once everyone has replied and we have moved again."""
    # Turns of equal value are nearly always the same idea in another place.
    shortlist = [next(equals)[1] for _, equals in groupby(ranked, itemgetter(0))][:_SHORTLIST]
    if len(shortlist) == 1:
        return shortlist[0]
    seats = len(view.scores())
    guesses = [view.guess(seat, rng) for _ in range(max(1, _LOOK_AHEAD_TURNS // seats))]
    return max(
        shortlist, key=lambda turn: sum(_play_on(strategy, guess, seat, turn) for guess in guesses)
    )


def _play_on(strategy: Strategy[P], guess: P, seat: int, turn: Turn) -> float:
    position = guess.copy()
    while True:
        for move in turn:
            position.apply(move)
        if position.to_move is None:
            return strategy.value(position, seat)
        value, turn = _rank(strategy, position)[0]
        if position.to_move == seat:
            return value
