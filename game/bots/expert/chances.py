"""Each seat's chance of winning, as players are told it."""

import random
from collections.abc import Sequence

from game.bots.expert.judge import Judge, Prediction, shares
from game.bots.registry import expertise_for
from game.rules.position import Position

_GUESSES = 3
_LEAST = 0.002
"""No game that goes on is certain: anyone can blunder."""


def outlook(position: Position, seat: int, rng: random.Random) -> Prediction:
    """Return the expected scores and the chances, by what a seat knows."""
    seen = among_experts(position, seat, rng)
    return seen if position.to_move is None else tempered(position, seen)


def among_experts(position: Position, seat: int, rng: random.Random) -> Prediction:
    """Return the prediction if everyone plays on as the Expert would."""
    expertise = expertise_for(position)
    judge = Judge(expertise, expertise.network, seat)
    if position.to_move is None:
        return judge.predict(position.guess(seat, rng))
    # The mover's best turn takes in the newest cards, and completes a turn that is half played.
    guesses = (position.guess(seat, rng) for _ in range(_GUESSES))
    return Prediction.mean([judge.options(guess)[0].prediction for guess in guesses])


def tempered(position: Position, prediction: Prediction) -> Prediction:
    """Return a prediction among Experts as one for a table of mixed strength."""
    confidence = expertise_for(position).network.confidence
    return Prediction(prediction.scores, with_confidence(prediction.chances, confidence))


def with_confidence(chances: Sequence[float], confidence: float) -> list[float]:
    """Return some chances drawn together, by a confidence below 1, or apart."""
    return shares([max(chance, _LEAST) ** confidence for chance in chances])
