"""The slab of earth on which a town stands when it is shown away from its board."""

from collections.abc import Sequence

from game.scenes.common.scenery import palette
from game.ui.draw import shapes
from game.ui.draw.painting import Painting
from game.ui.draw.rects import Point


def paint_plinth(painting: Painting, outline: Sequence[Point], depth: float, ground: str) -> None:
    """Paint a convex piece of land, with its layers showing below."""
    left, right = min(outline), max(outline)
    for share, colour in zip((1, 0.55), reversed(palette.EARTH), strict=True):
        drop = depth * share
        painting.polygon(shapes.moved(outline, 0, drop), colour)
        painting.polygon(
            [left, right, (right[0], right[1] + drop), (left[0], left[1] + drop)], colour
        )
    painting.polygon(outline, ground, ground, 2)
