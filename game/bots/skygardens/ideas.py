"""What tells a hint's runner-up from its advice in Skygardens."""

from collections.abc import Hashable

from game.bots.strategy import Turn
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.moves import Build, Use


def idea(position: SkygardensPosition, turn: Turn) -> Hashable:
    """Return the tile that is built anywhere, or the towers that are used in any order."""
    match turn[0]:
        case Build(tile):
            return tile
        case Use():
            return frozenset(turn)
    return turn[0]
