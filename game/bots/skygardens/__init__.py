"""How the computer plays Skygardens."""

from game.bots.skygardens.evaluation import features
from game.bots.skygardens.styles import STYLES
from game.bots.skygardens.turns import turns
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
    turns_ahead=1,  # Only the deck is hidden, so a second guess would tell little.
)
