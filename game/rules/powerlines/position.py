"""A game of Power Lines as it stands."""

import random
from collections.abc import Mapping

from game.rules.powerlines import deal, legality, moves, resolver
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import figures_for, grant_for
from game.rules.powerlines.market import Market
from game.rules.powerlines.state import PowerLinesState
from game.rules.powerlines.twists import TWISTS
from game.rules.ruleset import Setup


class PowerLinesPosition(PowerLinesState):
    """The state, with the moves that change it."""

    __slots__ = ()

    @classmethod
    def from_setup(cls, setup: Setup) -> "PowerLinesPosition":
        """Return the opening position, or raise SetupError."""
        twist = TWISTS.among(setup.options)
        network, dealt = deal.network_of(setup, twist.line_factor), deal.checked(setup)
        figures = twist.applied_to(figures_for(setup.players, setup.short))
        grants = (grant_for(hand, setup.short) for hand in setup.hands)
        return cls(
            network=network,
            figures=figures,
            twist=twist,
            published=setup.options["published"],
            companies=[Company(twist.first_money, grant=grant) for grant in grants],
            market=Market.from_deal(dealt, figures.boxed, twist.first_market),
            houses=[() for _ in network.names],
            order=tuple(dealt.order),
            waiting=tuple(dealt.order),
            to_move=dealt.order[0],
            track=twist.first_track,
        )

    def copy(self) -> "PowerLinesPosition":
        return PowerLinesPosition(
            self.network,
            self.figures,
            self.twist,
            self.published,
            [company.copy() for company in self.companies],
            self.market.copy(),
            self.houses.copy(),
            self.order,
            self.waiting,
            self.to_move,
            self.track,
            self.phase,
            self.round,
            self.step,
            self.auction,
            self.buyers,
            self.running,
            self.market_rests,
        )

    def _guess(self, seat: int, rng: random.Random) -> "PowerLinesPosition":
        guess = self.copy()
        guess.market.redeal(rng)
        return guess

    def tracks(self, seat: int) -> Mapping[str, int]:
        return self.companies[seat].tracks

    def scores(self) -> list[int]:
        return [company.powerable for company in self.companies]

    @property
    def tie_breaks(self) -> tuple[str, ...]:
        return ("cash", "cities") if self.published else ("cities", "cash")

    def rank_of(self, powered: int, cities: int, cash: int) -> tuple[int, ...]:
        """Return the rank of a seat that finished with these figures."""
        return (powered, cash, cities) if self.published else (powered, cities, cash)

    def ranks(self) -> list[tuple[int, ...]]:
        return [
            self.rank_of(each.powerable, len(each.cities), each.cash) for each in self.companies
        ]

    legal_moves = legality.legal_moves
    parse = staticmethod(moves.parse)
    check = legality.check
    apply = resolver.play
