"""The course of a round: what each move does, and what follows when a phase ends."""

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.powerlines import fuel
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.components import Fuel, Plant, Stock, income
from game.rules.powerlines.dealer import Dealer
from game.rules.powerlines.events import (
    Because,
    Bought,
    Built,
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


class MoveResolver:
    """Carries out one legal move."""

    def __init__(self, position: PowerLinesState, events: list[Event] | None) -> None:
        assert position.to_move is not None
        self._position, self._seat, self._company = position, position.to_move, position.mover
        self._dealer = Dealer(position, events)
        self._report = self._dealer.report

    def play(self, move: Move) -> None:
        """Make the move, and all that follows until someone must decide."""
        position, seat, auction = self._position, self._seat, self._position.auction
        match move:
            case Open(plant, bid):
                self._report(Offered, seat, plant=plant, bid=bid, opening=True)
                self._go_on(Auction.opened(plant, bid, seat, position.waiting))
            case Bid(bid) if auction:
                self._report(Offered, seat, plant=auction.plant, bid=bid, opening=False)
                self._go_on(auction.raised(bid))
            case Pass() if auction:
                self._report(Passed, seat, plant=auction.plant)
                self._go_on(auction.passed())
            case Pass():
                self._report(Passed, seat, plant=None)
                position.waiting = position.waiting[1:]
                self._next_leader()
            case Scrap(plant):
                self._scrap(plant)
            case Keep(coal, oil):
                self._restock((coal, oil, *self._company.stock[2:]), Because.SCRAPPING)
                self._close_sale()
            case Buy(kind):
                self._buy(kind)
            case Build(name):
                self._build(position.network.numbers[name])
            case Run(plant, load):
                position.running += (plant,)
                self._restock(fuel.minus(self._company.stock, load), Because.BURNING)
            case Done():
                self._end_turn()

    def _change(self, seat: int, track: str, amount: int, cause: Because) -> None:
        if amount:
            self._report(Change, seat, track=track, amount=amount, cause=cause)

    def _pay(self, seat: int, amount: int, cause: Because) -> None:
        self._position.companies[seat].cash -= amount
        self._change(seat, "cash", -amount, cause)

    def _restock(self, stock: Stock, cause: Because) -> None:
        for kind, amount in zip(Fuel, fuel.minus(stock, self._company.stock), strict=True):
            self._change(self._seat, kind.word, amount, cause)
        self._company.stock = stock

    def _go_on(self, auction: Auction) -> None:
        position = self._position
        position.auction, position.to_move = auction, auction.bidders[0]
        if len(auction.bidders) > 1:
            return
        buyer, plant = auction.highest, auction.plant
        company = position.companies[buyer]
        position.auction = None
        position.market.take(plant)
        company.plants += (plant,)
        position.buyers += (buyer,)
        position.waiting = tuple(seat for seat in position.waiting if seat != buyer)
        self._report(Sold, buyer, plant=plant, price=auction.bid)
        self._change(buyer, "capacity", plant.powers, Because.PLANT)
        self._pay(buyer, auction.bid, Because.PLANT)
        if len(company.plants) > position.figures.plant_limit:
            position.phase = Phase.SCRAP
        else:
            self._close_sale()

    def _scrap(self, plant: Plant) -> None:
        company = self._company
        company.plants = company.without(plant)
        self._position.market.removed += (plant,)
        self._report(Scrapped, self._seat, plant=plant)
        self._change(self._seat, "capacity", -plant.powers, Because.SCRAPPING)
        kept, *others = fuel.keepable(company.plants, company.stock)
        if others:
            # Coal and oil stay in the pool until the choice between them is made.
            self._restock((*company.stock[:2], *kept[2:]), Because.SCRAPPING)
            self._position.phase = Phase.KEEP
        else:
            self._restock(kept, Because.SCRAPPING)
            self._close_sale()

    def _close_sale(self) -> None:
        self._position.phase = Phase.AUCTION
        self._dealer.replace()
        self._next_leader()

    def _next_leader(self) -> None:
        position, dealer = self._position, self._dealer
        if position.waiting and position.market.plants:
            position.to_move = position.waiting[0]
            return
        if not position.buyers:
            dealer.swap_lowest(Exit.NO_SALE)
        if dealer.step_3_is_due:
            dealer.remove_lowest(Exit.NEW_STEP)
            dealer.begin_step(3)
            position.market_rests = not position.published
        if position.round == 1:
            self._sort_players()
        self._begin(Phase.FUEL, position.order[::-1])

    def _buy(self, kind: Fuel) -> None:
        position, price = self._position, fuel.price(self._position.track, kind)
        assert price is not None
        position.track = fuel.minus(position.track, fuel.tokens(kind))
        self._report(Bought, self._seat, fuel=kind, price=price)
        self._restock(fuel.plus(self._company.stock, fuel.tokens(kind)), Because.FUEL)
        self._pay(self._seat, price, Because.FUEL)

    def _build(self, city: int) -> None:
        position, seat, company = self._position, self._seat, self._company
        fee, lines = position.fee(seat, city), company.reach[city] if company.reach else 0
        assert fee is not None
        route = position.network.route(company.cities, city)
        company.cities += (city,)
        company.reach = position.network.reach(company.reach, city)
        position.houses[city] += (seat,)
        self._report(Built, seat, route=route, lines=lines, fee=fee)
        self._change(seat, "cities", 1, Because.CITY)
        self._pay(seat, lines + fee, Because.CITY)

    def _end_turn(self) -> None:
        position = self._position
        if position.phase is Phase.BUILD:
            self._dealer.clear_outgrown()
        elif position.phase is Phase.POWER:
            plants, position.running = position.running, ()
            cities = self._company.powered_by(plants)
            self._report(Powered, self._seat, cities=cities, plants=plants)
            self._pay(self._seat, -income(cities), Because.INCOME)
            self._pay(self._seat, -self._company.grant, Because.HELPING_HAND)
        if later := position.waiting[1:]:
            self._begin(position.phase, later)
        elif position.phase is Phase.FUEL:
            self._begin(Phase.BUILD, position.order[::-1])
        elif position.phase is Phase.BUILD:
            self._end_building()
        else:
            self._end_round()

    def _end_building(self) -> None:
        position, dealer = self._position, self._dealer
        if position.is_last_round:
            position.phase, position.waiting, position.to_move = Phase.OVER, (), None
            for seat, cities in enumerate(position.scores()):
                self._report(Powered, seat, cities=cities, plants=())
            return
        grown = position.most_cities >= position.figures.step_2
        if position.step == 1 and grown and not dealer.step_3_is_due:
            dealer.begin_step(2)
        if dealer.step_3_is_due:
            dealer.begin_step(3)
        self._begin(Phase.POWER, position.order)

    def _end_round(self) -> None:
        position, dealer = self._position, self._dealer
        if position.step < 3:
            dealer.bury_highest()
        elif not position.market_rests:
            dealer.swap_lowest(Exit.ROUND_END)
        row = position.figures.refills[(2 if dealer.step_3_is_due else position.step) - 1]
        refill = position.available(row)
        position.track = fuel.plus(position.track, refill)
        self._report(Refilled, tokens=refill)
        if dealer.step_3_is_due:
            dealer.begin_step(3)
        position.round += 1
        position.buyers, position.market_rests = (), False
        self._sort_players()
        self._begin(Phase.AUCTION, position.order)
        self._next_leader()

    def _sort_players(self) -> None:
        position = self._position
        ranked = sorted(position.order, key=lambda seat: position.companies[seat].order_key)
        position.order = tuple(reversed(ranked))
        self._report(Ordered, order=position.order)

    def _begin(self, phase: Phase, seats: tuple[int, ...]) -> None:
        self._position.phase, self._position.waiting = phase, seats
        self._position.to_move = seats[0]
