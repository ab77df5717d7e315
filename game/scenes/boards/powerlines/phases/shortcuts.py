"""The auction's buttons for bidding without passing the mouse, and the orders that they leave."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.powerlines.components import Plant
from game.rules.powerlines.moves import Open
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.phases.auction_sheets import LimitSheet, SpokenSheet
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.words.message import Message


@dataclass(frozen=True, slots=True)
class Shortcuts:
    table: PowerLinesTable
    actions: Actions
    orders: Orders
    plant: Plant
    least: int
    """The lowest bid that would do."""

    def draw(self, canvas: Canvas, row: FRect) -> None:
        """Draw the buttons. Bidding aloud takes two people."""
        places = rects.columns(row, 1 + self._among_people, gap=6)
        tip = Message("Set a secret limit, and let the table bid up to it")
        widgets.button(
            canvas, "limit", places[0], Message("Bid for me…"), self._ask_limit, tip=tip, size=14
        )
        if self._among_people:
            tip = Message("Bid by voice, and enter only the winner and the price")
            widgets.button(
                canvas, "aloud", places[1], Message("Bid aloud…"), self._ask_sale, tip=tip, size=14
            )

    @property
    def _among_people(self) -> bool:
        position = self.table.position
        seats = position.auction.bidders if position.auction else position.waiting
        return sum(seat in self.table.people for seat in seats) > 1

    def _ask_limit(self) -> None:
        self.actions.open_sheet(
            partial(
                LimitSheet,
                plant=self.plant,
                least=self.least,
                secret=self._among_people,
                on_limit=self._bid_up_to,
            )
        )

    def _bid_up_to(self, limit: int) -> None:
        table, opening = self.table, Open(self.plant, self.plant.least_bid)
        if table.position.auction or not table.objection(opening):
            self.orders.limits[self.plant, table.person] = limit
        self.actions.attempt(*self.orders.moves(table.position) or [opening])

    def _ask_sale(self) -> None:
        self.actions.open_sheet(
            partial(SpokenSheet, self.table, self.actions, self.orders, self.plant)
        )
