"""Running the plants: one screen for all the people who have yet to do so."""

import math
from collections.abc import Sequence
from functools import cached_property, partial

from pygame import FRect

from game.rules.position import Move
from game.rules.powerlines import fuel, planning
from game.rules.powerlines.components import Plant, Stock, income
from game.rules.powerlines.events import Powered
from game.rules.powerlines.moves import Done, Run
from game.scenes.boards.powerlines.layout import seats_across
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, PlantStrip, plant_tooltip
from game.scenes.boards.powerlines.words import prompts, terms
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.words import Prompt
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Message, Span, Text, in_context

Plan = dict[Plant, Stock]
"""The plants to run, each with its load."""

_WIDE_ROW = 560


class PowerPhase(PhaseView):
    @cached_property
    def _plans(self) -> dict[int, Plan]:
        position = self.position
        return {
            seat: dict(
                planning.best_firing(
                    position.companies[seat], position.next_track, self._run_by(seat)
                )
            )
            for seat in position.waiting
            if seat in self.table.people
        }

    def prompt(self, name: str) -> Prompt:
        saves_fuel = any(map(self._saves_fuel, self._plans))
        return prompts.powering(None if len(self._plans) > 1 else name, saves_fuel, self._finish)

    def cities_powered(self, seat: int) -> int:
        """By the plants that are switched on."""
        planned = seat in self._plans if self.live else seat == self.table.acting
        if planned and (running := self._running(seat)) is not None:
            return self.position.companies[seat].powered_by(running)
        return super().cities_powered(seat)

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        wanted = {move.plant: move.load for move in advice.moves if isinstance(move, Run)}
        plan, plants = self._plans[self.position.waiting[0]], self.position.mover.plants
        # What is to be switched off comes first, since it frees fuel.
        differing = sorted(
            (p for p in plants if wanted.get(p) != plan.get(p)), key=wanted.__contains__
        )
        return places_of(("run", differing[0]) if differing else "main")

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        room = draw_paper(
            canvas,
            rect,
            Message("Power and income"),
            [Message("Plants that run burn their fuel"), ""],
        )
        seats = list(self._plans) if self.live else [self.table.acting or 0]
        across = seats_across(self.table.frame, len(seats))
        down = math.ceil(len(seats) / across)
        room = rects.centred(min(room.w, 760 * across), min(room.h - 2, 136 * down), room.center)
        lines = rects.rows(room, down, gap=2)
        cells = (cell for line in lines for cell in rects.columns(line, across, gap=6))
        for seat, row in zip(seats, cells, strict=False):
            self._draw_row(canvas, seat, row)

    def _draw_row(self, canvas: Canvas, seat: int, row: FRect) -> None:
        """The name with the outcome under it, and then the plants."""
        player, company = self.table.players[seat], self.position.companies[seat]
        canvas.panel(row, theme.PAPER_WELL, radius=10)
        wide = row.w > _WIDE_ROW
        who, rest = rects.cut_left(rects.inset(row, 6, 0), 230 if wide else 142)
        size = 16 if wide else 13
        step = min(size * 0.85, row.h / 4)
        name = player.icon, f" {player.name}"
        canvas.text(name, (who.x, who.centery - step), styles.LABEL.sized(size), room=who.w - 4)
        running = self._running(seat)
        cells = rects.columns(rest, self.position.figures.plant_limit, gap=2)
        for plant, cell in zip(sorted(company.plants), cells, strict=False):
            self._draw_switch(canvas, seat, plant, cell, plant in (running or ()))
        if running is not None:
            owned = len(company.cities)
            powered = company.powered_by(running)
            cities = Message(
                "{powered} of {cities}",
                powered=(terms.POWER, Span(str(powered))),
                cities=(terms.CITY, str(owned)),
            )
            earned = terms.CASH, Span(f"+{income(powered)}", theme.GAIN)
            canvas.text(
                (cities, " ", *earned), (who.x, who.centery + step), styles.BODY.sized(size)
            )

    def _draw_switch(self, canvas: Canvas, seat: int, plant: Plant, cell: FRect, on: bool) -> None:
        load = self._plans[seat].get(plant) if self.live else None
        face: PlantFace | PlantStrip
        if cell.h >= 84:
            face = PlantFace(plant, faces.widest_in(cell.inflate(-8, -28), 96))
            rect = face.rect((cell.centerx, cell.centery - 8))
            wordings: list[Text] = [
                in_context("a plant", "runs") if on else in_context("a plant", "off")
            ]
            if on and load and any(load):
                burnt = terms.stock_icons(load, "")
                wordings = [Message("burns {fuel}", fuel=burnt), burnt]
            words = canvas.first_fitting(wordings, styles.NOTE, cell.w)
            canvas.text(words, (cell.centerx, rect.bottom + 12), styles.NOTE, "centre")
            target = rect
        else:
            target = rects.centred(min(cell.w, 120), min(cell.h, 40), cell.center)
            rect = rects.inset(target, 3)
            face = PlantStrip(plant, int(rect.w), int(rect.h), load)
        note = (
            Message("Set to burn {fuel}", fuel=terms.stock_words(load))
            if load and any(load)
            else ""
        )
        switch = partial(self._switch, seat, plant) if self.live else None
        canvas.add(
            Control(
                ("run", plant),
                target,
                Role.CHOICE,
                terms.title(plant),
                switch,
                partial(plant_tooltip, plant, self.track, note),
            )
        )
        if on:
            canvas.panel(rect.inflate(6, 6), theme.GAIN, radius=10)
        canvas.picture(face, rect.center, 1 if on else 0.5)
        if on:
            badge = rects.centred(15, 15, (rect.right - 1, rect.top + 3))
            canvas.panel(badge, theme.GAIN, radius=8)
            canvas.picture(Sprite("glyphs/check", 12, theme.WHITE), badge.center)

    def _saves_fuel(self, seat: int) -> bool:
        output = sum(plant.powers for plant in (*self._run_by(seat), *self._plans[seat]))
        return output < self.position.companies[seat].powerable

    def _run_by(self, seat: int) -> tuple[Plant, ...]:
        """What a seat has run already, in a turn that a computer player began."""
        return self.position.running if seat == self.position.to_move else ()

    def _running(self, seat: int) -> Sequence[Plant] | None:
        """None while a computer player has yet to choose."""
        if self.live:
            return [*self._run_by(seat), *self._plans[seat]]
        played = self.table.playback.played
        events = played.events if played else ()
        return next((event.plants for event in events if isinstance(event, Powered)), None)

    def _switch(self, seat: int, plant: Plant) -> None:
        """Off, then each mix that the fuel allows, then off again."""
        plan, spare = self._plans[seat], self.position.companies[seat].stock
        if plant in self._run_by(seat):
            self.actions.refuse(
                Message("Plant {plant} has already run this round.", plant=plant.number)
            )
            return
        now = plan.pop(plant, None)
        for load in plan.values():
            spare = fuel.minus(spare, load)
        loads = [mix for mix in fuel.mixes(plant) if fuel.covers(spare, mix)]
        if not loads:
            self.actions.refuse(
                Message("There is too little fuel left to run plant {plant}.", plant=plant.number)
            )
            return
        if later := loads[loads.index(now) + 1 if now else 0 :]:
            plan[plant] = later[0]
        self.actions.play_sound("place")

    def _finish(self) -> None:
        turns: dict[int, Sequence[Move]] = {
            seat: [*(Run(plant, load) for plant, load in sorted(plan.items())), Done()]
            for seat, plan in self._plans.items()
        }
        own = turns.pop(self.position.waiting[0])
        self.orders.power = {(self.position.round, seat): turn for seat, turn in turns.items()}
        self.actions.commit(*own)
