"""Which moves are legal, and the reason against each of the others."""

from collections.abc import Iterator

from game.rules.position import IllegalMove, Move
from game.rules.powerlines import fuel
from game.rules.powerlines.components import Fuel, Plant, Stock
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Bid, Build, Buy, Done, Keep, Open, Pass, Run, Scrap
from game.rules.powerlines.state import PowerLinesState
from game.words.message import Message

_TASKS: dict[Phase, tuple[tuple[type[Move], ...], Message]] = {
    Phase.AUCTION: ((Open, Bid, Pass), Message("Plants are being auctioned now.")),
    Phase.SCRAP: ((Scrap,), Message("You have a plant too many, and must scrap one first.")),
    Phase.KEEP: ((Keep,), Message("First choose how much coal and oil to keep.")),
    Phase.FUEL: ((Buy, Done), Message("It is time to buy fuel.")),
    Phase.BUILD: ((Build, Done), Message("It is time to build.")),
    Phase.POWER: ((Run, Done), Message("It is time to run your plants.")),
}


class Unaffordable(IllegalMove):
    """Its text tells how much money the player has, which the table may be keeping secret."""

    def __init__(self, price: int, cash: int) -> None:
        super().__init__(
            Message("That costs ${price} and you have ${cash}.", price=price, cash=cash)
        )


def legal_moves(position: PowerLinesState) -> list[Move]:
    """Return every move that the seat to move may make, in a stable order."""
    return list(_moves(position))


def _moves(position: PowerLinesState) -> Iterator[Move]:
    company, seat = position.mover, position.waiting[0] if position.waiting else 0
    match position.phase:
        case Phase.AUCTION if position.auction:
            yield from map(Bid, range(position.auction.least_raise, company.cash + 1))
            yield Pass()
        case Phase.AUCTION:
            for plant in position.on_sale:
                bids = range(plant.least_bid, company.cash + 1)

                yield from (
                    Open(plant, bid) for bid in (bids[:1] if position.is_unopposed else bids)
                )
            if not position.must_buy:
                yield Pass()
        case Phase.SCRAP:
            yield from map(Scrap, sorted(company.plants[:-1]))
        case Phase.KEEP:
            yield from (Keep(*kept[:2]) for kept in fuel.keepable(company.plants, company.stock))
        case Phase.FUEL:
            for kind in Fuel:
                price = fuel.price(position.track, kind)
                if price and price <= company.cash and _has_room(position, kind):
                    yield Buy(kind)
            yield Done()
        case Phase.BUILD:
            for city, name in enumerate(position.network.names):
                if (price := position.city_price(seat, city)) and price <= company.cash:
                    yield Build(name)
            yield Done()
        case Phase.POWER:
            for plant in sorted(set(company.plants) - set(position.running)):
                loads = (mix for mix in fuel.mixes(plant) if fuel.covers(company.stock, mix))
                yield from (Run(plant, load) for load in loads)
            yield Done()


def check(position: PowerLinesState, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the seat to move may make a move."""
    kinds, task = _TASKS[position.phase]
    if not isinstance(move, kinds):
        raise IllegalMove(task)
    company = position.mover
    match move:
        case Open(plant, bid):
            _check_opening(position, plant, bid)
        case Bid(bid):
            if not position.auction:
                raise IllegalMove(Message("Choose a plant before you bid."))
            if bid < position.auction.least_raise:
                raise IllegalMove(
                    Message("You must bid more than ${bid}.", bid=position.auction.bid)
                )
            _check_price(position, bid)
        case Pass() if position.must_buy and not position.auction:
            raise IllegalMove(Message("In the first round, everyone must buy a plant."))
        case Scrap(plant):
            _check_owned(position, plant)
            if plant == company.plants[-1]:
                raise IllegalMove(Message("You cannot scrap the plant that you have just bought."))
        case Keep() if move not in _moves(position):
            raise IllegalMove(Message("Keep as much of your coal and oil as fits, and no more."))
        case Buy(kind):
            _check_purchase(position, kind)
        case Build(name):
            _check_building(position, name)
        case Run(plant, load):
            _check_run(position, plant, load)


def _has_room(position: PowerLinesState, kind: Fuel) -> bool:
    company = position.mover
    return fuel.fits(company.plants, fuel.plus(company.stock, fuel.tokens(kind)))


def _check_price(position: PowerLinesState, price: int) -> None:
    if price > position.mover.cash:
        raise Unaffordable(price, position.mover.cash)


def _check_owned(position: PowerLinesState, plant: Plant) -> None:
    if plant not in position.mover.plants:
        raise IllegalMove(Message("You do not own plant {plant}.", plant=plant.number))


def _check_opening(position: PowerLinesState, plant: Plant, bid: int) -> None:
    if position.auction:
        raise IllegalMove(
            Message("Plant {plant} must be sold first.", plant=position.auction.plant.number)
        )
    if plant not in position.on_sale:
        if plant in position.market.plants:
            raise IllegalMove(Message("Plant {plant} is not for sale yet.", plant=plant.number))
        raise IllegalMove(Message("Plant {plant} is not for sale.", plant=plant.number))
    if bid < plant.least_bid:
        raise IllegalMove(
            Message(
                "Bids for plant {plant} start at ${price}.",
                plant=plant.number,
                price=plant.least_bid,
            )
        )
    if bid > plant.least_bid and position.is_unopposed:
        raise IllegalMove(
            Message("Nobody else can bid, so you pay just ${price}.", price=plant.least_bid)
        )
    _check_price(position, bid)


def _check_purchase(position: PowerLinesState, kind: Fuel) -> None:
    if not any(fuel.burns(plant, kind) for plant in position.mover.plants):
        raise IllegalMove(Message("None of your plants burns {fuel}.", fuel=kind.noun))
    if not _has_room(position, kind):
        raise IllegalMove(
            Message("No room for more {fuel}: a plant stores twice what it burns.", fuel=kind.noun)
        )
    price = fuel.price(position.track, kind)
    if price is None:
        raise IllegalMove(Message("The {fuel} is sold out.", fuel=kind.noun))
    _check_price(position, price)


def _check_building(position: PowerLinesState, name: str) -> None:
    seat, city = position.waiting[0], position.network.numbers.get(name)
    if city is None:
        raise IllegalMove(
            Message("There is no city {name} in the regions in play.", name=repr(name[:40]))
        )
    if seat in position.houses[city]:
        raise IllegalMove(Message("You already have a house in {name}.", name=name))
    price = position.city_price(seat, city)
    if price is None:
        if position.step < 3:
            raise IllegalMove(
                Message("{city} is full until Step {step}.", city=name, step=position.step + 1)
            )
        raise IllegalMove(Message("{city} is full.", city=name))
    _check_price(position, price)


def _check_run(position: PowerLinesState, plant: Plant, load: Stock) -> None:
    _check_owned(position, plant)
    if plant in position.running:
        raise IllegalMove(Message("Plant {plant} has already run this round.", plant=plant.number))
    if load not in fuel.mixes(plant):
        raise IllegalMove(
            Message(
                "Plant {plant} burns exactly {burns} of coal and oil.",
                plant=plant.number,
                burns=plant.burns,
            )
        )
    if not fuel.covers(position.mover.stock, load):
        raise IllegalMove(
            Message("You have too little fuel to run plant {plant}.", plant=plant.number)
        )
