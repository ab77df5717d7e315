"""How the computer plays Townwright."""

from game.bots.expert.expertise import Expertise, Sweep
from game.bots.strategy import Strategy
from game.bots.townwright import gauges
from game.bots.townwright.evaluation import features
from game.bots.townwright.styles import STYLES
from game.bots.townwright.turns import drafting_turns, every_draft, flips, turns
from game.rules.components import load

STRATEGY = Strategy(
    turns=turns,
    styles=STYLES,
    features=features,
    weights=load(__name__, "weights.toml", dict[str, float]),
    misjudgement=1.5,
    short_sight=0.3,
    turns_ahead=20,
    quick_turns=drafting_turns,
)


EXPERTISE = Expertise(
    package=__name__,
    panel=gauges.PANEL,
    glances=gauges.glances,
    spread=8.0,
    turns=every_draft,
    gambles=flips,
    sweeps=(Sweep(5, guesses=3), Sweep(3, guesses=5), Sweep(2, guesses=8)),
    last_guesses=4,
)
