"""All that a game of Townwright holds, and what can be read from it."""

from dataclasses import dataclass

from game.rules.events import Cause
from game.rules.position import Position
from game.rules.townwright import paying, rival, scoring
from game.rules.townwright.cards import Card
from game.rules.townwright.events import Bonus, Phase, TokenWorth
from game.rules.townwright.lengths import Length
from game.rules.townwright.market import Market, Pair
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town
from game.rules.townwright.twists import TownwrightTwist


@dataclass(slots=True)
class TownwrightState(Position):
    length: Length
    twist: TownwrightTwist
    rival_level: int | None
    fair_start: tuple[int, ...]
    """The points of each seat. Without the option there are none."""

    towns: list[Town]
    market: Market
    supply: tuple[Token, ...]
    phase: Phase = Phase.DRAFT
    to_move: int | None = 0
    round: int = 1
    flipped: bool = False
    taken: tuple[tuple[int, Card | None], ...] = ()
    """The cells emptied in this turn, each with the building that it showed, if it did."""

    tokens_owed: int = 0

    @property
    def seats(self) -> int:
        return len(self.towns)

    @property
    def mover(self) -> Town:
        """What the seat to move owns."""
        assert self.to_move is not None
        return self.towns[self.to_move]

    @property
    def unpaid(self) -> dict[int, Card]:
        """The buildings that have been taken and wait for their payment, by cell."""
        return {cell: card for cell, card in self.taken if card and self.phase is Phase.PAY}

    def flippable(self) -> list[int]:
        """Return the cells that the mover may still flip in this turn."""
        return self.market.flippable() if self.twist.flipping and not self.flipped else []

    def is_rival(self, seat: int) -> bool:
        """Return whether a seat is the solo game's scripted rival."""
        return self.rival_level is not None and seat == rival.SEAT

    def turns_left(self, seat: int) -> int:
        """The one being played included."""
        if self.to_move is None:
            return 0
        return self.length.turns - self.round + (seat >= self.to_move)

    @property
    def is_last_turn(self) -> bool:
        """Whether the seat to move will have no other turn."""
        return self.to_move is not None and self.turns_left(self.to_move) == 1

    def bill_for(self, cells: Pair) -> paying.Bill:
        """Return what the mover would owe for a pair."""
        return paying.bill(self.mover, [self.market.offers[cell].face for cell in cells])

    def open_bill(self) -> paying.Bill:
        """Return what the mover owes for the buildings that they have taken."""
        return paying.bill(self.mover, self.unpaid.values())

    def extras(self, seat: int) -> dict[Cause, int]:
        """A seat's points besides those printed on its buildings."""
        town = self.towns[seat]
        if self.rival_level and seat == rival.SEAT:
            return rival.bonuses(town, self.rival_level)
        extras: dict[Cause, int] = {TokenWorth(t): scoring.worth(t, town) for t in town.tokens}
        if self.fair_start:
            extras[Bonus.FAIR_START] = self.fair_start[seat]
        if self.rival_level and self.length.head_start:
            extras[Bonus.HEAD_START] = self.length.head_start
        return extras

    def score(self, seat: int) -> int:
        """Return a seat's points as they stand."""
        return self.towns[seat].printed + sum(self.extras(seat).values())
