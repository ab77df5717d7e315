"""A seat's city on a slab of its own land, for the finale."""

from game.rules.position import Position
from game.ui.draw.art import Picture, Sprite
from game.ui.draw.rects import Point


def town(position: Position, seat: int, colour: str, size: Point) -> Picture:
    """Return a seat's city, as a `TownPainter` does."""
    return Sprite("covers/boroughs", min(size))
