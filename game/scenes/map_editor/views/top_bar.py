"""What floats along the top: the way back, the map's name, and what can be done with the map."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.map_editor import words
from game.scenes.map_editor.typist import Typist
from game.scenes.map_editor.views.field import draw_field
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, chained, in_context

TITLE = Message("Map editor")

_SQUARE, _GAP = 40, 6
_LEAST_TITLE, _WIDEST_FIELD = 230, 360


class Command(NamedTuple):
    """A button of the bar. Its key is its letter with Ctrl."""

    id: str
    glyph: str
    label: Text
    letter: str
    action: Action | None


def draw_top_bar(
    canvas: Canvas,
    bar: FRect,
    name: str,
    typist: Typist,
    on_back: Action,
    commands: Sequence[Command],
) -> None:
    """Draw the bar. Where room runs out, the first commands are the first to lose their words."""
    back, row = rects.cut_left(bar, _SQUARE, gap=10)
    arrow, label = (glyph_icon("left"),), Message("Back")
    widgets.button(canvas, "back", back, arrow, on_back, widgets.FLOATING, label, name=label)
    row = widgets.voice_button(canvas, row, _GAP)
    widths = [canvas.measure(each.label, styles.SMALL_BOLD) + 48 + _GAP for each in commands]
    for index in range(len(widths)):
        if sum(widths) > row.w - _LEAST_TITLE:
            widths[index] = _SQUARE + _GAP
    buttons, room = rects.cut_right(row, sum(widths) - _GAP, gap=12)
    with canvas.titled(TITLE, room):
        _draw_name(canvas, room, name, typist)
    for command, width in zip(commands, widths, strict=True):
        place, buttons = rects.cut_left(buttons, width - _GAP, _GAP)
        icon, tip = (
            glyph_icon(command.glyph),
            words.with_command(command.label, command.letter.upper()),
        )
        face = (
            chained(icon.silent, " ", command.label) if width > _SQUARE + _GAP else (icon.silent,)
        )
        widgets.button(
            canvas,
            command.id,
            place,
            face,
            command.action,
            widgets.FLOATING,
            tip,
            14,
            command.label,
        )


def _draw_name(canvas: Canvas, room: FRect, name: str, typist: Typist) -> None:
    if typist.field and typist.is_on("title"):
        draw_field(canvas, room.move_to(width=min(room.w, _WIDEST_FIELD)), typist.field)
        return
    style = styles.CARD_TITLE
    shown = canvas.shortened(name, style, room.w - 56)
    plate = room.move_to(width=canvas.measure(shown, style) + 56)
    label = Message("The map’s name")
    canvas.add(
        Control(
            "title",
            plate,
            Role.BUTTON,
            label,
            typist.name_map,
            in_context("a map", "Rename"),
            True,
            value=name,
        )
    )
    widgets.button_face(canvas, "title", plate, "", widgets.FLOATING, 14, enabled=True)
    canvas.text(shown, (plate.x + 15, plate.centery - 1.5), style)
    canvas.picture(Sprite("glyphs/pencil", 15, theme.MUTED), (plate.right - 21, plate.centery - 2))
