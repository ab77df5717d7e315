"""The words that stand in the sky, and the buttons in its corner."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.common.mute import mute_button
from game.scenes.common.services import Services
from game.scenes.results import palette
from game.scenes.results.layout import Frame
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles, typography
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_SHRINKING = (0.8, 0.68, 0.56)
"""The sizes that a headline tries, as shares of the height that it has."""


def draw_heading(
    canvas: Canvas, frame: Frame, game: Text, headlines: Sequence[Text], remark: Text
) -> None:
    """Draw the game's name, the first headline that fits, and a line under it."""
    room, title = frame.headline, styles.SHEET_TITLE.coloured(palette.HEADLINE)
    if canvas.voice_button:
        room = rects.inset(room, 44, 0)
    if frame.roomy:
        with canvas.untold():
            canvas.text(game, (frame.bar.x + 6, frame.bar.centery), title)
    tries = [(words, title.sized(room.h * share)) for words in headlines for share in _SHRINKING]
    words, style = next((each for each in tries if canvas.measure(*each) <= room.w), tries[-1])
    line = canvas.shortened(words, style, room.w)
    shadow = typography.render(line, style.coloured(palette.HEADLINE_SHADOW), canvas.scale)
    canvas.surface(shadow, (room.centerx, room.centery + style.size / 16))
    with canvas.titled(headlines[0], room):
        canvas.text(words, room.center, style, "centre", room.w)
    style = styles.LABEL.sized(18 if frame.roomy else 14).coloured(theme.PAPER)
    canvas.text(remark, frame.remark.center, style, "centre", frame.remark.w)


def draw_corner(
    canvas: Canvas, frame: Frame, services: Services, key: str, label: Message, leave: Action
) -> None:
    """Draw the mute button, and the way out: `key` names its control and its glyph."""
    corner, row = rects.cut_right(frame.bar, 40, gap=6)
    way_out, row = rects.cut_right(row, 136 if frame.roomy else 40, gap=6)
    widgets.voice_button(canvas, row)
    icon: Text = (glyph_icon(key),)
    words = (glyph_icon(key), " ", label) if frame.roomy else icon
    tip = None if frame.roomy else label
    widgets.button(canvas, key, way_out, words, leave, widgets.FLOATING, tip, 15, label)
    glyph, name, toggle = mute_button(services)
    widgets.button(
        canvas, "mute", corner, (glyph_icon(glyph),), toggle, widgets.FLOATING, name, name=name
    )


def under_the_corner(canvas: Canvas, frame: Frame, size: Point) -> FRect:
    """Return a place under the way out, and below any words that reach so far."""
    place = FRect((0, 0), size).move_to(topright=(frame.bar.right, frame.bar.bottom + 6))
    if any(place.inflate(12, 0).colliderect(label.rect) for label in canvas.labels):
        place.top = frame.remark.bottom + 2
    return place
