"""The sums that the table does for a player, and the computer for itself."""

from functools import lru_cache

from game.rules.powerlines import fuel
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import SPACES, Fuel, Plant, Stock, income
from game.rules.powerlines.fuel import Firing
from game.rules.powerlines.moves import Buy


def running_cost(track: Stock, plant: Plant) -> int | None:
    """What one load costs at today's prices, or None if there is not that much for sale."""
    bills = (fuel.bill(track, mix) for mix in fuel.mixes(plant))
    return min((bill for bill in bills if bill is not None), default=None)


@lru_cache(maxsize=4096)
def worth(track: Stock, burnt: Stock) -> int:
    """What it would cost to replace some fuel. What is sold out counts at its dearest."""
    missing = fuel.lacking(track, burnt)
    dearest = sum(count * spaces[-1] for count, spaces in zip(missing, SPACES, strict=True))
    return (fuel.bill(track, fuel.minus(burnt, missing)) or 0) + dearest


def purchases(basket: Stock) -> list[Buy]:
    """Return the moves that buy a basket of fuel."""
    return [Buy(kind) for kind in Fuel for _ in range(basket[kind])]


def baskets(company: Company, track: Stock) -> dict[Stock, tuple[int, int]]:
    """For each choice of plants to run, what must be bought, with its output and its bill."""
    found: dict[Stock, tuple[int, int]] = {}
    for _, burnt, output in fuel.firings(company.plants):
        basket = fuel.lacking(company.stock, burnt)
        bill = fuel.bill(track, basket)
        fits = fuel.fits(company.plants, fuel.plus(company.stock, basket))
        if bill is not None and bill <= company.cash and fits:
            found[basket] = max(found.get(basket, (0, bill)), (output, bill))
    return found


def cheapest_basket(company: Company, track: Stock) -> Stock:
    """The cheapest fuel that runs every plant or, failing that, gives the most output."""
    found = baskets(company, track)
    return min(found, key=lambda basket: (-found[basket][0], found[basket][1]))


def best_firing(company: Company, track: Stock, running: tuple[Plant, ...] = ()) -> Firing:
    """The further plants to run for the most income, less their fuel's price on this track."""
    idle = tuple(sorted(set(company.plants) - set(running)))
    so_far = sum(plant.powers for plant in running)

    def profit(choice: tuple[Firing, Stock, int]) -> tuple[int, int, int]:
        firing, burnt, output = choice
        earned = income(min(len(company.cities), so_far + output))
        return earned - worth(track, burnt), earned, -len(firing)

    possible = (each for each in fuel.firings(idle) if fuel.covers(company.stock, each[1]))
    return max(possible, key=profit)[0]
