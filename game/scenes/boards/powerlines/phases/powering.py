"""Running the plants: one screen for all the people who have yet to do so."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from pygame import FRect

from game.rules.position import Move
from game.rules.powerlines import fuel, planning
from game.rules.powerlines.components import Plant, Stock
from game.rules.powerlines.events import Powered
from game.rules.powerlines.moves import Done, Run
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.layout import seats_across
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, PlantStrip, plant_tooltip
from game.scenes.boards.powerlines.words import prompts, terms
from game.scenes.common.portraits import Portrait
from game.scenes.common.scenery import life
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.aloud import all_of, said
from game.scenes.play.words import Prompt
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.props import Prop
from game.ui.text import styles
from game.ui.widgets import Chip
from game.words.message import Message, Span, Text, in_context, plural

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

    @property
    def intent(self) -> planning.Intent:
        return planning.Intent(firing=tuple(self._plans[self.position.waiting[0]].items()))

    def prompt(self, name: str) -> Prompt:
        saves_fuel = any(map(self._saves_fuel, self._plans))
        prompt = prompts.powering(None if len(self._plans) > 1 else name, saves_fuel, self._finish)
        return replace(prompt, aloud=lambda: said(*map(self._outcome, self._plans)))

    def _outcome(self, seat: int) -> Text:
        company, running = self.position.companies[seat], self._running(seat) or ()
        powered = company.powered_by(running)
        return plural(
            "{player} powers {powered} of {n} city, and earns ${income}. Running: {plants}.",
            "{player} powers {powered} of {n} cities, and earns ${income}. Running: {plants}.",
            n=len(company.cities),
            player=self.table.players[seat].name,
            powered=powered,
            income=company.income(powered),
            plants=terms.plants(running) if running else all_of(()),
        )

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
        across = seats_across(rect.w, len(seats))
        down = math.ceil(len(seats) / across)
        room = rects.centred(room.w, min(room.h - 2, 200 * down), room.center)
        lines = rects.rows(room, down, gap=2)
        cells = (cell for line in lines for cell in rects.columns(line, across, gap=6))
        for seat, row in zip(seats, cells, strict=False):
            self._draw_row(canvas, seat, row)

    def _draw_row(self, canvas: Canvas, seat: int, row: FRect) -> None:
        """Whose plants they are and what they earn, beside the plants or over them."""
        canvas.panel(row, theme.PAPER_WELL, radius=12)
        inner = rects.inset(row, 5, 0)
        if row.w < _WIDE_ROW and row.h >= 112:
            who, rest = rects.cut_top(inner, 44 if row.h < 160 else 64)
        else:
            who, rest = rects.cut_left(
                inner, 270 if row.w >= _WIDE_ROW else 170 if row.w > 365 else 142
            )
        running = self._running(seat)
        self._draw_outcome(canvas, seat, who, running)
        cells = rects.columns(rest, self.position.figures.plant_limit, gap=2)
        for plant, cell in zip(sorted(self.position.companies[seat].plants), cells, strict=False):
            self._draw_switch(canvas, seat, plant, cell, plant in (running or ()))

    def _draw_outcome(
        self, canvas: Canvas, seat: int, room: FRect, running: Sequence[Plant] | None
    ) -> None:
        player, company = self.table.players[seat], self.position.companies[seat]
        name: Text = player.tag
        if room.w > 150:
            face, room = rects.cut_left(
                room, round(min(room.h - 8, room.w / 5.2, 64)), gap=room.w / 36
            )
            canvas.picture(Portrait(player, face.w), face.center)
            name = player.name
        size = 17 if room.w > 180 else 13
        lines = rects.rows(
            rects.centred(room.w, min(room.h - 6, 75 if room.h >= 60 else 44), room.center),
            3 if room.h >= 60 else 2,
        )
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

    def _draw_switch(self, canvas: Canvas, seat: int, plant: Plant, cell: FRect, on: bool) -> None:
        load = self._plans[seat].get(plant) if self.live else None
        face: PlantFace | PlantStrip
        idle = self._why_idle(seat, plant)
        if cell.h >= 84:
            face = PlantFace(plant, faces.widest_in(cell.inflate(-12, -34), 96), resting=not on)
            rect = face.rect((cell.centerx, cell.centery - 9))
            wordings: list[Text] = [in_context("a plant", "runs")] if on else idle
            if on and load and any(load):
                burnt = terms.stock_icons(load, "")
                wordings = [Message("burns {fuel}", fuel=burnt), burnt]
            words = canvas.first_fitting(wordings, styles.NOTE, cell.w)
            canvas.text(words, (cell.centerx, rect.bottom + 13), styles.NOTE, "centre")
            target = rect
        elif cell.h >= 48 and cell.w >= 100:
            width, height = int(min(cell.w - 14, 120)), int(cell.h - 10)
            face = PlantFace(plant, width, not on, height / width, load)
            target = rect = face.rect(cell.center)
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
                Role.SWITCH,
                terms.title(plant),
                switch,
                partial(plant_tooltip, plant, self.track, note),
                chosen=on,
                value=note if on else idle[0],
                group=self.table.players[seat].name,
            )
        )
        if on:
            canvas.panel(rect.inflate(6, 6), theme.GAIN, radius=12 if rect.h > 40 else 9)
        canvas.picture(face, rect.center, 1 if on or isinstance(face, PlantFace) else 0.5)
        if not on and isinstance(face, PlantFace) and cell.h < 84:
            why = canvas.first_fitting(idle, styles.FINE_BOLD, rect.w - 40)
            place = rect.centerx + 10, rect.y + (rect.h - 17) / 2
            canvas.picture(Chip(why, styles.FINE_BOLD, theme.PAPER), place)
        if on and plant.burns and rect.h > 84:
            chimney = rect.x + rect.w * 0.58, rect.y + rect.h * 0.24
            canvas.life(life.smoke([chimney], round(rect.w / 130, 1)))
        if on:
            badge = rects.centred(15, 15, (rect.right - 1, rect.top + 3))
            canvas.panel(badge, theme.GAIN, radius=8)
            canvas.picture(Sprite("glyphs/check", 12, theme.WHITE), badge.center)

    def _why_idle(self, seat: int, plant: Plant) -> list[Text]:
        """Wordings for a plant that does not run, from the fullest to the shortest."""
        off = in_context("a plant", "off")
        if not self.live or self._loads_for(seat, plant):
            return [off]
        return [Message("lacks fuel"), off]

    def _loads_for(self, seat: int, plant: Plant) -> list[Stock]:
        """The mixes on which a plant could run, with the fuel that the others leave."""
        spare = self.position.companies[seat].stock
        for other, load in self._plans[seat].items():
            if other != plant:
                spare = fuel.minus(spare, load)
        return [mix for mix in fuel.mixes(plant) if fuel.covers(spare, mix)]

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
        plan, loads = self._plans[seat], self._loads_for(seat, plant)
        if plant in self._run_by(seat):
            self.actions.refuse(
                Message("Plant {plant} has already run this round.", plant=plant.number)
            )
            return
        now = plan.pop(plant, None)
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


def _draw_street(canvas: Canvas, room: FRect, roof: str, owned: int, powered: int) -> None:
    """A house for each city, lit if it is powered."""
    pitch = min(21, (room.w - 20) / max(1, owned))
    if owned:
        canvas.panel(room.move_to(width=pitch * (owned - 1) + 30), palette.OUT_OF_REACH, 9)
    for index in range(owned):
        on = index < powered
        house = Prop(f"powerlines/dusk/cottage-{3 * on}", 0.8, roof if on else palette.SLATE)
        canvas.stand(house, (room.x + 15 + pitch * index, room.centery + 5))
