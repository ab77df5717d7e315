"""How fast each game's rules are, and how long its computer players think."""

import random
import time
import timeit
from dataclasses import dataclass
from statistics import fmean

from game import rules
from game.bots import search
from game.rules.position import Position
from game.rules.registry import rule_set

_RANDOM_MOVES = 5000
_COPIES = 2000


@dataclass(frozen=True, slots=True)
class Thinking:
    mean_s: float
    slowest_s: float


def thinking(game: str, level: str) -> Thinking:
    """CPU time a turn for one seat among Mediums, in a game of two and one of the most players."""
    times = []
    for players in (2, rule_set(game).players[-1]):
        position, rng = rules.start(game, players, seed=1), random.Random(1)
        while (seat := position.to_move) is not None:
            began = time.process_time()
            turn = search.plan(position, level if seat == 0 else "medium", rng)
            if seat == 0:
                times.append(time.process_time() - began)
            for move in turn:
                position.play(move)
    return Thinking(fmean(times), max(times))


def rules_speed(game: str) -> tuple[float, float]:
    """Random moves a second, listing and validation included, and microseconds a copy."""
    rng, seen = random.Random(1), list[Position]()
    position = rules.start(game, 3, seed=1)
    began = time.process_time()
    for number in range(_RANDOM_MOVES):
        if position.to_move is None:
            seen.append(position)
            position = rules.start(game, 3, seed=number)
        position.play(rng.choice(position.legal_moves()))
    moves_a_second = _RANDOM_MOVES / (time.process_time() - began)
    fullest = seen[0] if seen else position
    copy_s = timeit.timeit(fullest.copy, number=_COPIES, timer=time.process_time) / _COPIES
    return moves_a_second, copy_s * 1e6
