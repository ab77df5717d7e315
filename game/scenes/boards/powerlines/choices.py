"""What the person to move can do, learnt by asking the rules once for each position."""

from collections.abc import Sequence
from functools import partial

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Fuel, Stock
from game.rules.powerlines.moves import Buy
from game.scenes.boards.powerlines.purses import Purses
from game.scenes.play.state import TableState
from game.ui.memo import Latest


def basket_of(moves: Sequence[object]) -> Stock:
    """Return the fuel that some moves buy."""
    return tuple(moves.count(Buy(kind)) for kind in Fuel)


class Choices:
    """The prices that the person to move would pay."""

    def __init__(self, table: TableState[PowerLinesPosition]) -> None:
        self._position, self._purses = table.position, Purses(table)
        self._prices = Latest[dict[int, tuple[int, bool]]]()

    @property
    def city_prices(self) -> dict[int, tuple[int, bool]]:
        """For each open city, its price and whether it is shown as within reach."""
        private = self._purses.private
        return self._prices.get(private, partial(self._price_cities, private))

    def _price_cities(self, private: bool) -> dict[int, tuple[int, bool]]:
        position, seat = self._position, self._position.waiting[0]
        prices = ((city, position.city_price(seat, city)) for city in range(len(position.houses)))
        return {
            city: (price, private or price <= position.mover.cash)
            for city, price in prices
            if price
        }
