"""The sums that the table does for a player, and the computer for itself."""

import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.powerlines import fuel
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import NO_FUEL, SPACES, Fuel, Plant, Stock, income
from game.rules.powerlines.events import Phase
from game.rules.powerlines.fuel import Firing
from game.rules.powerlines.moves import Build, Buy
from game.rules.powerlines.position import PowerLinesPosition


class Stop(NamedTuple):
    """One city of a plan, as it would be connected after those before it."""

    route: tuple[int, ...]
    price: int

    @property
    def city(self) -> int:
        """The one that is connected."""
        return self.route[-1]


class Intent(NamedTuple):
    """What the seat to move has in mind for the present phase, and has not committed."""

    plant: Plant | None = None
    bid: int = 0
    basket: Stock = NO_FUEL
    firing: Firing = ()


class Forecast(NamedTuple):
    """The money of the seat to move, from now until it is paid for its planned cities."""

    cash: int
    due: int | None
    """This round's income, if that is paid before the building."""
    bid: int | None
    scrapped: Plant | None
    fuel: int | None
    """None if it is too late to buy any."""
    building: int
    cities: int
    powered: int
    income: int | None
    """None if the game ends before it would be paid."""

    @property
    def left(self) -> int:
        """What remains after the building. Below 0, it is what is lacking."""
        return self.cash + (self.due or 0) - (self.bid or 0) - (self.fuel or 0) - self.building


class _Outfit(NamedTuple):
    powered: int
    bill: int
    scrapped: Plant | None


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


def building_round(position: PowerLinesPosition) -> int:
    """Return the round in which the next building is done."""
    return position.round + (position.phase is Phase.POWER)


def building_site(position: PowerLinesPosition) -> PowerLinesPosition:
    """Return a copy in which the seat to move may build at once, and money is no object."""
    assert position.to_move is not None
    site = position.copy()
    # The Step 3 card takes effect as the phase in which it was drawn ends.
    if site.market.step_3_drawn and site.phase is not Phase.BUILD:
        site.step = 3
    site.phase, site.waiting, site.auction = Phase.BUILD, (position.to_move,), None
    site.mover.cash = sys.maxsize
    return site


def build_cheaply(site: PowerLinesPosition, cities: Iterable[int]) -> tuple[Stop, ...]:
    """Connect open cities on a `building_site` in the cheapest order, and return that order.

    Houses cost the same in any order, and the lines of any order span the cities like a tree.
    Always taking the nearest is Prim's algorithm, so it is exact for any number of cities. Of
    equals, the first given is taken.
    """
    company, network = site.mover, site.network
    waiting, stops = list(cities), []
    while waiting:
        city = min(waiting, key=lambda each: company.reach[each] if company.reach else 0)
        waiting.remove(city)
        route, cash = network.route(company.cities, city), company.cash
        site.play(Build(network.names[city]))
        stops.append(Stop(route, cash - company.cash))
    return tuple(stops)


def forecast(position: PowerLinesPosition, stops: tuple[Stop, ...], intent: Intent) -> Forecast:
    """Return what an intent and a plan come to, at today's prices, affordable or not.

    While fuel is being bought, the basket is all of it. Before that, it is the cheapest that
    powers as many of the cities as the plants can.
    """
    company, track, due = position.mover.copy(), position.track, None
    company.cities += tuple(stop.city for stop in stops)
    if intent.plant:
        company.plants += (intent.plant,)
    if position.phase is Phase.POWER:
        running = *position.running, *(plant for plant, _ in intent.firing)
        due, track = company.income(position.mover.powered_by(running)), position.next_track
        for _, load in intent.firing:
            company.stock = fuel.minus(company.stock, load)
    bill, scrapped = None, None
    if position.phase is Phase.BUILD:
        powered = company.powerable
    elif position.phase is Phase.FUEL:
        company.stock = fuel.plus(company.stock, intent.basket)
        powered, bill = company.powerable, fuel.bill(track, intent.basket)
    else:
        outfits = _outfits(company, track, position.figures.plant_limit)
        powered, bill, scrapped = min(outfits, key=lambda each: (-each.powered, each.bill))
    ends = position.is_last_round or position.ends_with(len(company.cities))
    return Forecast(
        cash=company.cash,
        due=due,
        bid=intent.bid if intent.plant else None,
        scrapped=scrapped,
        fuel=bill,
        building=sum(stop.price for stop in stops),
        cities=len(company.cities),
        powered=powered,
        income=None if ends else company.income(powered),
    )


def _outfits(company: Company, track: Stock, plant_limit: int) -> Iterator[_Outfit]:
    """Each way to scrap a plant too many, to keep what fuel fits, and to buy more and run."""
    for scrapped in sorted(company.plants[:-1]) if len(company.plants) > plant_limit else [None]:
        plants = company.without(scrapped) if scrapped else company.plants
        for stock in fuel.keepable(plants, company.stock):
            for firing, burnt, _ in fuel.firings(plants):
                basket = fuel.lacking(stock, burnt)
                bill = fuel.bill(track, basket)
                if bill is not None and fuel.fits(plants, fuel.plus(stock, basket)):
                    yield _Outfit(company.powered_by(plant for plant, _ in firing), bill, scrapped)
