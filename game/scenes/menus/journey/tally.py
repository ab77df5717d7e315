"""How many of some towns' stars have been earned, in figures and as a bar."""

from pygame import FRect

from game.scenes.common.stars import STAR
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.words.message import Message

_IN_A_TOWN = 3


def stars_out_of(stars: int, towns: int) -> Message:
    """Return the count, with the most that there can be."""
    return Message("{star} {stars} / {most}", star=STAR, stars=stars, most=towns * _IN_A_TOWN)


def draw_bar(canvas: Canvas, bar: FRect, stars: int, towns: int) -> None:
    """Draw the share that has been earned."""
    canvas.panel(bar, theme.RULE, bar.h)
    if stars:
        width = max(bar.h, bar.w * stars / (towns * _IN_A_TOWN))
        canvas.panel(bar.move_to(width=width), theme.ACCENT, bar.h)
