"""Buying fuel. Tokens wait in a basket, and nothing is paid until Done."""

from collections.abc import Sequence
from functools import cached_property, partial

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.components import NO_FUEL, Fuel, Plant, Stock
from game.rules.powerlines.moves import Buy, Done
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.choices import basket_of
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import stores, track
from game.scenes.boards.powerlines.views.faces import plant_tooltip
from game.scenes.boards.powerlines.words import prompts, spoken, terms
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.aloud import fact
from game.scenes.play.words import Confirmation, Prompt
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.words.message import Message, Span, Text
from game.words.phrases import dollars


class FuelPhase(PhaseView):
    def __init__(
        self, table: PowerLinesTable, actions: Actions, orders: Orders, camera: MapCamera
    ) -> None:
        super().__init__(table, actions, orders, camera)
        self._basket = NO_FUEL
        self._trial: PowerLinesPosition = self.position
        """The position with the basket bought."""

    @property
    def track(self) -> Stock:
        return fuel.minus(self.table.shown.track, self._basket)

    @property
    def intent(self) -> planning.Intent:
        return planning.Intent(basket=self._basket)

    @cached_property
    def _cheapest(self) -> Stock:
        return planning.cheapest_basket(self.position.mover, self.position.track)

    @property
    def _bill(self) -> int:
        return self.position.mover.cash - self._trial.mover.cash

    def prompt(self, name: str) -> Prompt:
        useful = self._cheapest not in (NO_FUEL, self._basket)
        fuel_all = self._fuel_all if useful else None
        return prompts.fuelling(
            name, self._trial.mover, self._basket, self._bill, self._finish, fuel_all
        )

    def cities_powered(self, seat: int) -> int:
        """With the fuel in the basket."""
        if seat == self.table.deciding:
            return self._trial.mover.powerable
        return super().cities_powered(seat)

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        wanted = basket_of(advice.moves)
        if wanted == self._basket:
            return places_of("main")
        # A lesson teaches the drag, and not the shortcut.
        if any(wanted) and wanted == self._cheapest and not self.table.directed:
            return places_of("secondary")
        kind = next(kind for kind in Fuel if wanted[kind] != self._basket[kind])
        if wanted[kind] < self._basket[kind]:
            return places_of(("less", kind))
        company = self.position.mover
        now, then = (
            fuel.stowed(sorted(company.plants), fuel.plus(company.stock, more))
            for more in (self._basket, wanted)
        )
        plant = max(company.plants, key=lambda each: then[each][kind] - now[each][kind])
        return places_of(("fuel", kind), ("store", plant))

    def offer_fuel(self, control: Control) -> bool:
        assert isinstance(control.key, tuple)
        kind, rect = control.key[1], self.table.layout.track
        if not self.live or rect is None:
            return False
        # Even the wrong fuel can be picked up, so that dropping it gets an answer.
        if self.track[kind]:
            token = Sprite(terms.fuel_icon(kind).sprite, 30)
            home = track.next_token(rect, kind, self.track[kind])
            miss, add = partial(self._miss, kind), partial(self._add, kind)
            control.piece = Piece(token, home, self.actions.look_back, miss, add)
        else:
            control.on_tap, control.stuck = partial(self._add, kind), True
        return self._is_offered(kind)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        table, seat = self.table, self.table.acting or 0
        company = table.shown.companies[seat]
        room = draw_paper(
            canvas,
            rect,
            Message("{player}’s plants", player=table.players[seat].name),
            self._total(),
        )
        if self.live:
            room = self._draw_steppers(canvas, room)
        plants = sorted(company.plants)
        before, after = (
            fuel.stowed(plants, fuel.plus(company.stock, more)) for more in (NO_FUEL, self._basket)
        )
        for plant, cell in zip(plants, stores.cells(room, len(plants)), strict=False):
            self._offer_store(canvas, plant, cell, after[plant], before[plant])

    def _total(self) -> list[Text]:
        if not self.live:
            return [""]
        bill = Span(dollars(self._bill), theme.INK)
        if self.table.purses.private:
            return [Message("Total {bill}", bill=bill)]
        return [
            Message("Total {bill}, which leaves ${cash}", bill=bill, cash=self._trial.mover.cash),
            Message("Total {bill}", bill=bill),
        ]

    def _draw_steppers(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room that is left."""
        kinds = [
            kind for kind in Fuel if any(fuel.burns(p, kind) for p in self.position.mover.plants)
        ]
        rows, room = stores.stepper_rows(room, len(kinds))
        for kind, row in zip(kinds, rows, strict=False):
            take_back = partial(self._fill, fuel.minus(self._basket, fuel.tokens(kind)))
            objection = None if self._is_offered(kind) else self._objection(kind)
            stores.draw_stepper(
                canvas,
                row,
                kind,
                self._basket[kind],
                take_back,
                partial(self._add, kind),
                objection,
                partial(spoken.stepper, kind, self.position.track, self._basket),
            )
        return room

    def _offer_store(
        self, canvas: Canvas, plant: Plant, cell: FRect, stock: Stock, paid: Stock
    ) -> None:
        held = self.table.carried
        kind = held[1] if isinstance(held, tuple) else None
        control = Control(
            ("store", plant),
            cell,
            Role.PLACE,
            terms.title(plant),
            tip=partial(plant_tooltip, plant, self.track),
        )
        control.in_full = partial(_describe_store, plant, stock)
        if kind is not None and fuel.burns(plant, kind):
            control.on_drop = partial(self._add, kind)
        canvas.add(control)
        stores.draw_store(canvas, plant, cell, stock, paid, lit=control.on_drop is not None)

    def _objection(self, kind: Fuel) -> Text | None:
        return self.table.purses.objection(self._trial, Buy(kind))

    def _is_offered(self, kind: Fuel) -> bool:
        """Dimming must not tell what a player can afford, if that is a secret."""
        return not self.table.purses.objection(
            self._trial, Buy(kind), price_counts=not self.table.purses.private
        )

    def _add(self, kind: Fuel) -> None:
        if objection := self._objection(kind):
            self.actions.refuse(objection)
        else:
            self._fill(fuel.plus(self._basket, fuel.tokens(kind)))

    def _fuel_all(self) -> None:
        self._fill(self._cheapest)
        self.actions.ignore_second_click()  # The button that pays grows into this one's place.

    def _fill(self, basket: Stock) -> None:
        self._basket, self._trial = basket, self.position.copy()
        for move in planning.purchases(basket):
            self._trial.play(move)
        self.actions.play_sound("place")

    def _miss(self, kind: Fuel, point: Point) -> None:
        where = Message("Drop it on one of your plants that burns {fuel}.", fuel=kind.noun)
        self.actions.refuse(where if self._is_offered(kind) else self._objection(kind) or where)

    def _finish(self) -> None:
        company, moves = self._trial.mover, (*planning.purchases(self._basket), Done())
        output = company.output
        more = fuel.plus(company.stock, planning.cheapest_basket(company, self._trial.track))
        if output < min(max(1, len(company.cities)), fuel.most_output(company.plants, more)):
            why = Message(
                "Plants will stand idle: your fuel can power {cities}.", cities=terms.cities(output)
            )
            name = self.table.players[self.table.person].name
            self.actions.confirm(
                Confirmation(
                    Message("{name}, buy no more?", name=name), why, Message("Buy no more")
                ),
                *moves,
            )
        else:
            self.actions.commit(*moves)


def _describe_store(plant: Plant, stock: Stock) -> Text:
    return spoken.plant(plant, fact(Message("In store"), terms.stock_words(stock)))
