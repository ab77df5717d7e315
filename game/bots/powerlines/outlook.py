"""What the rest of a round holds for a seat: the plants, fuel and cities that it may still buy."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game.bots.powerlines.growth import expansion
from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import Plant, Stock
from game.rules.powerlines.events import Phase

_USUAL_PRICES = (3.0, 3.5, 4.5, 5.0)

OUTBIDDING = 3
"""What a plant that is still to be auctioned is expected to cost over its number."""

NEXT_CITIES = 3
"""How many cities beyond this round's are looked at, to tell whether a seat has room to grow."""

_MOST_BUILDS = 7
_CHEAP_CITY = 18
_FUEL_MONEY = 60
_STAGES = {Phase.FUEL: 1, Phase.BUILD: 2, Phase.POWER: 3, Phase.OVER: 4}


class Outlook(NamedTuple):
    """All that does not depend on the seat's plants and money."""

    track: Stock
    cities: int
    fuels: bool
    powers: bool
    builds: int
    """The most cities that it can still add."""

    prices: tuple[int, ...]
    """Of its next cities, in order."""

    grant: int
    usual_prices: tuple[float, ...]

    @classmethod
    def of(cls, position: PowerLinesPosition, seat: int) -> "Outlook":
        """Return what the rest of the round holds for a seat."""
        prices = tuple(price for _, price in expansion(position, seat, _MOST_BUILDS + NEXT_CITIES))
        return cls(
            _track_left(position, seat),
            len(position.companies[seat].cities),
            fuels=is_ahead(position, seat, Phase.FUEL),
            powers=is_ahead(position, seat, Phase.POWER),
            builds=min(len(prices), _MOST_BUILDS * is_ahead(position, seat, Phase.BUILD)),
            prices=prices,
            grant=position.companies[seat].grant,
            usual_prices=usual_prices(position),
        )


def usual_prices(position: PowerLinesPosition) -> tuple[float, ...]:
    """Return what a token of each fuel is worth in store. A glut or a shortage lasts all game."""
    if supply := position.twist.supply:
        kind = supply.kind
        return (*_USUAL_PRICES[:kind], supply.first_price, *_USUAL_PRICES[kind + 1 :])
    return _USUAL_PRICES


def _track_left(position: PowerLinesPosition, seat: int) -> Stock:
    """The fuel for sale, less what those who buy before a seat need for their plants."""
    track = position.track
    if is_ahead(position, seat, Phase.FUEL):
        buyers = position.waiting if position.phase is Phase.FUEL else position.order[::-1]
        for other in buyers[: buyers.index(seat)]:
            company = position.companies[other]
            track = _after_buying(track, company.plants, company.stock)
    return track


@lru_cache(maxsize=2048)
def _after_buying(track: Stock, plants: tuple[Plant, ...], stock: Stock) -> Stock:
    # Just after scrapping, a store may still hold more than fits.
    company = Company(_FUEL_MONEY, plants, fuel.keepable(plants, stock)[0])
    return fuel.minus(track, planning.cheapest_basket(company, track))


def may_reach(position: PowerLinesPosition, seat: int, cities: int) -> bool:
    """A quick and generous guess at whether a seat can have so many cities this round."""
    company, builds = position.companies[seat], _MOST_BUILDS * is_ahead(position, seat, Phase.BUILD)
    return len(company.cities) + min(builds, company.cash // _CHEAP_CITY) >= cities


def is_ahead(position: PowerLinesPosition, seat: int, phase: Phase) -> bool:
    """Whether a seat has its turn in a phase of this round still to come."""
    now = _STAGES.get(position.phase, 0)
    return now < _STAGES[phase] or (position.phase is phase and seat in position.waiting)


def holdings(position: PowerLinesPosition, seat: int) -> Iterator[Company]:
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
            price = plant.least_bid + OUTBIDDING * (rivals > 0)
            if price <= company.cash and not (auction and auction.plant == plant):
                yield from _within(limit, _buying(company, plant, price))


def _buying(company: Company, plant: Plant, price: int) -> Company:
    return Company(company.cash - price, (*company.plants, plant), company.stock, company.cities)


def _within(limit: int, company: Company) -> Iterator[Company]:
    for plants, stock in _kept(limit, company.plants, company.stock):
        yield Company(company.cash, plants, stock, company.cities)


@lru_cache(maxsize=4096)
def _kept(
    limit: int, plants: tuple[Plant, ...], stock: Stock
) -> list[tuple[tuple[Plant, ...], Stock]]:
    """What is left after scrapping, if that must be, one of the two weakest older plants."""
    choices = [plants]
    if len(plants) > limit:
        weakest = sorted(plants[:-1], key=lambda plant: (plant.powers, plant.number))
        choices = [tuple(each for each in plants if each != gone) for gone in weakest[:2]]
    return [(tuple(sorted(kept)), fuel.keepable(kept, stock)[0]) for kept in choices]


@lru_cache(maxsize=4096)
def ways_to_run(
    plants: tuple[Plant, ...],
    stock: Stock,
    track: Stock,
    buys: bool,
    burns: bool,
    usual: tuple[float, ...],
) -> list[tuple[int, int, float]]:
    """The choices of plants to run that no other beats: the output, the bill and the fuel left."""
    ways = []
    for _, burnt, output in fuel.firings(plants):
        bill = fuel.bill(track, fuel.lacking(stock, burnt))
        if bill is not None and (buys or not bill):
            left = fuel.lacking(burnt, stock) if burns else stock
            ways.append((output, bill, sum(map(mul, left, usual))))
    best: list[tuple[int, int, float]] = []
    for output, bill, spare in sorted(ways, key=lambda way: (-way[0], way[1], -way[2])):
        if not any(cost <= bill and kept >= spare for _, cost, kept in best):
            best.append((output, bill, spare))
    return best
