"""How the computer plays Power Lines."""

from game.bots.powerlines.evaluation import WEIGHTS, features
from game.bots.powerlines.turns import turns
from game.bots.strategy import Strategy

STRATEGY = Strategy(turns=turns, features=features, weights=WEIGHTS, misjudgement=9.0)
