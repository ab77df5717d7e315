"""How the computer plays Boroughs."""

from game.bots.boroughs.evaluation import features
from game.bots.boroughs.styles import STYLES
from game.bots.boroughs.turns import quick_turns, theme, turns
from game.bots.strategy import Strategy
from game.rules.components import load

STRATEGY = Strategy(
    turns=turns,
    styles=STYLES,
    features=features,
    weights=load(__name__, "weights.toml", dict[str, float]),
    misjudgement=4.0,
    short_sight=0.3,
    shortlist=7,
    turns_ahead=10,
    theme=theme,
    quick_turns=quick_turns,
)
