"""A piece on its way across the table."""

from game.ui.canvas import Canvas
from game.ui.draw import tween
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion


def draw_flying(
    canvas: Canvas,
    motion: Motion,
    picture: Picture,
    way: tuple[Point, Point],
    t: float,
    opacity: float = 1,
    shadow: float = 6,
) -> None:
    """Draw a piece at the share `t` of its way. With Reduce motion, it fades in at the end."""
    start, end = way
    if motion.reduced:
        canvas.picture(picture, end, min(opacity, t))
    else:
        canvas.picture(picture, tween.along(start, end, tween.ease(t)), opacity, shadow=shadow)
