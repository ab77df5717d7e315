"""How the computer plays Power Lines."""

from game.bots.powerlines.evaluation import WEIGHTS, features
from game.bots.powerlines.turns import may_end_this_round, turns
from game.bots.strategy import Strategy

STRATEGY = Strategy(
    turns=turns,
    features=features,
    weights=WEIGHTS,
    misjudgement=9.0,
    short_sight=30.0,
    looks_further=may_end_this_round,
)
