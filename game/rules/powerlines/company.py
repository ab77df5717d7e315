"""All that one player owns."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.powerlines import fuel
from game.rules.powerlines.components import FIRST_MONEY, FUELS, NO_FUEL, Plant, Stock, income


@dataclass(slots=True)
class Company:
    cash: int = FIRST_MONEY
    plants: tuple[Plant, ...] = ()
    """In the order of purchase."""

    stock: Stock = NO_FUEL
    cities: tuple[int, ...] = ()
    reach: tuple[int, ...] = ()
    """What the lines to each city would cost. Empty until the first is built."""

    grant: int = 0
    """What its helping hand adds to every round's income."""

    def copy(self) -> "Company":
        """Return an independent copy."""
        return Company(self.cash, self.plants, self.stock, self.cities, self.reach, self.grant)

    @property
    def capacity(self) -> int:
        """How many cities its plants could power, given the fuel."""
        return sum(plant.powers for plant in self.plants)

    @property
    def output(self) -> int:
        """How many cities its plants could power with the fuel in store, if it had them."""
        return fuel.most_output(self.plants, self.stock)

    @property
    def powerable(self) -> int:
        """How many of its cities it could power with the fuel in store."""
        return min(len(self.cities), self.output)

    @property
    def order_key(self) -> tuple[int, int]:
        """What decides the player order: the greatest goes first."""
        return len(self.cities), max(self.plants).number if self.plants else 0

    @property
    def tracks(self) -> dict[str, int]:
        """Its numbers, by name."""
        numbers = {"cash": self.cash, "cities": len(self.cities), "capacity": self.capacity}
        return numbers | dict(zip(FUELS, self.stock, strict=True))

    def powered_by(self, plants: Iterable[Plant]) -> int:
        """Return how many of its cities these plants power, if they run."""
        return min(len(self.cities), sum([plant.powers for plant in plants]))

    def income(self, powered: int) -> int:
        """Return all that it is paid in a round in which it powers so many cities."""
        return income(powered) + self.grant

    def without(self, plant: Plant) -> tuple[Plant, ...]:
        """Return its plants, less one."""
        return tuple([each for each in self.plants if each != plant])
