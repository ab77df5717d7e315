"""What tells a hint's runner-up from its advice in Townwright."""

from collections.abc import Hashable

from game.bots.strategy import Turn
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.moves import Take


def idea(position: TownwrightPosition, turn: Turn) -> Hashable:
    """Return the faces that are taken, wherever they lie."""
    if isinstance(move := turn[0], Take):
        return frozenset(position.market.offers[cell].face for cell in move.cells)
    return move
