"""How the computer plays Power Lines."""

from game.bots.powerlines.evaluation import Evaluation
from game.bots.powerlines.styles import STYLES
from game.bots.powerlines.turns import looks_further, turns
from game.bots.strategy import Strategy
from game.rules.components import load

_WEIGHTS = load(__name__, "weights.toml", dict[str, float])

STRATEGY = Strategy(
    turns=turns,
    styles=STYLES,
    features=Evaluation(_WEIGHTS),
    weights=_WEIGHTS,
    features_by=Evaluation,
    misjudgement=9.0,
    short_sight=30.0,
    looks_further=looks_further,
)
