"""The button that repeats or stops the voice."""

from pygame import FRect

from game.ui.access.voice_cues import VOICE_BUTTON
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.buttons import FLOATING, button

_WIDTH = 42


def voice_button(canvas: Canvas, row: FRect, gap: float = 8, left: bool = False) -> FRect:
    """Draw it at one end of a row, while somebody is read to. Return the rest of the row."""
    if canvas.voice_button is None or row.w < _WIDTH:
        return row
    glyph, label, tip, action = canvas.voice_button
    place, rest = (rects.cut_left if left else rects.cut_right)(row, _WIDTH, gap)
    button(canvas, VOICE_BUTTON, place, (glyph_icon(glyph),), action, FLOATING, tip, 17, label)
    return rest
