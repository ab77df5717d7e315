"""The tick that several menus draw."""

from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point


def draw_tick(canvas: Canvas, centre: Point, side: float) -> None:
    """Draw a tick on a green disc."""
    canvas.panel(rects.centred(side, side, centre), theme.GAIN, side, theme.PAPER)
    canvas.picture(Sprite("glyphs/check", side * 0.52, theme.PAPER), centre)
