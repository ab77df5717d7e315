"""The titles of screens and of sheets."""

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import art, contrast, rects, theme
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.typography import Style
from game.words.message import Message, Text

BAND = 48
"""The height of a sheet's heading."""

_HAMLET = (
    (Prop("scenery/poplar", 0.7), -92, 11),
    (Prop("scenery/house", 0.72, theme.SEATS["blue"]), -68, 8),
    (Prop("scenery/tree", 0.8, theme.SEATS["orange"]), -10, 11),
    (Prop("scenery/house", 0.86, theme.SEATS["red"], flip=True), -36, 11),
    (Prop("scenery/flowers", 0.8), -80, 17),
)
_HAMLET_WIDTH = 110


def draw_title(canvas: Canvas, title: Text, at: Point, light: theme.Light) -> FRect:
    """Draw a title over scenery, on a haze that keeps it readable. Return where it is."""
    style = styles.SHEET_TITLE.coloured(light.title)
    patch = FRect(at[0], at[1] - 11, canvas.measure(title, style), 22)
    *_, across, down = canvas.box(patch.inflate(6, 6))
    if not contrast.is_high():
        canvas.surface(art.haze(across, down, round(6 * canvas.scale), light.haze), patch.center)
    with canvas.titled(title, patch):
        return canvas.text(title, at, style)


def draw_band(
    canvas: Canvas,
    band: FRect,
    title: Text,
    player: Player | None = None,
    on_close: Action | None = None,
) -> None:
    """Draw a sheet's heading: whom it is about, its title and, where there is room, a hamlet."""
    canvas.panel(band, theme.PAPER_DEEP, radius=14)
    room = rects.inset(band, 18, 5)
    if on_close:
        close, room = rects.cut_right(room.move_to(width=room.w + 13), 42, gap=16)
        widgets.button(canvas, "close", close, (glyph_icon("close"),), on_close, widgets.FLOATING)
    if canvas.voice_button:
        wider = room.move_to(width=room.w + (10 if on_close else 13))
        room = widgets.voice_button(canvas, wider, gap=16)
    if player:
        canvas.picture(Portrait(player, BAND + 6), (band.x + BAND / 2 + 2, band.centery))
        _, room = rects.cut_left(room, BAND - 2)
    with canvas.titled(title, room):
        words = canvas.text(title, room.midleft, styles.SHEET_TITLE, room=room.w)
    if room.right - words.right > _HAMLET_WIDTH:
        for prop, across, down in _HAMLET:
            canvas.stand(prop, (room.right + across, band.centery + down))


def draw_noted_heading(
    canvas: Canvas,
    rect: FRect,
    title: Text,
    note: Text,
    look: tuple[Style, Style] = (styles.CARD_TITLE, styles.FINE_MUTED),
) -> None:
    """Draw a panel's title, with a note at the right. They shrink together if they must."""
    widths = [canvas.measure(*each) for each in zip((title, note), look, strict=True)]
    left, right = rects.shares(rect, widths, gap=6)
    canvas.text(title, rect.midleft, look[0], room=left.w)
    canvas.text(note, rect.midright, look[1], "right", room=right.w)


def draw_way_home(
    canvas: Canvas, key: str, row: FRect, title: Text, light: theme.Light, go_home: Action
) -> FRect:
    """Draw a screen's title, with the button that leaves it. Return the rest of the row."""
    button, row = rects.cut_left(row, row.h, gap=14)
    words = draw_title(canvas, title, row.midleft, light)
    name = Message("Home screen")
    arrow = (glyph_icon("left"),)
    widgets.button(canvas, key, button, arrow, go_home, widgets.FLOATING, name, 18, name)
    return widgets.voice_button(canvas, rects.cut_left(row, words.w, gap=24)[1], left=True)
