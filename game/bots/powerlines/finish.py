"""The race to the end: how each seat would finish if this round were the last."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.bots.powerlines.outlook import Outlook, holdings, may_reach, ways_to_run
from game.bots.powerlines.pace import pace_of
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Plant, Stock

_CLOSE_MONEY = 20
"""A lead of this much money is fairly safe against a rival who has yet to spend."""


class Finish(NamedTuple):
    powered: int
    cities: int
    cash: int


class Ending(NamedTuple):
    """The features of a game that ends this round. Counts are from what the end takes."""

    final_count: float
    final_cities: float
    final_cash: float
    victory: float


class Race(NamedTuple):
    """What a seat is up against, once someone can reach the end."""

    end: int
    money_first: bool
    """In a tie."""

    impatient: bool
    best: Finish
    """The strongest finish within a rival's reach."""

    ender: Finish | None
    """The strongest with which a rival can end the game."""

    ended: bool
    """A rival has the cities already."""

    settled: bool
    """The rivals have all built, so that `best` is a fact."""

    def ending(self, own: Finish) -> tuple[Ending, float]:
        """With its chance. Ending the game is the best of moves or the worst, as rivals know."""
        victory, chance = self._outcome(own, self.best), float(self.ended or own.cities >= self.end)
        if chance and self.impatient and not self.ended:
            victory = 1.0
        elif not chance and self.ender:
            chance = 0.5 - 0.4 * self._outcome(own, self.ender)
        cities = 0 if self.money_first else own.cities - self.end
        # A low count is as good as a high one, so long as it wins.
        enough = min(self.end, self.best.powered + 1) if victory == 1 else self.end
        return Ending(own.powered - enough, cities, own.cash, victory), chance

    def _outcome(self, own: Finish, rival: Finish) -> float:
        """From -1 for a certain loss to 1 for a certain win."""
        cities, cash = own.cities - rival.cities, own.cash - rival.cash
        lead = own.powered - rival.powered or (0 if self.money_first else cities)
        if self.settled:
            lead = lead or cash or cities
        elif not lead:
            return 0.8 * math.tanh(cash / _CLOSE_MONEY)
        return (lead > 0) - (lead < 0)


def race(position: PowerLinesPosition, seat: int) -> Race | None:
    """None while the end is out of everyone's reach."""
    end, seats = position.figures.end, range(len(position.companies))
    if not any(may_reach(position, each, end) for each in seats):
        return None
    rivals = {other: Outlook.of(position, other) for other in seats if other != seat}
    ways = [
        finish
        for other, outlook in rivals.items()
        for each in holdings(position, other)
        for finish in finishes(outlook, each.plants, each.stock, each.cash)
    ]

    money_first = position.tie_breaks[0] == "cash"

    def rank(finish: Finish) -> tuple[int, ...]:
        # The race is judged as far as money, which is seldom level.
        return position.rank_of(*finish)[: 2 if money_first else 3]

    return Race(
        end,
        money_first=money_first,
        impatient=position.round > pace_of(position).patience,
        best=max(ways, key=rank),
        ender=max((each for each in ways if each.cities >= end), key=rank, default=None),
        ended=any(outlook.cities >= end for outlook in rivals.values()),
        settled=not any(outlook.builds for outlook in rivals.values()),
    )


@lru_cache(maxsize=4096)
def finishes(outlook: Outlook, plants: tuple[Plant, ...], stock: Stock, cash: int) -> list[Finish]:
    """For each choice of plants to fuel, all the cities that the rest of the money buys."""
    spent, found = list(accumulate(outlook.prices[: outlook.builds], initial=0)), []
    ways = ways_to_run(plants, stock, outlook.track, outlook.fuels, False, outlook.usual_prices)
    for output, bill, _ in ways:
        if bill <= cash:
            added = bisect_right(spent, cash - bill) - 1
            cities = outlook.cities + added
            found.append(Finish(min(output, cities), cities, cash - bill - spent[added]))
    return found
