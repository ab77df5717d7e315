"""Fits how sure the chances may sound to logged games between mixed levels, and checks them."""

import math
import random
from collections.abc import Sequence
from statistics import fmean

from game.bots.expert import chances
from tools.expert.matches import Game

PAIRINGS = (
    ("expert", "hard"),
    ("hard", "medium"),
    ("medium", "medium"),
    ("medium", "easy"),
    ("easy", "easy"),
    ("value", "medium"),
    ("value", "value"),
    ("value", "medium", "easy"),
    ("expert", "hard", "hard", "hard"),
)

_MOMENTS = 8
"""Of each game, spread evenly over all of it."""

Forecast = tuple[Sequence[float], Sequence[float]]
"""The chances among Experts, and each seat's share of the win."""


def forecasts(games: Sequence[Game]) -> list[Forecast]:
    """Return what the Expert foresaw at some moments of each game."""
    found: list[Forecast] = []
    for game in games:
        rng = random.Random(game.seed)
        offset = rng.random()
        moments = {int((n + offset) * len(game.turns) / _MOMENTS) for n in range(_MOMENTS)}
        for number, (position, _) in enumerate(game.positions()):
            if number in moments:
                seen = chances.among_experts(position, rng.randrange(position.seats), rng)
                found.append((seen.chances, game.shares))
    return found


def fit(seen: Sequence[Forecast]) -> float:
    """Return the confidence with which what happened is likeliest."""

    def surprise(confidence: float) -> float:
        return -fmean(share * math.log(chance) for chance, share in _pairs(seen, confidence))

    return min((step / 20 for step in range(6, 51)), key=surprise)


def report(seen: Sequence[Forecast], confidence: float) -> str:
    """Return the Brier score of two players, and how the positions given about 80% ended."""
    of_two = _pairs([each for each in seen if len(each[0]) == 2], confidence)
    brier = fmean((chance - share) ** 2 for chance, share in of_two)
    likely = [share for chance, share in _pairs(seen, confidence) if 0.75 <= chance <= 0.85]
    return f"Brier score {brier:.3f}; of {len(likely)} given 75-85%, {fmean(likely):.0%} were won"


def _pairs(seen: Sequence[Forecast], confidence: float) -> list[tuple[float, float]]:
    return [
        pair
        for raw, won in seen
        for pair in zip(chances.with_confidence(raw, confidence), won, strict=True)
    ]
