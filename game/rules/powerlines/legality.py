"""Which moves are legal, and the reason against each of the others."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from game.rules.position import IllegalMove, Move
from game.rules.powerlines import fuel
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import Fuel, Plant, Stock, fee_among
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

# Moves never change, and finding one again is several times as quick as making it.
_PASS, _DONE = Pass(), Done()
_BUYS = tuple(Buy(kind) for kind in Fuel)
_bid = lru_cache(maxsize=1024)(Bid)
_run = lru_cache(maxsize=128)(Run)
_build = lru_cache(maxsize=1024)(Build)


class Unaffordable(IllegalMove):
    """Its text tells how much money the player has, which the table may be keeping secret."""

    def __init__(self, price: int, cash: int) -> None:
        super().__init__(
            Message("That costs ${price} and you have ${cash}.", price=price, cash=cash)
        )


def legal_moves(position: PowerLinesState) -> list[Move]:
    """Return every move that the seat to move may make, in a stable order."""
    if position.to_move is None:
        return []
    return _LISTS[position.phase](position, position.companies[position.to_move])


def _offers(position: PowerLinesState, company: Company) -> list[Move]:
    if position.auction:
        return [*map(_bid, range(position.auction.least_raise, company.cash + 1)), _PASS]
    moves: list[Move] = []
    unopposed = position.is_unopposed
    for plant in position.on_sale:
        if bids := range(plant.least_bid, company.cash + 1):
            moves += map(_opener(plant), bids[:1] if unopposed else bids)
    if not position.must_buy:
        moves.append(_PASS)
    return moves


@cache
def _opener(plant: Plant) -> Callable[[int], Open]:
    """Return what gives a plant's opening move for any bid."""
    return lru_cache(maxsize=256)(partial(Open, plant))


def _scrappings(position: PowerLinesState, company: Company) -> list[Move]:
    return [Scrap(plant) for plant in sorted(company.plants[:-1])]


def _keepings(position: PowerLinesState, company: Company) -> list[Move]:
    return [Keep(*kept[:2]) for kept in fuel.keepable(company.plants, company.stock)]


def _purchases(position: PowerLinesState, company: Company) -> list[Move]:
    moves: list[Move] = []
    space = fuel.space(company.plants, company.stock)
    for buy in _BUYS:
        price = space[buy.fuel] > 0 and fuel.price(position.track, buy.fuel)
        if price and price <= company.cash:
            moves.append(buy)
    moves.append(_DONE)
    return moves


def _buildings(position: PowerLinesState, company: Company) -> list[Move]:
    moves: list[Move] = []
    seat, names, fees = position.waiting[0], position.network.names, position.figures.fees
    # Most cities are out of reach whatever their fee, so it is not looked up.
    for_lines = company.cash - min(fees)
    if for_lines >= 0:
        for city, lines in enumerate(company.reach or [0] * len(names)):
            if lines <= for_lines:
                fee = fee_among(position.houses[city], position.step, seat, fees)
                if fee and fee + lines <= company.cash:
                    moves.append(_build(names[city]))
    moves.append(_DONE)
    return moves


def _runs(position: PowerLinesState, company: Company) -> list[Move]:
    moves: list[Move] = []
    for run in _every_run(company.plants):
        if fuel.covers(company.stock, run.load) and run.plant not in position.running:
            moves.append(run)
    moves.append(_DONE)
    return moves


@lru_cache(maxsize=1024)
def _every_run(plants: tuple[Plant, ...]) -> tuple[Run, ...]:
    return tuple([_run(plant, load) for plant in sorted(plants) for load in fuel.mixes(plant)])


_LISTS: dict[Phase, Callable[[PowerLinesState, Company], list[Move]]] = {
    Phase.AUCTION: _offers,
    Phase.SCRAP: _scrappings,
    Phase.KEEP: _keepings,
    Phase.FUEL: _purchases,
    Phase.BUILD: _buildings,
    Phase.POWER: _runs,
}


def check(position: PowerLinesState, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the seat to move may make a move."""
    kinds, task = _TASKS[position.phase]
    if not isinstance(move, kinds):
        raise IllegalMove(task)
    match move:
        case Done():
            pass  # A turn may end at any time.
        case Buy():
            _check_purchase(position, move.fuel)
        case Run():
            _check_run(position, move.plant, move.load)
        case Build():
            _check_building(position, move.city)
        case Open():
            _check_opening(position, move.plant, move.bid)
        case Bid():
            _check_raise(position, move.bid)
        case Pass() if position.must_buy and not position.auction:
            raise IllegalMove(Message("In the first round, everyone must buy a plant."))
        case Scrap():
            _check_owned(position, move.plant)
            if move.plant == position.mover.plants[-1]:
                raise IllegalMove(Message("You cannot scrap the plant that you have just bought."))
        case Keep() if move not in legal_moves(position):
            raise IllegalMove(Message("Keep as much of your coal and oil as fits, and no more."))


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


def _check_raise(position: PowerLinesState, bid: int) -> None:
    if not position.auction:
        raise IllegalMove(Message("Choose a plant before you bid."))
    if bid < position.auction.least_raise:
        raise IllegalMove(Message("You must bid more than ${bid}.", bid=position.auction.bid))
    _check_price(position, bid)


def _check_purchase(position: PowerLinesState, kind: Fuel) -> None:
    company = position.mover
    if fuel.space(company.plants, company.stock)[kind] <= 0:
        if not any(fuel.burns(plant, kind) for plant in company.plants):
            raise IllegalMove(Message("None of your plants burns {fuel}.", fuel=kind.noun))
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
