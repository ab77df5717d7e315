"""The bidding for one plant."""

from bisect import bisect

import msgspec

from game.rules.powerlines.components import Plant


class Auction(msgspec.Struct, frozen=True):
    plant: Plant
    bid: int
    bidders: tuple[int, ...]
    """Who is still in, clockwise from the next to speak. The last holds the highest bid."""

    @classmethod
    def opened(cls, plant: Plant, bid: int, leader: int, entitled: tuple[int, ...]) -> "Auction":
        """Return the auction that `leader` opens among the seats that may still buy."""
        seats = sorted(entitled)
        after = bisect(seats, leader)
        return cls(plant, bid, (*seats[after:], *seats[:after]))

    @property
    def highest(self) -> int:
        """The seat that holds the highest bid."""
        return self.bidders[-1]

    @property
    def least_raise(self) -> int:
        """The lowest bid that may follow."""
        return self.bid + 1

    def raised(self, bid: int) -> "Auction":
        """Return the auction once the next to speak has bid."""
        return Auction(self.plant, bid, (*self.bidders[1:], self.bidders[0]))

    def passed(self) -> "Auction":
        """Return the auction once the next to speak has dropped out."""
        return Auction(self.plant, self.bid, self.bidders[1:])
