"""How the computer plays Skygardens."""

from game.bots.expert.expertise import Expertise, Sweep
from game.bots.skygardens import gauges
from game.bots.skygardens.evaluation import features
from game.bots.skygardens.styles import STYLES
from game.bots.skygardens.turns import actions, every_turn, is_ending, repaid, turns, with_lines
from game.bots.strategy import Strategy
from game.rules.components import load

STRATEGY = Strategy(
    turns=turns,
    styles=STYLES,
    features=features,
    weights=load(__name__, "weights.toml", dict[str, float]),
    misjudgement=1.5,
    short_sight=0.5,
    shortlist=9,
    hard_turns=every_turn,
    turns_ahead=1,  # Only the deck is hidden, so a second guess would tell little.
)


EXPERTISE = Expertise(
    package=__name__,
    panel=gauges.PANEL,
    glances=gauges.glances,
    spread=8.0,
    turns=actions,
    variants=with_lines,
    is_ending=is_ending,
    settled=repaid,
    sweeps=(Sweep(6, guesses=1, weight=2), Sweep(3, guesses=1, rounds=2, width=2, weight=4)),
)
