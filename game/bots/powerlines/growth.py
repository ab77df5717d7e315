"""Where a network would grow, and what that would cost."""

from functools import lru_cache
from itertools import islice

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import fee_among
from game.rules.powerlines.network import Network


def expansion(
    position: PowerLinesPosition, seat: int, count: int, first: int | None = None, step: int = 0
) -> list[tuple[int, int]]:
    """So many cities with their prices, always the cheapest next, from a first one if given."""
    fees = _fees(tuple(position.houses), step or position.step, seat, position.figures.fees)
    return _expansion(position.network, position.companies[seat].reach, fees, count, first)


@lru_cache(maxsize=512)
def _fees(
    houses: tuple[tuple[int, ...], ...], step: int, seat: int, fees: tuple[int, ...]
) -> tuple[int | None, ...]:
    return tuple(fee_among(each, step, seat, fees) for each in houses)


@lru_cache(maxsize=512)
def _expansion(
    network: Network,
    reach: tuple[int, ...],
    fees: tuple[int | None, ...],
    count: int,
    first: int | None,
) -> list[tuple[int, int]]:
    unbuilt, built = {city: fee for city, fee in enumerate(fees) if fee}, list[tuple[int, int]]()
    while unbuilt and len(built) < count:
        lines = reach or (0,) * len(fees)
        if first is None:
            _, first = min((fee + lines[city], city) for city, fee in unbuilt.items())
        built.append((first, unbuilt.pop(first) + lines[first]))
        reach, first = network.reach(reach, first), None
    return built


def promising(position: PowerLinesPosition, seat: int, count: int) -> list[int]:
    """The cities worth building first: the cheapest or, for a first house, the best placed."""
    cities = range(len(position.network.names))
    prices = {city: price for city in cities if (price := position.city_price(seat, city))}
    if position.companies[seat].cities:
        return sorted(prices, key=prices.__getitem__)[:count]

    def surroundings(city: int) -> int:
        costs = position.network.paths(city).costs
        still_open = filter(prices.__contains__, position.network.nearest(city))
        return sum(costs[other] for other in islice(still_open, 6))

    return sorted(prices, key=surroundings)[:count]
