"""The plants that are for sale, and those that come next."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import ON_SALE, Plant, Stock, plants_on_sale
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, plant_tooltip
from game.scenes.boards.powerlines.words import deck, spoken, terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.tween import Motion, Tween
from game.ui.text import styles
from game.words.message import Message, Text, in_context, plural

Offer = Callable[[Control, PlantFace], Text | None]
"""May make a plant's control live, and returns what keeps the plant out of reach."""

_CAPTION = 18
_HEADING = 30
_WIDEST = 120
_FLATTEST = 0.66
_SLIDE_S = 0.35


class PlantMarket:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self.slide = Tween()
        self._plants: Sequence[Plant] = ()
        self._earlier: Sequence[Plant] = ()
        self._rect = self._heading = FRect()
        self._next_heading: FRect | None = None
        self._cells: list[FRect] = []
        self._selling = ON_SALE
        self._footer: FRect | None = None

    def follow(self, rect: FRect, step: int, plants: Sequence[Plant]) -> None:
        """Lay out a place for each of these plants. Those that change places slide."""
        if plants != self._plants:
            self._earlier, self._plants = self._plants, plants
            if not self._motion.reduced:
                self.slide.start(_SLIDE_S)
        self._rect, self._next_heading, self._footer = rect, None, None
        self._heading, room = rects.cut_top(rects.inset(rect, 8, 4), _HEADING)
        if room.h >= 190:
            self._footer, room = rects.cut_bottom(room, 20)
        coming: list[FRect] = []
        if step < 3 and room.h >= 150:
            height = min(room.w / ON_SALE * faces.TALLNESS - 4, room.h * 0.36)
            row, room = rects.cut_bottom(room.move_to(height=room.h - 4), height)
            self._next_heading, room = rects.cut_bottom(room, 20)
            coming = rects.columns(row, ON_SALE, gap=4)
        self._selling = plants_on_sale(step)
        grids = (_grid(room, self._selling, rows) for rows in (1, 2, 3))
        self._cells = max(grids, key=lambda cells: faces.widest_in(cells[0], _WIDEST)) + coming

    def face_of(self, plant: Plant, among: Sequence[Plant] = ()) -> tuple[PlantFace, FRect]:
        """A plant's card, and where it lies or would lie."""
        slot = sum(each < plant for each in among or self._plants)
        cell = self._cells[min(slot, len(self._cells) - 1)]
        # In a low cell a card lies on its side, which leaves its picture larger.
        width = int(min(cell.w - 2, cell.h / _FLATTEST, _WIDEST))
        face = PlantFace(plant, width, tallness=min(faces.TALLNESS, int(cell.h) / width))
        return face, face.rect(cell.center)

    def draw(
        self, canvas: Canvas, position: PowerLinesPosition, offer: Offer, away: Collection[Plant]
    ) -> None:
        """Draw the plants, with gaps for those that are `away`."""
        canvas.paper(self._rect)
        heading = rects.inset(self._heading, 5, 0)
        self._draw_heading(canvas, position, heading)
        if self._next_heading:
            at = heading.x, self._next_heading.centery
            canvas.text(Message("Coming next"), at, styles.NOTE_HEADING)
        for slot, plant in enumerate(self._plants[: len(self._cells)]):
            if plant in away:
                canvas.panel(self.face_of(plant)[1], theme.PAPER_DEEP, 10)
            self._draw_plant(canvas, slot, position.track, offer, plant in away)
        if (
            self._next_heading
            and position.market.step_3_drawn
            and len(self._plants) < len(self._cells)
        ):
            cell = self._cells[len(self._plants)]
            canvas.panel(rects.inset(cell, 2), theme.ACCENT, 8)
            canvas.text(Message("Step 3"), cell.center, styles.SMALL_BOLD, "centre")

    def _draw_heading(self, canvas: Canvas, position: PowerLinesPosition, heading: FRect) -> None:
        """With how many are left to draw, and which are gone. A click on either tells more."""
        left = plural("{n} to draw", "{n} to draw", n=len(position.market.deck))
        width = canvas.measure(left, styles.FINE) + 16
        pill, _ = rects.cut_right(rects.inset(heading, 0, 4), width)
        room = pill.left - heading.x - 2
        canvas.text(Message("Plants for sale"), heading.midleft, styles.CARD_TITLE, room=room)
        canvas.panel(pill, theme.PAPER_DEEP, pill.h)
        canvas.text(left, pill.center, styles.FINE, "centre")
        notes: list[tuple[str, FRect, Text]] = [("deck", pill.inflate(8, 10), left)]
        if self._footer:
            row = rects.inset(self._footer, 5, 0)
            gone = canvas.first_fitting(deck.gone(position), styles.FINE_MUTED, row.w)
            canvas.text(gone, row.midleft, styles.FINE_MUTED)
            notes.append(("gone", row, gone))
        for key, rect, words in notes:
            tip = partial(deck.deck_tooltip, position)
            canvas.add(Control(key, rect, Role.NOTE, words, tip=tip, tip_at_once=True))

    def _draw_plant(
        self, canvas: Canvas, slot: int, track: Stock, offer: Offer, away: bool
    ) -> None:
        plant, selling = self._plants[slot], slot < self._selling
        face, rect = self.face_of(plant)
        note = (
            Message("Bids start at ${price}", price=plant.least_bid)
            if selling
            else Message("Not for sale yet")
        )
        row = self._rect.move_to(y=rect.y, height=rect.h)
        control = Control(
            plant,
            rect,
            Role.PIECE,
            terms.title(plant),
            tip=partial(plant_tooltip, plant, track, note),
            tip_clear_of=row,
        )
        lack = offer(control, face)
        control.in_full = partial(spoken.plant, plant, note, lack)
        canvas.add(control)
        if away:
            return
        face = replace(face, resting=not selling or bool(lack))
        if self.slide.running and plant in self._earlier:
            start, t = self.face_of(plant, self._earlier)[1], tween.ease(self.slide.progress)
            if start != rect:
                zoom = tween.between(start.w / rect.w, 1, t)
                canvas.picture(face, tween.along(start.center, rect.center, t), zoom=zoom)
                return
        if control.piece:
            ring = theme.ACCENT_DEEP if canvas.attention.hovered == plant else theme.ACCENT
            canvas.panel(rect.inflate(6, 6), ring, face.width * 0.11 + 3)
        canvas.picture(face, rect.center)
        if selling:
            style = styles.FINE.coloured(theme.LOSS if lack else theme.MUTED)
            words: Sequence[Text] = (
                [lack, in_context("of money", "short")] if lack else faces.fuel_cost(plant, track)
            )
            caption = canvas.first_fitting(words, style, self._cells[slot].w - 2)
            canvas.text(caption, (rect.centerx, rect.bottom + 11), style, "centre")


def _grid(room: FRect, count: int, rows: int) -> list[FRect]:
    """Cells for cards, each with room for a caption left under it."""
    across = math.ceil(count / rows)
    width = min(room.w, across * (room.h / rows / faces.TALLNESS + 32))
    height = min(room.h, rows * (room.w / across * faces.TALLNESS + _CAPTION + 8))
    lines = rects.rows(rects.centred(width, height, room.center), rows)
    cells = [cell for line in lines for cell in rects.columns(line, across, gap=6)]
    return [cell.move_to(y=cell.y + 2, height=cell.h - _CAPTION - 5) for cell in cells[:count]]
