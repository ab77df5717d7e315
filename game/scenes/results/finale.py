"""What a game brings to its finale, besides the score sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.scenes.results.awards import Feat
from game.scenes.results.badges import Badge
from game.table.match import Played
from game.ui.draw.painting import Scenery
from game.ui.draw.rects import Point

TownPainter = Callable[[Any, int, str, Point], Scenery]
"""Takes a position at any point of a game, a seat, that seat's colour and a size in units.

It returns the seat's city, alone on a slab of its land: a picture of just that size, transparent
around the slab, which rests on its bottom edge. It has no words on it.
"""


@dataclass(frozen=True, slots=True)
class Finale:
    town: TownPainter
    feats: Callable[[Sequence[Played]], Sequence[Feat]]
    """Reads them from the steps of a finished game."""
    aspect: float = 1.42
    """How many times as wide as it is tall a town's picture is best made."""
    badges: Sequence[Badge] = ()
    """Those that only this game can earn."""
