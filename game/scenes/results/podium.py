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


def draw_bunting(canvas: Canvas, stand: Stand) -> None:
    """Draw two poles that rise from a card, with strings of pennants behind its town."""
    card, town = stand
    rect = FRect(0, town.top, min(town.w * 0.9, card.w - 24), card.top + 4 - town.top)
    rect.centerx = card.centerx
    canvas.scenery(_Bunting(rect.size, town.h), rect.topleft)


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


@dataclass(frozen=True)
class _Bunting(Scenery):
    size: Point
    town_height: float

    def compose(self, painting: Painting) -> None:
        (width, height), zoom = self.size, max(0.5, self.town_height / 360)
        left, right, top = 6 * zoom, width - 6 * zoom, self.town_height * 0.1
        for x in (left, right):
            painting.line([(x, top), (x, height)], palette.CORD, 3.5 * zoom)
            painting.ellipse((x, top - 3 * zoom), (5 * zoom, 5 * zoom), theme.ACCENT)
        pennants = round((right - left) / (21 * zoom))
        for string, sag in enumerate((0.08, 0.26)):
            cord = [
                (left + (right - left) * t, top + self.town_height * sag * math.sin(math.pi * t))
                for t in (n / pennants for n in range(pennants + 1))
            ]
            cord = [(x, y + (4 + 26 * string) * zoom) for x, y in cord]
            for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(cord)):
                tip = (x0 + x1) / 2, (y0 + y1) / 2 + 20 * zoom
                colour = palette.BUNTING[(n + 2 * string) % len(palette.BUNTING)]
                painting.polygon([(x0 + zoom, y0), (x1 - zoom, y1), tip], colour)
            painting.line(cord, palette.CORD, 1.5 * zoom)
