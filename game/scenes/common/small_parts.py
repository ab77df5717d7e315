"""Two small things that many menus and sheets draw: a centred paragraph, and a tick."""

from pygame import FRect

from game.ui.canvas import Align, Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.text.typography import Style
from game.words.message import Text


def draw_midway(
    canvas: Canvas, words: Text, rect: FRect, style: Style, align: Align = "left"
) -> None:
    """Draw a paragraph half way down a rectangle."""
    top = rect.centery - canvas.paragraph_height(words, style, rect.w) / 2
    canvas.paragraph(words, rect.move_to(top=top), style, align)


def draw_tick(canvas: Canvas, centre: Point, side: float) -> None:
    """Draw a tick on a green disc."""
    canvas.panel(rects.centred(side, side, centre), theme.GAIN, side, theme.PAPER)
    canvas.picture(Sprite("glyphs/check", side * 0.52, theme.PAPER), centre)
