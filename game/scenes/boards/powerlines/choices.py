"""What the person to move can buy, learnt by asking the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Fuel, Stock
from game.rules.powerlines.moves import Buy


class CityPrice(NamedTuple):
    """What a house in a city would cost the mover, lines included."""

    price: int
    within_reach: bool


def basket_of(moves: Sequence[object]) -> Stock:
    """Return the fuel that some moves buy."""
    return tuple(moves.count(Buy(kind)) for kind in Fuel)


def city_prices(position: PowerLinesPosition, private: bool) -> dict[int, CityPrice]:
    """Return each open city's price for the mover, and whether it shows as within reach.

    All do if the mover's money is `private`.
    """
    seat, cash = position.waiting[0], position.mover.cash
    prices = ((city, position.city_price(seat, city)) for city in range(len(position.houses)))
    return {city: CityPrice(price, private or price <= cash) for city, price in prices if price}
