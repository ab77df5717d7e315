"""The plants that are for sale, and those that come next."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import ON_SALE, Plant
from game.scenes.boards.powerlines import faces
from game.scenes.boards.powerlines.faces import PlantFace, plant_card
from game.ui import layout, theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.text import Style

_CAPTION = 16
_HEADING = 26
_STEP_3_SALE = 6


class PlantMarket:
    """The market's layout in one place, for one Step."""

    def __init__(self, rect: FRect, step: int) -> None:
        self._rect = rect
        self._heading, room = layout.cut_top(layout.inset(rect, 8, 4), _HEADING)
        self._next_heading: FRect | None = None
        coming: list[FRect] = []
        if step < 3 and room.h >= 150:
            height = min(room.w / ON_SALE * faces.TALLNESS - 4, room.h * 0.36)
            row, room = layout.cut_bottom(room.move_to(height=room.h - 4), height)
            self._next_heading, room = layout.cut_bottom(room, 20)
            coming = layout.columns(row, ON_SALE, gap=4)
        count = _STEP_3_SALE if step == 3 else ON_SALE
        grids = (_grid(room, count, rows) for rows in (1, 2, 3))
        selling = max(grids, key=lambda cells: faces.widest_in(cells[0], 120))
        self._selling = count
        self._cells = [*selling, *coming]

    def face_at(self, slot: int, plant: Plant) -> tuple[PlantFace, FRect]:
        cell = self._cells[min(slot, len(self._cells) - 1)]
        face = PlantFace(plant, faces.widest_in(cell, 120))
        return face, face.rect(cell.center)

    def draw(
        self,
        canvas: Canvas,
        position: PowerLinesPosition,
        offer: Callable[[Control, PlantFace], str | None],
        away: Callable[[Plant], bool],
    ) -> None:
        """`offer` may make a plant's control live, and returns what keeps it out of reach."""
        canvas.panel(self._rect, theme.WELL)
        canvas.text(
            "Plants for sale", self._heading.move(4, 0).midleft, Style(15, theme.PAPER, "bold")
        )
        left = f"{len(position.market.deck)} to draw"
        canvas.text(left, self._heading.move(-4, 0).midright, Style(12, theme.CHALK), "right")
        if self._next_heading:
            canvas.text(
                "Coming next", self._next_heading.move(4, 0).midleft, Style(13, theme.CHALK)
            )
        plants = position.market.plants[: len(self._cells)]
        for slot, plant in enumerate(plants):
            face, rect = self.face_at(slot, plant)
            selling = slot < self._selling
            note = f"Bids start at ${plant.number}" if selling else "Not for sale yet"
            tip = partial(plant_card, plant, position.track, note)
            control = Control(
                plant, rect, tip=tip, tip_clear_of=self._rect.move_to(y=rect.y, height=rect.h)
            )
            lack = offer(control, face)
            canvas.add(control)
            if away(plant):
                canvas.panel(rect, None, 8, "#ffffff40")
            else:
                if control.piece:
                    hovered = canvas.attention.hovered == plant
                    canvas.panel(
                        rect.inflate(5, 5),
                        theme.WHITE if hovered else theme.ACCENT,
                        face.width * 0.11 + 2,
                    )
                canvas.picture(face, rect.center, 1 if selling and not lack else 0.72)
            if selling:
                style = Style(12, theme.LOSS_ON_TABLE if lack else theme.CHALK)
                words = [lack] if lack else faces.fuel_cost(plant, position.track)
                caption = canvas.first_fitting(words, style, self._cells[slot].w)
                canvas.text(caption, (rect.centerx, rect.bottom + 10), style, "centre")
        if self._next_heading and position.market.step_3_drawn and len(plants) < len(self._cells):
            cell = self._cells[len(plants)]
            canvas.panel(layout.inset(cell, 2), theme.TABLE_LIGHT, 8, theme.ACCENT)
            canvas.text("Step 3", cell.center, Style(14, theme.PAPER, "bold"), "centre")


def _grid(room: FRect, count: int, rows: int) -> list[FRect]:
    """Cells for cards, each with room for a caption left under it."""
    across = math.ceil(count / rows)
    width = min(room.w, across * (room.h / rows / faces.TALLNESS + 22))
    height = min(room.h, rows * (room.w / across * faces.TALLNESS + _CAPTION + 8))
    lines = layout.rows(layout.centred(width, height, room.center), rows)
    cells = [cell for line in lines for cell in layout.columns(line, across, gap=6)]
    return [cell.move_to(y=cell.y + 2, height=cell.h - _CAPTION - 5) for cell in cells[:count]]
