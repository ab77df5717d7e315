"""How well a seat stands in Power Lines, in dollars.

A seat is judged by where it can be at the end of this round: with the best of the plants that it
may still buy, the fuel and the cities that it can then afford, and the income from them. So a bid
is worth making only while the whole round still comes out better with that plant than without.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter, mul
from statistics import fmean
from typing import NamedTuple

from game.bots.powerlines.finish import Ending, Finish, Race, race
from game.bots.powerlines.fleet import fleet_of
from game.bots.powerlines.outlook import NEXT_CITIES, Outlook, holdings, is_ahead, ways_to_run
from game.bots.powerlines.pace import pace_of
from game.bots.strategy import Weights
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import FEES, Figures, Plant, Stock, income
from game.rules.powerlines.events import Phase

CITIES_PER_ROUND = 2
USEFUL_CASH = 170
"""Beyond this, money lies idle, so a rich player would rather build."""

_DEAD_END = 45
"""Stands for the price of a city when there is none left to build in."""

_USUAL_LINE = 4
"""What a player pays for the lines to a new city, at the map's own costs."""

_NO_ENDING = Ending(0, 0, 0, 0)


class Growth(NamedTuple):
    """The features of a game that goes on.

    Counts are from what the end takes, so that these and the features of an `Ending` are both near
    zero where one gives way to the other.
    """

    cash: float
    hoard: float
    fuel: float
    cities: float
    early_cities: float
    dark_cities: float
    late_dark_cities: float
    earnings: float
    later_earnings: float
    capacity: float
    lasting_plants: float
    plants_needed: float
    running_cost: float
    room: float
    leading: float


class _Table(NamedTuple):
    """What a seat's future depends on, besides its own affairs."""

    figures: Figures
    surcharge: float
    lateness: float
    rival_cities: tuple[int, ...]
    """As they are likely to be at the end of this round."""

    race: Race | None

    @classmethod
    def around(cls, position: PowerLinesPosition, seat: int) -> "_Table":
        rivals = {n: len(each.cities) for n, each in enumerate(position.companies) if n != seat}
        # The seat's own building is left out, or it would change what everything is worth.
        rounds = position.round / pace_of(position).usual_rounds
        lateness = max(rounds, max(rivals.values()) / position.figures.end)
        likely = (
            cities + CITIES_PER_ROUND * is_ahead(position, other, Phase.BUILD)
            for other, cities in rivals.items()
        )
        surcharge, rivalry = _surcharge(position), race(position, seat)
        return cls(position.figures, surcharge, min(1.0, lateness), tuple(likely), rivalry)


def _surcharge(position: PowerLinesPosition) -> float:
    """The weights suit a city's usual price. Any more is a debt, until all are paid for."""
    first, second, _ = position.figures.fees
    fee = (first - FEES[0] + second - FEES[1]) / 2
    return fee + _USUAL_LINE * (position.twist.line_factor - 1)


class _Future(NamedTuple):
    value: float
    growth: Growth
    ending: Ending
    chance: float
    """That the game ends this round."""


class Evaluation:
    """It needs the weights to choose among the ways in which a seat can play the round out."""

    def __init__(self, weights: Weights) -> None:
        self._growth = [weights[name] for name in Growth._fields]
        self._ending = [weights[name] for name in Ending._fields]
        # Each bid of an auction asks again about the same few holdings.
        self._best = lru_cache(maxsize=2048)(self._find_best)

    def __call__(self, position: PowerLinesPosition, seat: int) -> dict[str, float]:
        table, outlook = _Table.around(position, seat), Outlook.of(position, seat)
        futures = (
            self._best(table, outlook, each.plants, each.stock, each.cash)
            for each in holdings(position, seat)
        )
        _, growth, ending, chance = max(futures, key=attrgetter("value"))
        return {
            name: size * share
            for part, share in ((growth, 1 - chance), (ending, chance))
            for name, size in zip(part._fields, part, strict=True)
        }

    def _find_best(
        self, table: _Table, outlook: Outlook, plants: tuple[Plant, ...], stock: Stock, cash: int
    ) -> _Future:
        futures = []
        for growth, finish in _rounds(table, outlook, plants, stock, cash):
            ending, chance = table.race.ending(finish) if table.race else (_NO_ENDING, 0.0)
            value = sum(map(mul, growth, self._growth)) * (1 - chance)
            value += chance and sum(map(mul, ending, self._ending)) * chance
            futures.append(_Future(value, growth, ending, chance))
        return max(futures, key=attrgetter("value"))


def _rounds(
    table: _Table, outlook: Outlook, plants: tuple[Plant, ...], stock: Stock, money: int
) -> Iterator[tuple[Growth, Finish]]:
    """The ways to play the round out: each number of new cities, with the fuel that suits it."""
    end, late, early = table.figures.end, table.lateness, 1 - table.lateness
    ways = ways_to_run(
        plants, stock, outlook.track, outlook.fuels, outlook.powers, outlook.usual_prices
    )
    fleet = fleet_of(plants, outlook.track, table.figures)
    prices = (*outlook.prices, *[_DEAD_END] * NEXT_CITIES)
    for added, spent in enumerate(accumulate(prices[: outlook.builds], initial=0)):
        cities, budget = outlook.cities + added, money - spent
        if budget < 0:
            return
        runs = [(min(output, cities), bill, left) for output, bill, left in ways if bill <= budget]
        choices = {max(runs, key=lambda run: income(run[0]) * outlook.powers - run[1] + run[2])}
        if table.race:
            choices.add(max(runs, key=lambda run: (run[0], -run[1])))
        lit, dark = min(cities, fleet.capacity), max(0, cities - fleet.capacity)
        for powered, bill, left in choices:
            cash = budget - bill + (income(powered) + outlook.grant) * outlook.powers
            growth = Growth(
                cash=min(cash, USEFUL_CASH) - table.surcharge * max(0, end - cities),
                hoard=max(0, cash - USEFUL_CASH),
                fuel=left,
                cities=lit - end,
                early_cities=lit * early,
                dark_cities=dark,
                late_dark_cities=dark * late,
                earnings=fleet.profit(cities + CITIES_PER_ROUND) - income(end),
                later_earnings=fleet.profit(cities + 5) * early,
                capacity=(min(fleet.capacity, end + 1) - end) * late**3,
                lasting_plants=fleet.lasting * early,
                plants_needed=fleet.needed * late**3,
                running_cost=fleet.costs[0][1],
                room=sum(prices[added : added + NEXT_CITIES]) * early,
                leading=fmean([(cities > n) - (cities < n) for n in table.rival_cities]),
            )
            yield growth, Finish(powered, cities, budget - bill)
