"""The towns on their pedestals, with the winner's bunting and the plates that name them."""

import math
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from game.scenes.results import palette
from game.scenes.results.layout import Stand
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_PLATE = 26
_PEDESTAL, _UNDER_THE_SLAB = 0.36, 0.24
"""Of the town's width, and of its height."""


def draw_pedestal(canvas: Canvas, stand: Stand, place: int | None) -> None:
    """Draw the column that holds a town over its card. It is plain until the places are known."""
    card, town = stand
    colour = palette.PEDESTALS[-1 if place is None else min(place, len(palette.PEDESTALS) - 1)]
    width, top = min(town.w * _PEDESTAL, card.w - 36), town.bottom - town.h * _UNDER_THE_SLAB
    column = FRect(card.centerx - width / 2, top, width, card.top + 8 - top)
    canvas.panel(column, theme.shaded(colour, 0.28), 8)
    canvas.panel(column.move_to(width=width * 0.8), colour, 8)
    canvas.panel(column.move_to(x=column.x + width * 0.1, width=width * 0.12), theme.lit(colour), 0)
    base = FRect(column.x - 8, card.top - 9, width + 16, 18)
    canvas.panel(base, theme.shaded(colour, 0.12), 6)


def draw_place(canvas: Canvas, stand: Stand, place: int) -> None:
    """Write a place's number on its pedestal, if that is tall enough."""
    top, bottom = stand.town.bottom + 10, stand.card.top - 9
    if bottom - top >= 26:
        style = styles.FIGURE.sized(min(44, round((bottom - top) * 0.75)))
        canvas.text(str(place + 1), (stand.card.centerx, (top + bottom) / 2), style, "centre")


def draw_poles(canvas: Canvas, stand: Stand) -> None:
    """Draw the two poles that rise from a winner's card, behind their town."""
    rect, zoom = _garland_of(stand)
    for x in (rect.left, rect.right):
        pole = FRect(x - 2 * zoom, rect.top, 4 * zoom, stand.card.top + 4 - rect.top)
        canvas.panel(pole, palette.CORD, 0)
        canvas.panel(rects.centred(11 * zoom, 11 * zoom, pole.midtop), theme.ACCENT, 11)


def draw_bunting(canvas: Canvas, stand: Stand) -> None:
    """Draw the string of pennants between the poles."""
    rect, zoom = _garland_of(stand)
    canvas.picture(_Bunting(rect.size, zoom), rect.move(0, 4 * zoom).center)


def draw_plate(
    canvas: Canvas, stand: Stand, shoulder: float, seat: int, name: Text, on_click: Action
) -> None:
    """Draw a town's name at its foot, as the button that changes it."""
    card, town = stand
    key, y = ("town", seat), town.bottom - 6
    room = card if card.top - y > 76 else rects.cut_left(card, shoulder)[1]
    style = styles.CARD_TITLE.sized(16) if card.w >= 300 else styles.NOTE_BOLD
    words = canvas.shortened(name, style, room.w - 40)
    plate = rects.centred(canvas.measure(words, style) + 40, _PLATE, (card.centerx, y))
    plate.x = plate.clamp(room).x
    spoken, tip = Message("Rename {town}", town=name), Message("Give this town a name")
    target = plate.inflate(0, rects.TOUCH - _PLATE)
    canvas.add(Control(key, target, Role.BUTTON, spoken, on_click, tip))
    fill = theme.HIGHLIGHT if canvas.attention.hovered == key else widgets.FLOATING.fill
    canvas.panel(plate, fill, _PLATE, shadow=3)
    canvas.text(words, (plate.x + 11, y), style)
    canvas.text((glyph_icon("pencil"),), (plate.right - 9, y), styles.FINE_MUTED, "right")


def _garland_of(stand: Stand) -> tuple[FRect, float]:
    """Where the bunting hangs, and how large its pennants are."""
    card, town = stand
    width, zoom = min(town.w * 0.96, card.w - 16), max(0.55, min(1.1, town.h / 330))
    return FRect(card.centerx - width / 2, town.top - 22 * zoom, width, 44 * zoom), zoom


@dataclass(frozen=True)
class _Bunting(Scenery):
    size: Point
    zoom: float

    def compose(self, painting: Painting) -> None:
        width, zoom = self.size[0], self.zoom
        pennants = round(width / (21 * zoom))
        shares = (n / pennants for n in range(pennants + 1))
        cord = [(width * t, (2 + 20 * math.sin(math.pi * t)) * zoom) for t in shares]
        for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(cord)):
            tip = (x0 + x1) / 2, (y0 + y1) / 2 + 20 * zoom
            colour = palette.BUNTING[n % len(palette.BUNTING)]
            painting.polygon([(x0 + zoom, y0), (x1 - zoom, y1), tip], colour)
        painting.line(cord, palette.CORD, 1.5 * zoom)
