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
from game.scenes.boards.powerlines.layout import seats_across
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.views import switches
from game.scenes.boards.powerlines.views.faces import plant_tooltip
from game.scenes.boards.powerlines.words import prompts, terms
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.aloud import all_of, said
from game.scenes.play.words import Prompt
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.words.message import Message, Text, in_context, plural

Plan = dict[Plant, Stock]
"""The plants to run, each with its load."""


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
        company, running = self.position.companies[seat], self._running(seat)
        who, cells = switches.draw_row(canvas, row, self.position.figures.plant_limit)
        switches.draw_outcome(canvas, who, self.table.players[seat], company, running)
        for plant, cell in zip(sorted(company.plants), cells, strict=False):
            self._offer_switch(canvas, seat, plant, cell, plant in (running or ()))

    def _offer_switch(self, canvas: Canvas, seat: int, plant: Plant, cell: FRect, on: bool) -> None:
        load, idle = (
            self._plans[seat].get(plant) if self.live else None,
            self._why_idle(seat, plant),
        )
        switch = switches.Switch.fitted(cell, plant, on, load)
        note: Text = ""
        if load and any(load):
            note = Message("Set to burn {fuel}", fuel=terms.stock_words(load))
        canvas.add(
            Control(
                ("run", plant),
                switch.target,
                Role.SWITCH,
                terms.title(plant),
                partial(self._switch, seat, plant) if self.live else None,
                partial(plant_tooltip, plant, self.track, note),
                chosen=on,
                value=note if on else idle[0],
                group=self.table.players[seat].name,
            )
        )
        switch.draw(canvas, idle)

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
