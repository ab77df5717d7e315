"""How well a seat stands in Power Lines, in dollars.

A seat is judged by where it can be at the end of this round: with the best of the plants that it
may still buy, the fuel and the cities that it can then afford, and the income from them. So a bid
is worth making only while the whole round still comes out better with that plant than without.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter, mul

from game.bots.powerlines.growth import expansion
from game.rules.components import load
from game.rules.powerlines import PowerLinesPosition, chores, fuel
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import Plant, Stock, income
from game.rules.powerlines.events import Phase

WEIGHTS = load("game.bots.powerlines", "weights.toml", dict[str, float])

CITIES_PER_ROUND = 2
ROUNDS_FORESEEN = 4
DISCOUNT = 0.8
USEFUL_CASH = 170
"""Beyond this, money lies idle. So a rich player builds, and every game comes to an end."""

USUAL_PRICES = (3.0, 3.5, 4.5, 5.0)
USUAL_CITY_PRICE = 26
OUTBIDDING = 3
"""What a plant that is still to be auctioned is expected to cost over its number."""

MOST_DARK_CITIES = 2
"""A player does not cut a game short by dashing for cities that they cannot power."""

PATIENCE = 20
"""After this round, a player no longer holds back from ending a game that they would lose."""

_MOST_BUILDS = 7
_NEXT_CITIES = 3
_DEAD_END = 45
_STAGES = {Phase.FUEL: 1, Phase.BUILD: 2, Phase.POWER: 3, Phase.OVER: 4}

Features = dict[str, float]


def features(position: PowerLinesPosition, seat: int) -> Features:
    outlook = _Outlook.of(position, seat)
    prospects = (
        _best_future(outlook, each.plants, each.stock, each.cash)
        for each in _holdings(position, seat)
    )
    return max(prospects, key=itemgetter(0))[1]


@lru_cache(maxsize=2048)
def _best_future(
    outlook: "_Outlook", plants: tuple[Plant, ...], stock: Stock, cash: int
) -> tuple[float, Features]:
    """With its value. Each bid of an auction asks again about the same few holdings."""
    futures = outlook.futures(Company(cash, plants, stock))
    valued = (
        (sum(map(mul, map(WEIGHTS.__getitem__, each), each.values())), each) for each in futures
    )
    return max(valued, key=itemgetter(0))


def _is_ahead(position: PowerLinesPosition, seat: int, phase: Phase) -> bool:
    """Whether a seat has its turn in a phase of this round still to come."""
    now = _STAGES.get(position.phase, 0)
    return now < _STAGES[phase] or (position.phase is phase and seat in position.waiting)


def _holdings(position: PowerLinesPosition, seat: int) -> Iterator[Company]:
    """What a seat may own once this round's auctions are over."""
    company, auction = position.companies[seat], position.auction
    limit = position.figures.plant_limit
    if auction and auction.highest == seat:
        yield from _within(limit, _buying(company, auction.plant, auction.bid))
        return
    yield from _within(limit, company)
    if position.phase not in _STAGES and seat in position.waiting:
        rivals = len(position.waiting) - 1 - bool(auction)
        for plant in position.on_sale:
            price = plant.number + OUTBIDDING * (rivals > 0)
            if price <= company.cash and not (auction and auction.plant == plant):
                yield from _within(limit, _buying(company, plant, price))


def _buying(company: Company, plant: Plant, price: int) -> Company:
    return Company(company.cash - price, (*company.plants, plant), company.stock, company.cities)


def _within(limit: int, company: Company) -> Iterator[Company]:
    """The company after scrapping, if it must, one of its two weakest plants."""
    choices = [company.plants]
    if len(company.plants) > limit:
        weakest = sorted(company.plants[:-1], key=lambda plant: (plant.powers, plant.number))
        choices = [company.without(plant) for plant in weakest[:2]]
    for plants in choices:
        kept = fuel.keepable(plants, company.stock)[0]
        yield Company(company.cash, tuple(sorted(plants)), kept, company.cities)


@dataclass(frozen=True, slots=True)
class _Outlook:
    """What the rest of the round holds for a seat, whichever plants it has."""

    end: int
    track: Stock
    impatient: bool
    cities: int
    fuels: bool
    powers: bool
    builds: int
    prices: tuple[int, ...]
    """Of its next cities, in order."""

    rival_cities: int
    rival_count: int
    """The most cities that a rival could power if the game ended this round."""

    ending: float
    """The chance that a rival ends the game this round."""

    @classmethod
    def of(cls, position: PowerLinesPosition, seat: int) -> "_Outlook":
        builds = _MOST_BUILDS * _is_ahead(position, seat, Phase.BUILD)
        prices = tuple(price for _, price in expansion(position, seat, builds + _NEXT_CITIES))
        rivals = [other for other in range(len(position.companies)) if other != seat]
        threats = [_threat(position, other) for other in rivals]
        rival_cities = max(len(position.companies[other].cities) for other in rivals)
        end = position.figures.end
        near = any(cities >= end and count >= end - 3 for cities, count in threats)
        return cls(
            end,
            position.track,
            impatient=position.round > PATIENCE,
            cities=len(position.companies[seat].cities),
            fuels=_is_ahead(position, seat, Phase.FUEL),
            powers=_is_ahead(position, seat, Phase.POWER),
            builds=min(builds, len(prices)),
            prices=prices,
            rival_cities=rival_cities,
            rival_count=max(count for _, count in threats),
            ending=1.0 if rival_cities >= end else 0.6 * near,
        )

    def futures(self, company: Company) -> Iterator[Features]:
        """For each number of cities that it can add, the round played as well as it can be."""
        end = self.end
        ways = _ways(company.plants, company.stock, self.track, self.fuels, self.powers)
        capacity = company.capacity
        lasting = sum(max(0, plant.powers - 3) for plant in company.plants)
        for added, spent in enumerate(accumulate(self.prices[: self.builds], initial=0)):
            cash, cities = company.cash - spent, self.cities + added
            if cash < 0:
                return
            ending = 1.0 if cities >= end else self.ending
            lasts, prize = 1 - ending, ending * WEIGHTS["final_count"]
            _, powered, bill, left = max(
                (income(lit) * self.powers + prize * lit - bill + left, lit, bill, left)
                for output, bill, left in ways
                if bill <= cash
                for lit in [min(output, cities)]
            )
            cash += income(powered) * (self.powers and cities < end) - bill
            lead = max(cities, self.rival_cities)
            rounds = min(ROUNDS_FORESEEN, max(1, -((lead - end) // CITIES_PER_ROUND)))
            beyond = [*self.prices[added:], *[_DEAD_END] * _NEXT_CITIES][:_NEXT_CITIES]
            yield {
                "cash": min(cash, USEFUL_CASH) * max(lasts, 0.02),
                "hoard": max(0, cash - USEFUL_CASH) * lasts,
                "fuel": left * lasts,
                "cities": min(cities, capacity) * max(lasts, 0.3),
                "dark_cities": max(0, cities - capacity) * max(lasts, 0.3),
                "earnings": _earnings(company.plants, cities, rounds, self.track) * lasts,
                "capacity": min(capacity, end + 1) * min(1.0, lead / end) * lasts,
                "lasting_plants": lasting * max(0.0, 1 - lead / end) * lasts,
                "room": sum(beyond) * lasts,
                "final_count": powered * ending,
                "victory": self._victory(cities, powered),
            }

    def _victory(self, cities: int, powered: int) -> float:
        """Ending the game is the best of moves or the worst."""
        end = self.end
        if max(cities, self.rival_cities) < end:
            return 0.0
        if self.impatient:
            return 1.0
        if self.rival_cities < end and powered < end - MOST_DARK_CITIES:
            return -3.0
        if powered > self.rival_count:
            return 1.0
        return 0.0 if (powered, cities) > (self.rival_count, self.rival_cities) else -3.0


@lru_cache(maxsize=4096)
def _ways(
    plants: tuple[Plant, ...], stock: Stock, track: Stock, buys: bool, burns: bool
) -> list[tuple[int, int, float]]:
    """The choices of plants to run that no other beats: the output, the bill and the fuel left."""
    ways = []
    for _, burnt, output in fuel.firings(plants):
        bill = fuel.bill(track, fuel.lacking(stock, burnt))
        if bill is not None and (buys or not bill):
            left = fuel.lacking(burnt, stock) if burns else stock
            ways.append((output, bill, sum(map(mul, left, USUAL_PRICES))))
    best: list[tuple[int, int, float]] = []
    for output, bill, spare in sorted(ways, key=lambda way: (-way[0], way[1], -way[2])):
        if not any(cost <= bill and kept >= spare for _, cost, kept in best):
            best.append((output, bill, spare))
    return best


def _threat(position: PowerLinesPosition, seat: int) -> tuple[int, int]:
    """Roughly how many cities a rival can have by the end of this round, and how many powered."""
    company = position.companies[seat]
    cities = len(company.cities)
    if _is_ahead(position, seat, Phase.BUILD):
        cities += company.cash // USUAL_CITY_PRICE
    if _is_ahead(position, seat, Phase.FUEL):
        return cities, min(cities, company.capacity)
    return cities, min(cities, fuel.most_output(company.plants, company.stock))


@lru_cache(maxsize=4096)
def _earnings(plants: tuple[Plant, ...], cities: int, rounds: int, track: Stock) -> float:
    """The profit of the next rounds, as the network grows, with fuel at today's prices."""
    costs, total = _running_costs(plants, track), 0.0
    for later in range(rounds):
        cities += CITIES_PER_ROUND
        total += DISCOUNT**later * max(income(min(output, cities)) - cost for output, cost in costs)
    return total


@lru_cache(maxsize=1024)
def _running_costs(plants: tuple[Plant, ...], track: Stock) -> list[tuple[int, int]]:
    costs: dict[int, int] = {}
    for _, burnt, output in fuel.firings(plants):
        cost = chores.worth(track, burnt)
        costs[output] = min(cost, costs.get(output, cost))
    return list(costs.items())
