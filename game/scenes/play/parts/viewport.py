"""The controls of a part of the table that pans and zooms. None of them needs a wheel."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.scenes.play.state import TableState
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import TOUCH, Point
from game.ui.input.camera import Camera
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message

BUTTONS_WIDTH = TOUCH + 6

_BUTTON_STEPS = 4
_EDGE = 34
_EDGE_SPEED = 420
_ARROWS: dict[Point, str] = {(-1, 0): "left", (1, 0): "right", (0, -1): "up", (0, 1): "down"}


def add_gestures(canvas: Canvas, area: FRect, camera: Camera) -> None:
    """Call it before drawing what lies in the area, so that those controls come first."""

    def zoom(turn: float, about: Point) -> None:
        camera.roll(2 * turn, about)

    canvas.add(
        Control("viewport", area, Role.VIEW, Message("The table"), on_pan=camera.pan, on_wheel=zoom)
    )


def draw_buttons(canvas: Canvas, area: FRect, room: FRect, camera: Camera, carrying: bool) -> None:
    """Zoom buttons in the corner, and an arrow on each side where there is more to see."""
    place = FRect(area.right - TOUCH, area.bottom - 3 * TOUCH - 8, TOUCH, TOUCH)
    for glyph, tip, action, enabled in (
        ("plus", Message("Zoom in"), partial(camera.zoom, _BUTTON_STEPS), camera.can_zoom(1)),
        ("minus", Message("Zoom out"), partial(camera.zoom, -_BUTTON_STEPS), camera.can_zoom(-1)),
        ("fit", Message("Fit to the window"), camera.fit, camera.can_fit),
    ):
        icon, on_click = (glyph_icon(glyph),), action if enabled else None
        widgets.button(
            canvas, ("zoom", glyph), place, icon, on_click, widgets.FLOATING, tip, 14, name=tip
        )
        place = place.move(0, TOUCH + 4)
    for x, y in camera.hidden_sides():
        at = room.centerx + x * (room.w - TOUCH) / 2, room.centery + y * (room.h - TOUCH) / 2
        pan = partial(camera.pan, (-x * room.w * 0.6, -y * room.h * 0.6), jump=False)
        icon = (glyph_icon(_ARROWS[x, y]),)
        arrow = rects.centred(TOUCH, TOUCH, at)
        if carrying:  # The edge scrolls by itself then, and a button would hide a place.
            canvas.picture(Sprite(icon[0].sprite, 22, theme.ACCENT), (at[0] + 8 * x, at[1] + 8 * y))
        else:
            widgets.button(
                canvas,
                ("pan", x, y),
                arrow,
                icon,
                pan,
                widgets.FLOATING,
                Message("More this way"),
                14,
                name=Message("More this way: {direction}", direction=icon[0].word),
            )


def move_camera(table: TableState[Any], camera: Camera, room: FRect | None, dt: float) -> bool:
    """Glide, and scroll while a piece is carried to an edge of `room`. Return whether it moved."""
    glided, before = camera.glide.update(dt * table.motion.speed), camera.goal
    if room and (hand := table.carried_at) and room.collidepoint(hand):
        from_centre = pygame.Vector2(hand) - room.center
        for side in camera.hidden_sides():
            if from_centre.dot(side) > (room.w if side[0] else room.h) / 2 - _EDGE:
                camera.pan((-side[0] * _EDGE_SPEED * dt, -side[1] * _EDGE_SPEED * dt))
    return glided or camera.goal != before
