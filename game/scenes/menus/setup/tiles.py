"""The tiles with which someone is called to the table."""

from collections.abc import Hashable

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.small_parts import draw_tick
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.words.message import Message, Text


def draw_tile(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    name: Text,
    seated: bool,
    action: Action,
    tip: Text | None = None,
    fill: str = theme.PAPER_WELL,
) -> None:
    """Draw the ground of a tile, and add its control."""
    spoken = Message("{name}, seated", name=name) if seated else name
    canvas.add(Control(key, rect, Role.BUTTON, spoken, action, tip, tip_below=True))
    edge = theme.ACCENT if canvas.attention.hovered == key else None
    canvas.panel(rect, fill, 11, edge, thickness=2.5)


def draw_face(canvas: Canvas, key: Hashable, player: Player, room: FRect, seated: bool) -> None:
    """Draw a face that smiles when it is pointed at, and has a tick once it is seated."""
    size, pointed_at = round(min(room.size)) - 4, canvas.attention.hovered == key
    canvas.picture(Portrait(player, size, joyful=pointed_at, emblem=False), room.center)
    if seated:
        corner = room.centerx + size * 0.36, room.centery + size * 0.32
        draw_tick(canvas, corner, max(16, size * 0.32))
