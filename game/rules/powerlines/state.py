"""All that a game of Power Lines holds, and what can be read from it."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.rules.position import Position
from game.rules.powerlines import fuel
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import (
    ALL_TOKENS,
    FIRST_TRACK,
    ON_SALE,
    Figures,
    Plant,
    Stock,
    fee_among,
)
from game.rules.powerlines.events import Phase
from game.rules.powerlines.market import Market
from game.rules.powerlines.network import Network
from game.rules.powerlines.twists import PowerLinesTwist


@dataclass(slots=True)
class PowerLinesState(Position):
    network: Network
    figures: Figures
    twist: PowerLinesTwist
    """The network and the figures have it in them already."""

    published: bool
    companies: list[Company]
    market: Market
    houses: list[tuple[int, ...]]
    """The seats in each city, in the order of their coming."""

    order: tuple[int, ...]
    waiting: tuple[int, ...]
    """Who has yet to finish this phase, in the order of their turns."""

    to_move: int | None
    track: Stock = FIRST_TRACK
    phase: Phase = Phase.AUCTION
    round: int = 1
    step: int = 1
    auction: Auction | None = None
    buyers: tuple[int, ...] = ()
    """Who has bought a plant this round."""

    running: tuple[Plant, ...] = ()
    """The plants that the seat to move has run so far."""

    market_rests: bool = False
    """Step 3 began with this round's auction, so the round's end leaves the market alone."""

    @property
    def seats(self) -> int:
        return len(self.companies)

    @property
    def turn(self) -> Hashable:
        # A seat can end one phase and begin the next.
        return self.to_move, self.round, self.phase

    @property
    def mover(self) -> Company:
        """What the seat to move owns."""
        assert self.to_move is not None
        return self.companies[self.to_move]

    @property
    def on_sale(self) -> tuple[Plant, ...]:
        """The plants that can be put up for auction."""
        return self.market.plants if self.step == 3 else self.market.plants[:ON_SALE]

    @property
    def most_cities(self) -> int:
        """The size of the largest network."""
        most = 0
        for company in self.companies:
            if len(company.cities) > most:
                most = len(company.cities)
        return most

    @property
    def is_last_round(self) -> bool:
        """Whether the game ends once everyone has built."""
        return self.ends_with(self.most_cities)

    def ends_with(self, cities: int) -> bool:
        """Return whether a network of this size ends the game."""
        return cities >= self.figures.end

    @property
    def step_3_is_due(self) -> bool:
        """Whether the Step 3 card is out, and its Step has yet to begin."""
        return self.step < 3 and self.market.step_3_drawn

    @property
    def must_buy(self) -> bool:
        """Whether nobody may go without a plant in this round."""
        return self.round == 1

    @property
    def is_unopposed(self) -> bool:
        """Whether the seat that is to choose a plant has nobody left to bid against."""
        return self.auction is None and len(self.waiting) == 1

    @property
    def supply(self) -> Stock:
        """The tokens that are neither on the track nor in anyone's store."""
        spare = fuel.minus(ALL_TOKENS, self.track)
        for company in self.companies:
            spare = fuel.minus(spare, company.stock)
        return spare

    @property
    def refill_row(self) -> Stock:
        """What this round's refill will be, as far as can be told, if the supply allows."""
        if self.market.step_3_drawn:
            return self.figures.refills[2]
        grown = self.step == 2 or self.most_cities >= self.figures.step_2
        return self.figures.refills[1 if grown else 0]

    @property
    def next_track(self) -> Stock:
        """The fuel that will be for sale next round, as far as can be told before any is burnt."""
        return fuel.plus(self.track, self.available(self.refill_row))

    def available(self, refill: Stock) -> Stock:
        """Return as much of a refill as the supply holds."""
        return tuple(map(min, refill, self.supply))

    def fee(self, seat: int, city: int) -> int | None:
        """What a seat's house in a city would cost without its lines; None if it may not build."""
        return fee_among(self.houses[city], self.step, seat, self.figures.fees)

    def city_price(self, seat: int, city: int) -> int | None:
        """Return what a seat's house in a city costs with its lines; None if it may not build."""
        fee, reach = self.fee(seat, city), self.companies[seat].reach
        return fee + reach[city] if fee and reach else fee
