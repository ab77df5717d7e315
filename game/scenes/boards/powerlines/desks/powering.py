"""Running the plants: one screen for all the people who have yet to do so."""

from collections.abc import Sequence
from functools import cached_property, partial

from pygame import FRect

from game.rules.position import Move
from game.rules.powerlines import chores, fuel
from game.rules.powerlines.components import Plant, Stock, income
from game.rules.powerlines.events import Powered
from game.rules.powerlines.moves import Done, Run
from game.scenes.boards.hint import Advice, Locator
from game.scenes.boards.powerlines import faces, wording
from game.scenes.boards.powerlines.desks.desk import HEIGHT, NOTE, Desk, draw_paper
from game.scenes.boards.powerlines.faces import PlantFace, PlantStrip, plant_card
from game.scenes.boards.powerlines.map.view import Marks
from game.scenes.boards.prompt import Prompt
from game.ui import layout, theme, widgets
from game.ui.art import Sprite
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.text import Span, Style, Text

Plan = dict[Plant, Stock]
"""The plants to run, each with its load."""

_ROW = 37
_RESULT = 96


class PowerDesk(Desk):
    @property
    def height(self) -> float:
        return max(HEIGHT, 42 + _ROW * len(self.board.match.people))

    @cached_property
    def _plans(self) -> dict[int, Plan]:
        position = self.position
        return {
            seat: dict(
                chores.best_firing(position.companies[seat], position.track, self._run_by(seat))
            )
            for seat in position.waiting
            if seat in self.board.match.people
        }

    def prompt(self, name: str) -> Prompt:
        title = "Everyone, run your plants" if len(self._plans) > 1 else f"{name}, run your plants"
        how = "Click a plant to change that."
        details: list[Text] = [
            f"Those that pay best are switched on. {how}",
            "Click a plant to switch it.",
        ]
        return Prompt(title, details, main=("Power the cities", self._finish))

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        wanted = {move.plant: move.load for move in advice.moves if isinstance(move, Run)}
        plan, plants = self._plans[self.position.waiting[0]], self.position.mover.plants
        # What is to be switched off comes first, since it frees fuel.
        differing = sorted(
            (p for p in plants if wanted.get(p) != plan.get(p)), key=wanted.__contains__
        )
        return places_of(("run", differing[0]) if differing else "main")

    def marks(self, canvas: Canvas) -> Marks:
        events = self.board.events_of_round()
        lit = {event.seat: event.cities for event in events if isinstance(event, Powered)}
        companies = self.position.companies
        return Marks(
            lit={city for seat, count in lit.items() for city in companies[seat].cities[:count]}
        )

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        room = draw_paper(canvas, rect, "Power and income", ["Plants that run burn their fuel", ""])
        seats = list(self._plans) if self.live else [self.board.acting or 0]
        room = layout.centred(min(room.w, 760), min(room.h - 2, 136 * len(seats)), room.center)
        for seat, row in zip(seats, layout.rows(room, len(seats), gap=2), strict=True):
            self._draw_row(canvas, seat, row)

    def _draw_row(self, canvas: Canvas, seat: int, row: FRect) -> None:
        player, company = self.board.players[seat], self.position.companies[seat]
        canvas.panel(row, "#f2e9d2", radius=10)
        who, rest = layout.cut_left(row, 150 if row.w > 560 else 34)
        canvas.picture(widgets.emblem(player.colour, 26), (who.x + 19, who.centery))
        if who.w > 34:
            canvas.text(
                player.name, (who.x + 38, who.centery), Style(15, face="bold"), room=who.w - 42
            )
        result, rest = layout.cut_right(rest, _RESULT + 30 * (row.w > 560))
        running = self._running(seat)
        cells = layout.columns(rest, self.position.figures.plant_limit, gap=4)
        for plant, cell in zip(sorted(company.plants), cells, strict=False):
            self._draw_switch(canvas, seat, plant, cell, plant in (running or ()))
        if running is not None:
            powered = min(len(company.cities), sum(plant.powers for plant in running))
            size = 13 if row.h < 50 else 16
            cities = (
                wording.POWER,
                Span(str(powered)),
                " of ",
                wording.CITY,
                str(len(company.cities)),
            )
            canvas.text(cities, (result.right - 8, row.centery - size * 0.62), Style(size), "right")
            earned = wording.CASH, f"+{income(powered)}"
            canvas.text(
                earned,
                (result.right - 8, row.centery + size * 0.7),
                Style(size + 1, theme.GAIN, "bold"),
                "right",
            )

    def _draw_switch(self, canvas: Canvas, seat: int, plant: Plant, cell: FRect, on: bool) -> None:
        load = self._plans[seat].get(plant) if self.live else None
        face: PlantFace | PlantStrip
        if cell.h >= 84:
            face = PlantFace(plant, faces.widest_in(cell.inflate(-8, -28), 96))
            rect = face.rect((cell.centerx, cell.centery - 8))
            burnt: Text = (
                ("burns ", *wording.stock_icons(load, "")) if load and any(load) else "runs"
            )
            wordings = [burnt, burnt[1:] if isinstance(burnt, tuple) else burnt] if on else ["off"]
            words = canvas.first_fitting(wordings, NOTE, cell.w)
            canvas.text(words, (cell.centerx, rect.bottom + 12), NOTE, "centre")
            target = rect
        else:
            target = layout.centred(min(cell.w, 120), min(cell.h, 40), cell.center)
            rect = layout.inset(target, 3)
            face = PlantStrip(plant, int(rect.w), int(rect.h), load)
        note = f"Set to burn {wording.stock_words(load)}" if load and any(load) else ""
        switch = partial(self._switch, seat, plant) if self.live else None
        canvas.add(
            Control(("run", plant), target, switch, partial(plant_card, plant, self.track, note))
        )
        if on:
            canvas.panel(rect.inflate(6, 6), theme.GAIN, radius=10)
        canvas.picture(face, rect.center, 1 if on else 0.5)
        if on:
            badge = layout.centred(15, 15, (rect.right - 1, rect.top + 3))
            canvas.panel(badge, theme.GAIN, radius=8)
            canvas.picture(Sprite("glyphs/check", 12, theme.WHITE), badge.center)

    def _run_by(self, seat: int) -> tuple[Plant, ...]:
        """What a seat has run already, in a turn that a computer player began."""
        return self.position.running if seat == self.position.to_move else ()

    def _running(self, seat: int) -> Sequence[Plant] | None:
        """None while a computer player has yet to choose."""
        if self.live:
            return [*self._run_by(seat), *self._plans[seat]]
        played = self.board.flow.playback.played
        events = played.events if played else ()
        return next((event.plants for event in events if isinstance(event, Powered)), None)

    def _switch(self, seat: int, plant: Plant) -> None:
        """Off, then each mix that the fuel allows, then off again."""
        plan, spare = self._plans[seat], self.position.companies[seat].stock
        if plant in self._run_by(seat):
            self.board.refuse(f"Plant {plant.number} has already run this round.")
            return
        now = plan.pop(plant, None)
        for load in plan.values():
            spare = fuel.minus(spare, load)
        loads = [mix for mix in fuel.mixes(plant) if fuel.covers(spare, mix)]
        if not loads:
            self.board.refuse(f"There is too little fuel left to run plant {plant.number}.")
            return
        if later := loads[loads.index(now) + 1 if now else 0 :]:
            plan[plant] = later[0]
        self.board.stage.sounds.play("place")

    def _finish(self) -> None:
        turns: dict[int, Sequence[Move]] = {
            seat: [*(Run(plant, load) for plant, load in sorted(plan.items())), Done()]
            for seat, plan in self._plans.items()
        }
        own = turns.pop(self.position.waiting[0])
        self.board.orders.power = {
            (self.position.round, seat): turn for seat, turn in turns.items()
        }
        self.board.commit(*own)
