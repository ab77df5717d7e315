"""How running the plants looks: a row for each player, with what they earn and their switches."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.powerlines.company import Company
from game.rules.powerlines.components import Plant, Stock
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, PlantStrip
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.scenery import life
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.props import Prop
from game.ui.text import styles
from game.ui.widgets import Chip
from game.words.message import Message, Span, Text, in_context

_WIDE_ROW = 560
_TALL_CELL = 84
"""It has room for a caption under the plant."""


class Switch(NamedTuple):
    """A plant that is switched on or off."""

    cell: FRect
    face: PlantFace | PlantStrip
    rect: FRect
    """Of its picture."""

    target: FRect
    """Where it can be clicked."""

    on: bool
    load: Stock | None

    @classmethod
    def fitted(cls, cell: FRect, plant: Plant, on: bool, load: Stock | None) -> "Switch":
        """Return it as an upright card, a low card or a strip, whichever its cell has room for."""
        if cell.h >= _TALL_CELL:
            face = PlantFace(plant, faces.widest_in(cell.inflate(-12, -34), 96), resting=not on)
            rect = face.rect((cell.centerx, cell.centery - 9))
            return cls(cell, face, rect, rect, on, load)
        if cell.h >= 48 and cell.w >= 100:
            width, height = int(min(cell.w - 14, 120)), int(cell.h - 10)
            face = PlantFace(plant, width, not on, height / width, load)
            rect = face.rect(cell.center)
            return cls(cell, face, rect, rect, on, load)
        target = rects.centred(min(cell.w, 120), min(cell.h, 40), cell.center)
        rect = rects.inset(target, 3)
        return cls(cell, PlantStrip(plant, int(rect.w), int(rect.h), load), rect, target, on, load)

    def draw(self, canvas: Canvas, idle: Sequence[Text]) -> None:
        """Draw it. `idle` are wordings of why it is off, from the fullest to the shortest."""
        cell, rect, is_card = self.cell, self.rect, isinstance(self.face, PlantFace)
        if cell.h >= _TALL_CELL:
            words = canvas.first_fitting(self._burning() if self.on else idle, styles.NOTE, cell.w)
            canvas.text(words, (cell.centerx, rect.bottom + 13), styles.NOTE, "centre")
        if self.on:
            self._draw_running(canvas)
            return
        canvas.picture(self.face, rect.center, 1 if is_card else 0.5)
        if is_card and cell.h < _TALL_CELL:
            why = canvas.first_fitting(idle, styles.FINE_BOLD, rect.w - 40)
            place = rect.centerx + 10, rect.y + (rect.h - 17) / 2
            canvas.picture(Chip(why, styles.FINE_BOLD, theme.PAPER), place)

    def _burning(self) -> list[Text]:
        if self.load and any(self.load):
            burnt = terms.stock_icons(self.load, "")
            return [Message("burns {fuel}", fuel=burnt), burnt]
        return [in_context("a plant", "runs")]

    def _draw_running(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.panel(rect.inflate(6, 6), theme.GAIN, radius=12 if rect.h > 40 else 9)
        canvas.picture(self.face, rect.center)
        if self.face.plant.burns and rect.h > 84:
            chimney = rect.x + rect.w * 0.58, rect.y + rect.h * 0.24
            canvas.life(life.smoke([chimney], round(rect.w / 130, 1)))
        badge = rects.centred(15, 15, (rect.right - 1, rect.top + 3))
        canvas.panel(badge, theme.GAIN, radius=8)
        canvas.picture(Sprite("glyphs/check", 12, theme.WHITE), badge.center)


def draw_row(canvas: Canvas, row: FRect, plant_limit: int) -> tuple[FRect, list[FRect]]:
    """Draw an empty row. Return the room for its outcome, and a cell for each plant."""
    canvas.panel(row, theme.PAPER_WELL, radius=12)
    inner = rects.inset(row, 5, 0)
    if row.w < _WIDE_ROW and row.h >= 112:
        who, rest = rects.cut_top(inner, 44 if row.h < 160 else 64)
    else:
        width = 270 if row.w >= _WIDE_ROW else 170 if row.w > 365 else 142
        who, rest = rects.cut_left(inner, width)
    return who, rects.columns(rest, plant_limit, gap=2)


def draw_outcome(
    canvas: Canvas, room: FRect, player: Player, company: Company, running: Sequence[Plant] | None
) -> None:
    """Draw whose plants they are and, once it is known which of them run, what they earn."""
    name: Text = player.tag
    if room.w > 150:
        face, room = rects.cut_left(room, round(min(room.h - 8, room.w / 5.2, 64)), gap=room.w / 36)
        canvas.picture(Portrait(player, face.w), face.center)
        name = player.name
    size, (height, count) = 17 if room.w > 180 else 13, (75, 3) if room.h >= 60 else (44, 2)
    lines = rects.rows(rects.centred(room.w, min(room.h - 6, height), room.center), count)
    canvas.text(name, lines[0].midleft, styles.LABEL.sized(size), room=room.w - 4)
    if running is None:
        return
    owned, powered = len(company.cities), company.powered_by(running)
    cities = Message(
        "{powered} of {cities}",
        powered=(terms.POWER, Span(str(powered))),
        cities=(terms.CITY, str(owned)),
    )
    earned = terms.CASH, Span(f"+{company.income(powered)}", theme.GAIN)
    canvas.text((cities, " ", *earned), lines[1].midleft, styles.BODY.sized(size))
    for street in lines[2:]:
        _draw_street(canvas, street, palette.WIRES[player.colour], owned, powered)


def _draw_street(canvas: Canvas, room: FRect, roof: str, owned: int, powered: int) -> None:
    """A house for each city, lit if it is powered."""
    pitch = min(21, (room.w - 20) / max(1, owned))
    if owned:
        canvas.panel(room.move_to(width=pitch * (owned - 1) + 30), palette.OUT_OF_REACH, 9)
    for index in range(owned):
        on = index < powered
        house = Prop(f"powerlines/dusk/cottage-{3 * on}", 0.8, roof if on else palette.SLATE)
        canvas.stand(house, (room.x + 15 + pitch * index, room.centery + 5))
