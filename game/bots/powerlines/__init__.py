"""How the computer plays Power Lines."""

from game.bots.expert.expertise import Expertise, Sweep
from game.bots.powerlines import gauges
from game.bots.powerlines.evaluation import Evaluation
from game.bots.powerlines.styles import STYLES
from game.bots.powerlines.turns import (
    looks_further,
    results,
    sold,
    to_the_next_lull,
    turns,
    wider_turns,
)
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


EXPERTISE = Expertise(
    package=__name__,
    panel=gauges.PANEL,
    glances=gauges.glances,
    spread=1.5,
    turns=wider_turns,
    settled=sold,
    results=results,
    theme=lambda turn: turn,
    looks_further=to_the_next_lull,
    sweeps=(Sweep(4, guesses=2, rounds=0), Sweep(2, guesses=2, rounds=0)),
)
