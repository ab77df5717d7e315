"""What tells a hint's runner-up from its advice in Boroughs."""

from collections.abc import Hashable

from game.bots.boroughs.turns import theme
from game.bots.strategy import Turn
from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.moves import Buy, Invest


def idea(position: BoroughsPosition, turn: Turn) -> Hashable:
    """Return what is taken, whichever slot it lies in and wherever it goes."""
    match turn[0]:
        case Buy(slot):
            return position.market.slots[slot]
        case Invest():
            return turn[0]
    return theme(turn)
