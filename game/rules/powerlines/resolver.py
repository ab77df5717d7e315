"""The course of a round: what each move does, and what follows when a phase ends."""

from game.rules.events import Change
from game.rules.position import Move
from game.rules.powerlines import dealer, fuel
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.components import FUELS, Fuel, Plant, Stock, income
from game.rules.powerlines.events import (
    Because,
    Bought,
    Built,
    Events,
    Exit,
    Offered,
    Ordered,
    Passed,
    Phase,
    Powered,
    Refilled,
    Scrapped,
    Sold,
)
from game.rules.powerlines.moves import Bid, Build, Buy, Done, Keep, Open, Pass, Run, Scrap
from game.rules.powerlines.state import PowerLinesState


def play(position: PowerLinesState, move: Move, events: Events = None) -> None:
    """Make a legal move, and all that follows until someone must decide."""
    seat, auction = position.to_move, position.auction
    assert seat is not None
    match move:  # The commonest come first.
        case Done():
            _end_turn(position, events, seat)
        case Buy():
            _buy(position, events, seat, move.fuel)
        case Run():
            position.running += (move.plant,)
            left = fuel.minus(position.mover.stock, move.load)
            _restock(position, events, seat, left, Because.BURNING)
        case Build():
            _build(position, events, seat, position.network.numbers[move.city])
        case Open():
            opened = Auction.opened(move.plant, move.bid, seat, position.waiting)
            _offer(position, events, seat, opened)
        case Bid() if auction:
            _offer(position, events, seat, auction.raised(move.bid))
        case Pass() if auction:
            if events is not None:
                events.append(Passed(seat=seat, phase=position.phase, plant=auction.plant))
            _go_on(position, events, auction.passed())
        case Pass():
            if events is not None:
                events.append(Passed(seat=seat, phase=position.phase, plant=None))
            position.waiting = position.waiting[1:]
            _next_leader(position, events)
        case Scrap():
            _scrap(position, events, seat, move.plant)
        case Keep():
            kept = move.coal, move.oil, *position.mover.stock[2:]
            _restock(position, events, seat, kept, Because.SCRAPPING)
            _close_sale(position, events)


def _change(
    position: PowerLinesState, events: Events, seat: int, track: str, amount: int, cause: Because
) -> None:
    if amount and events is not None:
        phase = position.phase
        events.append(Change(seat=seat, phase=phase, track=track, amount=amount, cause=cause))


def _pay(position: PowerLinesState, events: Events, seat: int, amount: int, cause: Because) -> None:
    position.companies[seat].cash -= amount
    _change(position, events, seat, "cash", -amount, cause)


def _restock(
    position: PowerLinesState, events: Events, seat: int, stock: Stock, cause: Because
) -> None:
    company = position.companies[seat]
    before, company.stock = company.stock, stock
    for word, kind in FUELS.items():
        if stock[kind] != before[kind]:
            _change(position, events, seat, word, stock[kind] - before[kind], cause)


def _offer(position: PowerLinesState, events: Events, seat: int, auction: Auction) -> None:
    if events is not None:
        plant, bid, opening = auction.plant, auction.bid, position.auction is None
        events.append(
            Offered(seat=seat, phase=position.phase, plant=plant, bid=bid, opening=opening)
        )
    _go_on(position, events, auction)


def _go_on(position: PowerLinesState, events: Events, auction: Auction) -> None:
    position.auction, position.to_move = auction, auction.bidders[0]
    if len(auction.bidders) > 1:
        return
    buyer, plant = auction.highest, auction.plant
    company = position.companies[buyer]
    position.auction = None
    position.market.take(plant)
    company.plants += (plant,)
    position.buyers += (buyer,)
    position.waiting = tuple([seat for seat in position.waiting if seat != buyer])
    if events is not None:
        events.append(Sold(seat=buyer, phase=position.phase, plant=plant, price=auction.bid))
    _change(position, events, buyer, "capacity", plant.powers, Because.PLANT)
    _pay(position, events, buyer, auction.bid, Because.PLANT)
    if len(company.plants) > position.figures.plant_limit:
        position.phase = Phase.SCRAP
    else:
        _close_sale(position, events)


def _scrap(position: PowerLinesState, events: Events, seat: int, plant: Plant) -> None:
    company = position.companies[seat]
    company.plants = company.without(plant)
    position.market.removed += (plant,)
    if events is not None:
        events.append(Scrapped(seat=seat, phase=position.phase, plant=plant))
    _change(position, events, seat, "capacity", -plant.powers, Because.SCRAPPING)
    kept, *others = fuel.keepable(company.plants, company.stock)
    if others:
        # Coal and oil stay in the pool until the choice between them is made.
        _restock(position, events, seat, (*company.stock[:2], *kept[2:]), Because.SCRAPPING)
        position.phase = Phase.KEEP
    else:
        _restock(position, events, seat, kept, Because.SCRAPPING)
        _close_sale(position, events)


def _close_sale(position: PowerLinesState, events: Events) -> None:
    position.phase = Phase.AUCTION
    dealer.replace(position, events)
    _next_leader(position, events)


def _next_leader(position: PowerLinesState, events: Events) -> None:
    if position.waiting and position.market.plants:
        position.to_move = position.waiting[0]
        return
    if not position.buyers:
        dealer.swap_lowest(position, events, Exit.NO_SALE)
    if position.step_3_is_due:
        dealer.remove_lowest(position, events, Exit.NEW_STEP)
        dealer.begin_step(position, events, 3)
        position.market_rests = not position.published
    if position.round == 1:
        _sort_players(position, events)
    _begin(position, Phase.FUEL, position.order[::-1])


def _buy(position: PowerLinesState, events: Events, seat: int, kind: Fuel) -> None:
    company, price = position.companies[seat], fuel.price(position.track, kind)
    assert price is not None
    token = fuel.tokens(kind)
    position.track = fuel.minus(position.track, token)
    company.stock = fuel.plus(company.stock, token)
    if events is not None:
        events.append(Bought(seat=seat, phase=position.phase, fuel=kind, price=price))
    _change(position, events, seat, kind.word, 1, Because.FUEL)
    _pay(position, events, seat, price, Because.FUEL)


def _build(position: PowerLinesState, events: Events, seat: int, city: int) -> None:
    company = position.companies[seat]
    fee, lines = position.fee(seat, city), company.reach[city] if company.reach else 0
    assert fee is not None
    if events is not None:
        route = position.network.route(company.cities, city)
        events.append(Built(seat=seat, phase=position.phase, route=route, lines=lines, fee=fee))
    company.cities += (city,)
    company.reach = position.network.reach(company.reach, city)
    position.houses[city] += (seat,)
    _change(position, events, seat, "cities", 1, Because.CITY)
    _pay(position, events, seat, lines + fee, Because.CITY)


def _end_turn(position: PowerLinesState, events: Events, seat: int) -> None:
    phase = position.phase
    if phase is Phase.BUILD:
        dealer.clear_outgrown(position, events)
    elif phase is Phase.POWER:
        company = position.companies[seat]
        plants, position.running = position.running, ()
        cities = company.powered_by(plants)
        if events is not None:
            events.append(Powered(seat=seat, phase=position.phase, cities=cities, plants=plants))
        _pay(position, events, seat, -income(cities), Because.INCOME)
        if company.grant:
            _pay(position, events, seat, -company.grant, Because.HELPING_HAND)
    if later := position.waiting[1:]:
        _begin(position, phase, later)
    elif phase is Phase.FUEL:
        _begin(position, Phase.BUILD, position.order[::-1])
    elif phase is Phase.BUILD:
        _end_building(position, events)
    else:
        _end_round(position, events)


def _end_building(position: PowerLinesState, events: Events) -> None:
    if position.is_last_round:
        position.phase, position.waiting, position.to_move = Phase.OVER, (), None
        if events is not None:
            for seat, cities in enumerate(position.scores()):
                events.append(Powered(seat=seat, phase=position.phase, cities=cities, plants=()))
        return
    grown = position.most_cities >= position.figures.step_2
    if position.step == 1 and grown and not position.step_3_is_due:
        dealer.begin_step(position, events, 2)
    if position.step_3_is_due:
        dealer.begin_step(position, events, 3)
    _begin(position, Phase.POWER, position.order)


def _end_round(position: PowerLinesState, events: Events) -> None:
    if position.step < 3:
        dealer.bury_highest(position, events)
    elif not position.market_rests:
        dealer.swap_lowest(position, events, Exit.ROUND_END)
    row = position.figures.refills[(2 if position.step_3_is_due else position.step) - 1]
    refill = position.available(row)
    position.track = fuel.plus(position.track, refill)
    if events is not None:
        events.append(Refilled(seat=None, phase=position.phase, tokens=refill))
    if position.step_3_is_due:
        dealer.begin_step(position, events, 3)
    position.round += 1
    position.buyers, position.market_rests = (), False
    _sort_players(position, events)
    _begin(position, Phase.AUCTION, position.order)
    _next_leader(position, events)


def _sort_players(position: PowerLinesState, events: Events) -> None:
    keys = [company.order_key for company in position.companies]
    position.order = tuple(sorted(position.order, key=keys.__getitem__)[::-1])
    if events is not None:
        events.append(Ordered(seat=None, phase=position.phase, order=position.order))


def _begin(position: PowerLinesState, phase: Phase, seats: tuple[int, ...]) -> None:
    position.phase, position.waiting = phase, seats
    position.to_move = seats[0]
