"""The auction block: choosing a plant, bidding, and who is still in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.position import Move
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Offered, Sold
from game.rules.powerlines.moves import Bid, Open, Pass
from game.rules.powerlines.planning import Intent
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.phases.amount import FIELD, NOT_A_NUMBER, Amount
from game.scenes.boards.powerlines.phases.bidders import bidders_for
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.phases.shortcuts import Shortcuts
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, plant_tooltip
from game.scenes.boards.powerlines.views.saleroom import (
    Saleroom,
    draw_bidders,
    draw_stage,
    saleroom,
)
from game.scenes.boards.powerlines.words import prompts, terms
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.words import Confirmation, Prompt
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.words.message import Message, Text
from game.words.phrases import sentences

BLOCK = "block"

_LEAP = 15
"""A bid this far over the least, and twice as much, is likely to be a slip."""


class AuctionPhase(PhaseView):
    def __init__(
        self, table: PowerLinesTable, actions: Actions, orders: Orders, camera: MapCamera
    ) -> None:
        super().__init__(table, actions, orders, camera)
        auction = self.position.auction
        self._plant = auction.plant if auction else None
        self._amount = Amount(self._least, self._bid)

    @property
    def _least(self) -> int:
        auction = self.position.auction
        return auction.least_raise if auction else self._plant.least_bid if self._plant else 0

    @property
    def _on_block(self) -> Plant | None:
        auction = self.table.shown.auction
        return auction.plant if auction else self._plant

    @property
    def intent(self) -> Intent:
        return Intent(self._plant, max(self._least, self._amount.value or 0))

    def prompt(self, name: str) -> Prompt:
        """A bid that would be refused is not offered: the button mends it instead."""
        prompt, amount, table = self._prompt(name), self._amount.value, self.table
        if self._plant is None or amount is None or table.directed:
            return prompt
        objection = table.purses.objection(
            self.position, self._offer(amount), price_counts=not table.purses.private
        )
        if objection is None:
            return prompt
        nearest = self._least if amount < self._least else self.position.mover.cash
        mend = Message("Change to ${nearest}", nearest=nearest), partial(self._mend, nearest)
        return replace(prompt, details=[objection], main=mend, aloud=None)

    def _prompt(self, name: str) -> Prompt:
        auction, amount = self.position.auction, self._amount.value
        if auction:
            leader = self.table.players[auction.highest].name
            return prompts.bidding(name, auction, leader, amount, self._bid, self._pass)
        return prompts.opening(name, self.position, self._plant, amount, self._bid, self._pass)

    def prepare(self, advice: Advice) -> None:
        if isinstance(move := advice.moves[0], Bid):
            self._amount.set(move.bid)

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        move = advice.moves[0]
        if isinstance(move, Open) and move.plant != self._plant:
            return places_of(move.plant, BLOCK)
        return places_of("secondary" if isinstance(move, Pass) else "main")

    def on_digit(self, digit: str) -> None:
        """Typing starts a bid without a click on the field."""
        if self.actions.turn_to_field(FIELD):
            self._amount.begin_with(digit)

    def cities_powered(self, seat: int) -> int:
        """The fuel is yet to be bought, so it is the plants that count."""
        company = self.table.shown.companies[seat]
        return company.powered_by(company.plants)

    def has_taken(self, plant: Plant) -> bool:
        return plant == self._on_block

    def offer_plant(self, control: Control, face: PlantFace) -> Text | None:
        plant, table = face.plant, self.table
        if not self.live or self.position.auction:
            return None
        objection = table.objection(Open(plant, plant.least_bid))
        selling = plant in self.position.on_sale
        if objection and not (selling and table.purses.private):
            control.on_tap, control.stuck = partial(self.actions.refuse, objection), True
            return (
                Message("${amount} short", amount=plant.least_bid - self.position.mover.cash)
                if selling
                else None
            )
        if plant != self._plant:
            choose = partial(self._choose, plant)
            control.piece = Piece(
                face, control.rect.center, self.actions.look_back, self._miss, choose
            )
            control.preferred = self._plant is None
        return None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        plant, held, room = self._on_block, self.table.carried, saleroom(rect)
        title = (
            Message("Auction of plant {plant}", plant=plant.number) if plant else Message("Auction")
        )
        notes: list[Text] = (
            [terms.describe(plant)] if plant else [Message("The last one in pays their bid.")]
        )
        draw_paper(
            canvas,
            rect,
            title,
            [*notes, ""],
            share=room.sides[1].w / rect.w if room.stage.h > room.sides[1].h else 0.56,
        )
        control = Control(BLOCK, room.block, Role.PLACE, Message("The block"))
        if isinstance(held, Plant):
            control.rect, control.on_drop = rect, partial(self._choose, held)
        elif plant:
            control.tip, control.value = (
                partial(plant_tooltip, plant, self.track),
                terms.title(plant),
            )
        canvas.add(control)
        self._draw_block(canvas, room, lit=isinstance(held, Plant))
        draw_bidders(canvas, room.sides, bidders_for(plant, self.table, self.orders))
        bidding = self.live and not (self.position.is_unopposed or self.table.is_review)
        if bidding and self._plant and held is None:
            self._amount.draw(canvas, room.amount)
            if not self.table.directed:
                shortcuts = Shortcuts(
                    self.table, self.actions, self.orders, self._plant, self._least
                )
                shortcuts.draw(canvas, room.shortcuts)

    def _draw_block(self, canvas: Canvas, room: Saleroom, lit: bool) -> None:
        plant, flying = self._on_block, [event for event, _ in self.table.playback.in_flight]
        arriving = not self.table.by_hand and any(
            isinstance(e, Offered) and e.opening for e in flying
        )
        if plant is None or arriving or any(isinstance(event, Sold) for event in flying):
            words = Message("Drag a plant here") if self.live else Message("The block")
            draw_stage(canvas, room.stage, [words], lit)
            canvas.panel(room.block, palette.WAVE, 11, palette.LAMP, 2)
            canvas.picture(Sprite(terms.PLANT.sprite, room.block.w / 2), room.block.center, 0.8)
        else:
            draw_stage(canvas, room.stage, faces.fuel_cost(plant, self.track), lit)
            canvas.picture(PlantFace(plant, room.block.w), room.block.center, shadow=3)

    def _choose(self, plant: Plant) -> None:
        self._plant = plant
        self._amount = Amount(plant.least_bid, self._bid)
        self.actions.play_sound("place")
        self.actions.lead_focus_to("main")

    def _miss(self, point: Point) -> None:
        self.actions.refuse(Message("Drop the plant in the spotlight, or just click it."))

    def _offer(self, amount: int) -> Move:
        assert self._plant is not None
        return Bid(amount) if self.position.auction else Open(self._plant, amount)

    def _bid(self) -> None:
        if (amount := self._amount.value) is None:
            self.actions.refuse(NOT_A_NUMBER)
        elif self._is_a_leap(amount):
            self.actions.confirm(self._question_about(amount), self._offer(amount))
        else:
            self.actions.attempt(self._offer(amount))

    def _is_a_leap(self, amount: int) -> bool:
        far = amount >= max(2 * self._least, self._least + _LEAP)
        return far and not self.table.objection(self._offer(amount))

    def _question_about(self, amount: int) -> Confirmation:
        left = Message("You would have ${left} left.", left=self.position.mover.cash - amount)
        why = sentences(
            Message("A bid of ${least} would do for now.", least=self._least),
            None if self.table.purses.private else left,
        )
        return Confirmation(
            Message("Bid as much as ${bid}?", bid=amount), why, Message("Bid ${bid}", bid=amount)
        )

    def _mend(self, amount: int) -> None:
        self._amount.set(amount)
        self.actions.ignore_second_click()  # A double click must not bid all that one has.

    def _pass(self) -> None:
        self.actions.commit(Pass())
