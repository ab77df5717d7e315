"""Where a network would grow, and what that would cost."""

from collections.abc import Iterator

from game.rules.powerlines import PowerLinesPosition


def expansion(
    position: PowerLinesPosition, seat: int, first: int | None = None
) -> Iterator[tuple[int, int]]:
    """City after city with its price, always the cheapest next, from a first one if given."""
    network, reach = position.network, position.companies[seat].reach
    fees = {city: fee for city in range(len(network.names)) if (fee := position.fee(seat, city))}
    while fees:
        lines = reach or (0,) * len(network.names)
        if first is None:
            first = min(fees, key=lambda city: fees[city] + lines[city])
        yield first, fees.pop(first) + lines[first]
        reach, first = network.reach(reach, first), None


def promising(position: PowerLinesPosition, seat: int, count: int) -> list[int]:
    """The cities worth building first: the cheapest or, for a first house, the best placed."""
    cities = range(len(position.network.names))
    prices = {city: price for city in cities if (price := position.city_price(seat, city))}
    if position.companies[seat].cities:
        return sorted(prices, key=prices.__getitem__)[:count]

    def surroundings(city: int) -> int:
        costs = position.network.paths(city).costs
        return sum(sorted(costs[other] for other in prices)[:6])

    return sorted(prices, key=surroundings)[:count]
