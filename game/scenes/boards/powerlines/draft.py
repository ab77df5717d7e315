"""What people have told the table to do for them, so that the mouse need not go round.

Orders are no part of the game: they become ordinary moves, and Undo forgets them.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from game.rules.position import Move
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Bid, Open, Pass
from game.words.message import Message, Text


@dataclass(frozen=True, slots=True)
class SpokenSale:
    """How people settled an auction among themselves."""

    plant: Plant
    winner: int
    price: int

    def nearest_price(self, position: PowerLinesPosition) -> int:
        """Return the price, raised until bids lead to it. It tells nothing of anyone's money."""
        auction = self._standing(position)
        if self.winner != auction.highest:
            return max(self.price, auction.least_raise)
        if position.auction and self.price > auction.bid:
            return max(self.price, _once_outbid(auction))
        return max(self.price, auction.bid)

    def objection(self, position: PowerLinesPosition, name: str) -> Text | None:
        """Return why no legal bids lead to it, if none do. `name` is the winner's."""
        auction = self._standing(position)
        standing, holds = auction.bid, self.winner == auction.highest
        if self.price < (least := standing if holds else auction.least_raise):
            return Message(
                "The bidding stands at ${standing}, so {name} pays ${least} or more.",
                standing=standing,
                name=name,
                least=least,
            )
        if position.auction and holds and self.price > standing:
            if self.price < (least := _once_outbid(auction)):
                return Message(
                    "{name} bid ${standing}. If outbid, they pay ${least} or more.",
                    name=name,
                    standing=standing,
                    least=least,
                )
            if position.mover.cash < auction.least_raise:
                return Message(
                    "{name} bid ${standing}, and that cannot be raised now.",
                    name=name,
                    standing=standing,
                )
        if self.price > position.companies[self.winner].cash:
            return Message("{name} cannot pay ${price}.", name=name, price=self.price)
        return None

    def move(self, position: PowerLinesPosition) -> Move | None:
        """None if a computer player or a limit has topped the price, so the winner is asked."""
        auction, wins = position.auction, position.to_move == self.winner
        if auction is None:
            return Open(self.plant, self.price if wins else self.plant.least_bid)
        if wins:
            return Bid(self.price) if self.price >= auction.least_raise else None
        # Nobody can raise their own bid, so a winner who leads too low must be outbid once.
        return (
            Bid(auction.least_raise)
            if auction.highest == self.winner and auction.bid < self.price
            else Pass()
        )

    def _standing(self, position: PowerLinesPosition) -> Auction:
        """The auction, or the one that the mover would open at the least bid."""
        opener, plant = position.to_move or 0, self.plant
        return position.auction or Auction.opened(plant, plant.least_bid, opener, position.waiting)


@dataclass(slots=True)
class Orders:
    limits: dict[tuple[Plant, int], int] = field(default_factory=dict)
    """By plant and seat, the most to bid."""

    sale: SpokenSale | None = None
    power: dict[tuple[int, int], Sequence[Move]] = field(default_factory=dict)
    """By round and seat, a whole turn of powering."""

    def moves(self, position: PowerLinesPosition) -> Sequence[Move]:
        """What the person to move has ordered. It may be nothing."""
        seat, auction = position.to_move or 0, position.auction
        if position.phase is Phase.POWER:
            return self.power.get((position.round, seat), ())
        if auction is None:
            return ()
        limit = self.limits.get((auction.plant, seat), 0)
        raises = auction.least_raise <= min(limit, position.mover.cash)
        sale = self.sale if self.sale and self.sale.plant == auction.plant else None
        # A limit is secret, so those who bid aloud could not answer it: it goes on bidding.
        if sale and (seat == sale.winner or not raises) and (move := sale.move(position)):
            return [move]
        if limit:
            return [Bid(auction.least_raise) if raises else Pass()]
        return ()

    def cover(self, plant: Plant, seats: Collection[int]) -> bool:
        """Whether all these seats have a limit for a plant."""
        return all((plant, seat) in self.limits for seat in seats)

    def clear(self) -> None:
        """Forget every order."""
        self.limits, self.sale, self.power = {}, None, {}


def _once_outbid(auction: Auction) -> int:
    return auction.raised(auction.least_raise).least_raise
