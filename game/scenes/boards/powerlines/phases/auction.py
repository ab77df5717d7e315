"""The auction block: choosing a plant, bidding, and who is still in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.position import Move
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Offered, Passed, Sold
from game.rules.powerlines.moves import Bid, Open, Pass
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.phases.amount import FIELD, NOT_A_NUMBER, Amount
from game.scenes.boards.powerlines.phases.auction_sheets import LimitSheet, SpokenSheet
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, plant_tooltip
from game.scenes.boards.powerlines.words import prompts, terms
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.words import Confirmation, Prompt
from game.ui import widgets
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Message, Text, in_context
from game.words.phrases import dollars, sentences

BLOCK = "block"

_BUTTONS = 36
_LEAP = 15
"""A bid this far over the least, and twice as much, is likely to be a slip."""
_ONE_ROW = 520
_NAMED = 64
"""The least width of a bidder's place that has room for a name."""


def block_in(desk: FRect) -> FRect:
    """Return where the plant under the hammer lies on the desk."""
    room = rects.cut_top(rects.inset(desk, 12, 8), 26)[1]
    width = faces.widest_in(room.move_to(height=room.h - 18), min(132, desk.w * 0.25))
    return FRect(
        room.x, room.centery - 9 - width * faces.TALLNESS / 2, width, width * faces.TALLNESS
    )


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
        return replace(prompt, details=[objection], main=mend)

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
        plant = self._on_block
        notes: list[Text] = [terms.describe(plant), ""] if plant else [""]
        room = draw_paper(
            canvas,
            rect,
            Message("Auction of plant {plant}", plant=plant.number)
            if plant
            else Message("Auction"),
            notes,
        )
        block = block_in(rect)
        held = self.table.carried
        if isinstance(held, Plant):
            canvas.add(
                Control(
                    BLOCK,
                    rect,
                    Role.PLACE,
                    Message("The block"),
                    on_drop=partial(self._choose, held),
                )
            )
        else:
            tip = partial(plant_tooltip, plant, self.track) if plant else None
            canvas.add(Control(BLOCK, block, Role.PLACE, Message("The block"), tip=tip))
        self._draw_block(canvas, block, lit=isinstance(held, Plant))
        room = rects.cut_left(room, block.w, gap=12)[1]
        # The bidders keep their places whether or not there are controls under them.
        row, room = rects.cut_bottom(room.move_to(height=room.h - 4), _BUTTONS, gap=5)
        if row.w >= _ONE_ROW:
            field, row = rects.cut_left(row, row.w * 0.47, gap=14)
        else:
            field, room = rects.cut_bottom(room, _BUTTONS, gap=2)
        self._draw_bidders(canvas, room)
        if self.live and self._plant and not self.position.is_unopposed and held is None:
            self._amount.draw(canvas, field)
            if not self.table.directed:
                self._draw_shortcuts(canvas, row)

    def _draw_block(self, canvas: Canvas, block: FRect, lit: bool) -> None:
        plant, flying = self._on_block, [event for event, _ in self.table.playback.in_flight]
        canvas.panel(
            block,
            palette.LIT if lit else theme.PAPER_WELL,
            12,
            theme.ACCENT if lit else theme.PAPER_DEEP,
            2.5,
        )
        arriving = not self.table.by_hand and any(
            isinstance(e, Offered) and e.opening for e in flying
        )
        if plant is None or arriving or any(isinstance(event, Sold) for event in flying):
            words = Message("Drag a plant here") if self.live else Message("The block")
            height = canvas.paragraph_height(words, styles.NOTE, block.w - 16)
            canvas.paragraph(
                words, rects.centred(block.w - 16, height, block.center), styles.NOTE, "centre"
            )
            return
        canvas.picture(PlantFace(plant, block.w), block.center, shadow=3)
        cost = canvas.first_fitting(faces.fuel_cost(plant, self.track), styles.NOTE, block.w + 8)
        canvas.text(cost, (block.centerx, block.bottom + 12), styles.NOTE, "centre")

    def _draw_shortcuts(self, canvas: Canvas, row: FRect) -> None:
        ways = [
            (
                "limit",
                Message("Bid for me…"),
                self._ask_limit,
                Message("Set a secret limit, and let the table bid up to it"),
            )
        ]
        if len(self._people_in()) > 1:
            ways.append(
                (
                    "aloud",
                    Message("Bid aloud…"),
                    self._ask_sale,
                    Message("Bid by voice, and enter only the winner and the price"),
                )
            )
        for (key, label, action, tip), place in zip(
            ways, rects.columns(row, len(ways), gap=6), strict=True
        ):
            widgets.button(canvas, key, place, label, action, tip=tip, size=14)

    def _draw_bidders(self, canvas: Canvas, room: FRect) -> None:
        count = len(self.table.players)
        if room.w < (_NAMED + 2) * count and room.h >= 76:
            block = rects.centred(room.w, min(room.h, 104), room.center)
            lines, across = rects.rows(block, 2, gap=2), (count + 1) // 2
            cells = [cell for line in lines for cell in rects.columns(line, across, gap=2)]
        else:
            block = rects.centred(min(room.w, 130 * count), min(room.h, 92), room.center)
            cells = rects.columns(block, count, gap=2)
        for seat, cell in enumerate(cells[:count]):
            self._draw_bidder(canvas, seat, cell)

    def _draw_bidder(self, canvas: Canvas, seat: int, cell: FRect) -> None:
        """The name goes under the emblem or, in a low place, beside it."""
        player, (status, is_in) = self.table.players[seat], self._status(seat)
        if seat == self.table.acting:
            canvas.panel(cell, palette.LIT, radius=10)
        stacked = cell.h >= 72
        size = min(36, cell.h - 38) if stacked else 20
        top = cell.centery - (size + 18 + 16 * stacked) / 2
        name = canvas.shortened(player.name, styles.NOTE, cell.w - (4 if stacked else size + 7))
        beside = 0 if stacked else canvas.measure(name, styles.NOTE) + 3
        x, y = cell.centerx - beside / 2, top + size / 2
        canvas.picture(widgets.emblem(player.colour, size), (x, y), 1 if is_in else 0.35)
        if stacked:
            canvas.text(name, (x, top + size + 10), styles.NOTE, "centre")
        else:
            canvas.text(name, (x + size / 2 + 3, y), styles.NOTE)
        style = styles.SMALL_BOLD if is_in else styles.FINE_MUTED
        words = canvas.first_fitting(status, style, cell.w - 6)
        canvas.text(words, (cell.centerx, top + size + 10 + 17 * stacked), style, "centre")

    def _status(self, seat: int) -> tuple[list[Message], bool]:
        """Wordings of where a player stands, and whether they can still buy this plant."""
        auction, events = self.table.shown.auction, self.table.events_of_round()
        own = [event for event in events if event.seat == seat]
        if auction and seat == auction.highest:
            return [Message("leads: ${bid}", bid=auction.bid), dollars(auction.bid)], True
        if bought := [event.plant.number for event in own if isinstance(event, Sold)]:
            return [
                Message("bought plant {plant}", plant=bought[0]),
                Message("got plant {plant}", plant=bought[0]),
                in_context("a bidder", "bought"),
            ], False
        if any(isinstance(event, Passed) and event.plant is None for event in own):
            return [Message("buys no plant"), in_context("a bidder", "passed")], False
        if auction and seat not in auction.bidders:
            return [Message("dropped out"), in_context("a bidder", "out")], False
        if auction and (auction.plant, seat) in self.orders.limits:
            return [
                Message("has a limit"),
                in_context("a bidder", "limit"),
                in_context("a bidder", "in"),
            ], True
        return [Message("still in"), in_context("a bidder", "in")] if auction else [
            Message("may bid"),
            in_context("a bidder", "in"),
        ], True

    def _people_in(self) -> list[int]:
        auction = self.position.auction
        seats = auction.bidders if auction else self.position.waiting
        return [seat for seat in seats if seat in self.table.people]

    def _choose(self, plant: Plant) -> None:
        self._plant = plant
        self._amount = Amount(plant.least_bid, self._bid)
        self.actions.play_sound("place")
        self.actions.lead_focus_to("main")

    def _miss(self, point: Point) -> None:
        self.actions.refuse(Message("Drop the plant on the auction block, or just click it."))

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

    def _ask_limit(self) -> None:
        assert self._plant is not None
        on_limit = partial(self._bid_up_to, self._plant)
        self.actions.open_sheet(
            partial(
                LimitSheet,
                plant=self._plant,
                least=self._least,
                secret=len(self._people_in()) > 1,
                on_limit=on_limit,
            )
        )

    def _bid_up_to(self, plant: Plant, limit: int) -> None:
        table = self.table
        if self.position.auction or not table.objection(Open(plant, plant.least_bid)):
            self.orders.limits[plant, table.person] = limit
        self.actions.attempt(*self.orders.moves(self.position) or [Open(plant, plant.least_bid)])

    def _ask_sale(self) -> None:
        assert self._plant is not None
        self.actions.open_sheet(
            partial(SpokenSheet, self.table, self.actions, self.orders, self._plant)
        )
