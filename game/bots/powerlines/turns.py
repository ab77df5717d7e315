"""The turns of Power Lines that are worth weighing."""

from collections.abc import Iterator

from game.bots.powerlines.growth import expansion, promising
from game.bots.powerlines.outlook import usual_prices
from game.bots.powerlines.pace import pace_of
from game.bots.strategy import Turn, played
from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.components import FEES, Fuel, Plant, Stock, income
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Bid, Build, Done, Open, Pass, Run, Scrap

_STARTS = 3
_MOST_BUILDS = 10
_IDLE_CASH = 300
_MOST_ROUNDS_AHEAD = 4
_LAST_STRIDE = 4

_BIDDING_WAR = 5
"""Raises grow by one for each this much over a plant's number, so that nobody waits long."""


def turns(position: PowerLinesPosition) -> Iterator[tuple[Turn, PowerLinesPosition]]:
    """Yield each turn worth weighing, with the position that it leads to."""
    return ((turn, played(position, turn)) for turn in _ideas(position))


def wider_turns(position: PowerLinesPosition) -> Iterator[tuple[Turn, PowerLinesPosition]]:
    """The Expert also weighs buying less fuel, and stocking up or buying a fuel out."""
    yield from turns(position)
    if position.phase is Phase.FUEL:
        usual = _baskets(position)
        for basket in dict.fromkeys(_odd_baskets(position)):
            if basket not in usual:
                turn = (*planning.purchases(basket), Done())
                yield turn, played(position, turn)


def sold(position: PowerLinesPosition) -> PowerLinesPosition:
    """Return a position as it would be if nobody bid more, and the buyer scrapped the weakest."""
    if position.auction or position.phase in (Phase.SCRAP, Phase.KEEP):
        position = position.copy()
        while position.auction:
            position.apply(Pass())
        if position.phase is Phase.SCRAP:
            older = position.mover.plants[:-1]
            position.apply(Scrap(min(older, key=lambda plant: (plant.powers, plant.number))))
        if position.phase is Phase.KEEP:
            position.apply(position.legal_moves()[0])
    return position


def results(position: PowerLinesPosition) -> list[float]:
    """Return the cities powered, with a little for what breaks a tie."""
    return [
        each.powerable + (len(each.cities) - each.powerable) / 8 + min(each.cash, 100) / 200
        for each in position.companies
    ]


def to_the_next_lull(start: PowerLinesPosition, now: PowerLinesPosition) -> bool:
    """Return whether to play on: until all have built or, from building, have bought plants."""
    if now.round == start.round:
        return start.phase is Phase.BUILD or now.phase is not Phase.POWER
    near_the_end = start.figures.end - now.most_cities <= _LAST_STRIDE
    buying = now.phase in (Phase.AUCTION, Phase.SCRAP, Phase.KEEP)
    return now.round == start.round + 1 and (
        buying or (near_the_end and now.phase is not Phase.POWER)
    )


def looks_further(start: PowerLinesPosition, now: PowerLinesPosition) -> bool:
    """Until everyone has built or, with the end in sight, until the final count."""
    if start.figures.end - start.most_cities <= pace_of(start).end_in_sight:
        return now.round - start.round <= _MOST_ROUNDS_AHEAD
    return now.round == start.round and now.phase is not Phase.POWER


def _ideas(position: PowerLinesPosition) -> Iterator[Turn]:
    company, auction = position.mover, position.auction
    match position.phase:
        case Phase.AUCTION if auction:
            yield (Pass(),)
            raised = auction.least_raise + (auction.bid - auction.plant.least_bid) // _BIDDING_WAR
            if auction.least_raise <= company.cash:
                yield (Bid(min(raised, company.cash)),)
        case Phase.AUCTION:
            if not position.must_buy:
                yield (Pass(),)
            affordable = (plant for plant in position.on_sale if plant.least_bid <= company.cash)
            yield from ((Open(plant, plant.least_bid),) for plant in affordable)
        case Phase.FUEL:
            yield from ((*planning.purchases(basket), Done()) for basket in _baskets(position))
        case Phase.BUILD:
            building = list(_building(position))
            if not (building and _has_waited_enough(position)):
                yield (Done(),)
            yield from building
        case Phase.POWER:
            firing = planning.best_firing(company, position.next_track, position.running)
            yield (*(Run(plant, load) for plant, load in firing), Done())
        case Phase.SCRAP:
            older = company.plants[:-1]
            weakest = (p for p in older if not any(_outclasses(p, other) for other in older))
            yield from ((Scrap(plant),) for plant in weakest)
        case _:
            yield from ((move,) for move in position.legal_moves())


def _has_waited_enough(position: PowerLinesPosition) -> bool:
    """Where lines are dear no city looks worth its price, yet only cities end the game."""
    far_from_the_end = len(position.mover.cities) + _MOST_BUILDS < position.figures.end
    idle = far_from_the_end and position.mover.cash > _IDLE_CASH
    return idle or position.round > pace_of(position).patience


def _outclasses(plant: Plant, other: Plant) -> bool:
    """Not even Easy scraps a plant to keep one that powers less on as much of the same fuel."""
    at_least = plant.powers >= other.powers and plant.burns <= other.burns
    alike = (plant.powers, plant.burns) == (other.powers, other.burns)
    return at_least and not alike and (plant.kind == other.kind or not plant.burns)


def _cheapest_by_output(found: dict[Stock, tuple[int, int]]) -> dict[int, Stock]:
    cheapest: dict[int, Stock] = {}
    for basket in sorted(found, key=lambda basket: found[basket][1]):
        cheapest.setdefault(found[basket][0], basket)
    return cheapest


def _baskets(position: PowerLinesPosition) -> list[Stock]:
    """The cheapest basket for each output, and the fullest again with bargains on top."""
    company = position.mover
    found = planning.baskets(company, position.track)
    cheapest = _cheapest_by_output(found)
    # Not even Easy leaves a city dark that would more than pay for its fuel this very round.
    cities = max(1, len(company.cities))
    profit = {
        output: income(min(output, cities)) - found[each][1] for output, each in cheapest.items()
    }
    least = max(profit, key=profit.__getitem__)
    baskets = [each for output, each in cheapest.items() if output >= least]
    basket, usual = cheapest[max(cheapest)], usual_prices(position)
    for kind in Fuel:
        while True:
            more = fuel.plus(basket, fuel.tokens(kind))
            price = fuel.price(fuel.minus(position.track, basket), kind)
            bargain = price is not None and price < usual[kind]
            affordable = (fuel.bill(position.track, more) or 0) <= company.cash
            fits = fuel.fits(company.plants, fuel.plus(company.stock, more))
            if not (bargain and affordable and fits):
                break
            basket = more
    return baskets if basket in baskets else [*baskets, basket]


def _odd_baskets(position: PowerLinesPosition) -> Iterator[Stock]:
    company, track = position.mover, position.track
    cheapest = _cheapest_by_output(planning.baskets(company, track))
    yield from (cheapest[output] for output in sorted(cheapest)[-3:])
    basket = cheapest[max(cheapest)]
    room = fuel.space(company.plants, fuel.plus(company.stock, basket))
    for kind in Fuel:
        most = min(room[kind], track[kind] - basket[kind])
        for count in (most, most // 2) if most > 0 else ():
            more = fuel.plus(basket, fuel.tokens(kind, count))
            if (fuel.bill(track, more) or 0) <= company.cash:
                yield more


def _building(position: PowerLinesPosition) -> Iterator[Turn]:
    seat, seen = position.waiting[0], set[frozenset[Build]]()
    for first in promising(position, seat, _STARTS):
        cash, builds = position.mover.cash, list[Build]()
        for city, price in expansion(position, seat, min(_MOST_BUILDS, cash // FEES[0]), first):
            cash -= price
            if cash < 0:
                break
            builds.append(Build(position.network.names[city]))
            if frozenset(builds) not in seen:
                seen.add(frozenset(builds))
                yield (*builds, Done())
