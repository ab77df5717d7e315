"""What a game brings to its finale, besides the score sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.table.match import Played
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.words.message import Icon, Message, Text

TownPainter = Callable[[Any, int, str, Point], Picture]
"""Takes a position at any point of a game, a seat, that seat's colour and a size in units.

It returns the seat's city, alone on a slab of its land: a picture of just that size, transparent
around the slab, which rests on its bottom edge. It has no words on it.
"""


class Feat(NamedTuple):
    """Something that a seat really did, for which it can be given an award."""

    seat: int
    title: Message
    icon: Icon
    reason: Text
    figure: float
    """How much of it they did, to compare with other seats' feats of the same title."""


@dataclass(frozen=True, slots=True)
class Finale:
    town: TownPainter
    feats: Callable[[Sequence[Played]], Sequence[Feat]]
    """Reads them from the steps of a finished game."""
