"""How the computer plays Townwright."""

from game.bots.strategy import Strategy
from game.bots.townwright.evaluation import features
from game.bots.townwright.styles import STYLES
from game.bots.townwright.turns import drafting_turns, turns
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
