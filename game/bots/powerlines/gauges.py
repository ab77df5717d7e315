"""What the Expert's network is shown of a seat in Power Lines. A map goes by its next prices."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.bots.expert.gauges import STAGES, Glance, Panel, lead
from game.bots.powerlines.finish import Finish, finishes
from game.bots.powerlines.fleet import fleet_of
from game.bots.powerlines.growth import expansion
from game.bots.powerlines.outlook import Outlook, holdings, may_reach, ways_to_run
from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.components import NO_FUEL, Figures, Plant, Stock, income
from game.rules.powerlines.events import Phase

PANEL = Panel()
_gauge = PANEL.gauge

_DUTIES = 5
"""A seat has still to buy a plant, or fuel, or to build, or to power, or has done all."""

_KINDS = {"coal": 0, "oil": 1, "hybrid": 2, "garbage": 3, "uranium": 4, "wind": 5, "fusion": 5}
_PHASES = (Phase.AUCTION, Phase.FUEL, Phase.BUILD, Phase.POWER)

_PLAYERS = _gauge("players, by length", 6, 2, kinds=2)
_ROUND = _gauge("round", 16, step=2)
_WAITING = _gauge("seats yet to finish, by phase", 6, 1, kinds=len(_PHASES))
_STEP = _gauge("cities to Step 2, by Step", 6, -2, kinds=3)
_DECK = _gauge("plants above Step 3, and plants in all", 24, step=4, kinds=2)
_TO_END = _gauge("cities to the end", STAGES - 1)
_ON_SALE = _gauge("a plant on sale: its price for its output, by output", 12, 2, step=2, kinds=7)
_COMING = _gauge("output of the plants to come, by place", 7, 1, kinds=3)
_TRACK = _gauge("fuel for sale", 24, step=4, kinds=4)
_DEMAND = _gauge("fuel burnt beyond the refill", 8, -8, step=2, kinds=4)

_PLACE = _gauge("place in the order, by duty", 10, step=2, kinds=_DUTIES)
_NEXT_PLACE = _gauge("place in the next round's order, by duty", 10, step=2, kinds=_DUTIES)
_CASH = _gauge("cash after fuel, by duty", 256, -32, step=16, kinds=_DUTIES)
_SAVED = _gauge("cash as the next round begins", 384, step=16)
_GRANT = _gauge("helping hand", 32, step=8)
_CITIES = _gauge("cities now, after this round and after the next", 20, step=2, kinds=3)
_SHORT = _gauge("cities short of the end: now, at most, and next round", 8, -2, kinds=3)
_LIT_SHORT = _gauge("lit cities short of the end: this round and next", 8, -2, kinds=2)
_DARK = _gauge("cities beyond its output, by duty", 4, -4, kinds=_DUTIES)
_UNFUELLED = _gauge("capacity without fuel, by duty", 8, step=2, kinds=_DUTIES)
_PRICES = _gauge("price of the next 1, 2, 3, 5 and 7 cities, each", 48, 8, step=8, kinds=5)
_LATER_PRICES = _gauge("price of the next 6 cities in the next Step, each", 48, 8, step=8)

_CAPACITY = _gauge("capacity", 24, step=2)
_CAPACITY_SHORT = _gauge("capacity short of the end: now, and with a new plant", 10, -4, kinds=2)
_OUTPUT = _gauge("a plant's output, by rank", 7, kinds=4)
_PLANT = _gauge("a plant's output, by fuel", 7, 1, step=2, kinds=6)
_RUNNING = _gauge("a plant's running cost, by output", 24, step=8, kinds=7)
_ALL_RUNNING = _gauge("running cost", 64, step=8)
_NEEDED = _gauge("large plants still needed", 4)
_PROFIT = _gauge("profit with 0, 2 and 5 more cities", 160, step=16, kinds=3)
_BURNS = _gauge("fuel that it burns", 8, step=2, kinds=4)
_SPARE = _gauge("worth of spare fuel", 64, step=8)
_SCARCE = _gauge("fuel left for it beyond its needs", 12, -4, step=2)
_UPGRADE = _gauge("output gained by the best plant on sale, by duty", 6, kinds=2)

_WEALTH = _gauge("wealth beyond the best rival's and the mean", 192, -192, step=16, kinds=2)
_AHEAD = _gauge("lead in capacity, cities and cities lit", 6, -6, kinds=3)
_RACE = _gauge("lead in cities lit if this round is the last, by who can end it", 3, -3, kinds=6)
_VERDICT = _gauge("whether it would win then, by who can end it and duty", 1, kinds=6 * _DUTIES)
_TIE = _gauge("lead in a tie: cash, by lead in cities", 64, -64, step=16, kinds=3)

_CITY, _OUTPUT_WORTH = 20, 9
"""In dollars, for a rough sum of all that a seat owns."""

_NO_CITY = 60


class _Round(NamedTuple):
    """How a seat's round goes if it fuels its plants and builds what they can light."""

    readings: tuple[int, ...]
    cities: int
    lit: int
    capacity: int
    wealth: int


def glances(position: PowerLinesPosition, viewer: int, seats: Iterable[int]) -> list[Glance]:
    """Return a glance at each of some seats, while no plant is being bid for."""
    count, figures, companies = position.seats, position.figures, position.companies
    outlooks = [Outlook.of(position, seat) for seat in range(count)]
    duties = [_duty(position, seat, outlook) for seat, outlook in enumerate(outlooks)]
    rounds = [
        _round(outlook, each.plants, each.stock, each.cash, figures, duty)
        for outlook, each, duty in zip(outlooks, companies, duties, strict=True)
    ]
    _, cities, lit, capacities, wealths = zip(*rounds, strict=True)
    keys = [(cities[seat], each.order_key[1]) for seat, each in enumerate(companies)]
    best_on_sale = max([plant.powers for plant in position.on_sale], default=0)
    shared, race, found = _table(position), _race(position, outlooks), []
    for seat in seats:
        plants, duty = companies[seat].plants, duties[seat]
        weakest = min([p.powers for p in plants]) if len(plants) == figures.plant_limit else 0
        upgrade = max(0, best_on_sale - weakest)
        readings = [
            *shared,
            *rounds[seat].readings,
            _PLACE(10 * position.order.index(seat) // (count - 1), duty),
            _NEXT_PLACE(10 * sum([key > keys[seat] for key in keys]) // (count - 1), duty),
            _UPGRADE(upgrade, duty > 0),
            _CAPACITY_SHORT(figures.end - capacities[seat] - upgrade, 1),
            _WEALTH(lead(wealths, seat)),
            _WEALTH(wealths[seat] - (sum(wealths) - wealths[seat]) // (count - 1), 1),
            *[_AHEAD(lead(each, seat), n) for n, each in enumerate((capacities, cities, lit))],
        ]
        if position.step < 3 and companies[seat].cities:
            later = expansion(position, seat, 6, step=position.step + 1)
            readings.append(_LATER_PRICES(_each([price for _, price in later], 6)))
        if race:
            readings += race.readings(seat, duty)
        found.append(Glance(0, _to_end(position), readings))
    return found


def _to_end(position: PowerLinesPosition) -> int:
    return min(max(position.figures.end - position.most_cities, 0), STAGES - 1)


def _duty(position: PowerLinesPosition, seat: int, outlook: Outlook) -> int:
    if position.phase is Phase.AUCTION and seat in position.waiting:
        return 0
    if outlook.fuels:
        return 1
    building = position.phase is Phase.FUEL or (
        position.phase is Phase.BUILD and seat in position.waiting
    )
    return 2 if building else 3 if outlook.powers else 4


def _each(prices: list[int] | tuple[int, ...], count: int) -> int:
    """The mean of the first few prices."""
    return (sum(prices[:count]) + _NO_CITY * max(0, count - len(prices))) // count


@lru_cache(maxsize=1024)
def _burnt(plants: tuple[Plant, ...]) -> Stock:
    """What running all of some plants takes. A hybrid's fuel is shared out."""
    total = NO_FUEL
    for plant in plants:
        mixes = fuel.mixes(plant)
        total = fuel.plus(total, mixes[len(mixes) // 2])
    return total


def _table(position: PowerLinesPosition) -> list[int]:
    market, figures, demand = position.market, position.figures, NO_FUEL
    for company in position.companies:
        demand = fuel.plus(demand, _burnt(company.plants))
    step, on_sale = 3 if market.step_3_drawn else position.step, position.on_sale
    return [
        _PLAYERS(position.seats, figures.short),
        _ROUND(position.round),
        _WAITING(len(position.waiting), _PHASES.index(position.phase)),
        _STEP(figures.step_2 - position.most_cities if step == 1 else 0, step - 1),
        _DECK(market.above_step_3),
        _DECK(len(market.deck), 1),
        _TO_END(_to_end(position)),
        *[_ON_SALE(plant.least_bid // plant.powers, plant.powers - 1) for plant in on_sale],
        *[_COMING(plant.powers, n) for n, plant in enumerate(market.plants[len(on_sale) :][:3])],
        *[_TRACK(left, kind) for kind, left in enumerate(position.track)],
        *[_DEMAND(more, n) for n, more in enumerate(fuel.minus(demand, position.refill_row))],
    ]


@lru_cache(maxsize=1 << 12)
def _round(
    outlook: Outlook,
    plants: tuple[Plant, ...],
    stock: Stock,
    cash: int,
    figures: Figures,
    duty: int,
) -> _Round:
    end, track, prices = figures.end, outlook.track, outlook.prices
    fleet = fleet_of(plants, track, figures)
    output, bill, spare = 0, 0, float(planning.worth(track, stock))
    if outlook.powers:
        ways = ways_to_run(plants, stock, track, outlook.fuels, True, outlook.usual_prices)
        output, bill, spare = next(way for way in ways if way[1] <= cash)
    spent = list(accumulate(prices, initial=0))
    most = min(bisect_right(spent, cash - bill) - 1, outlook.builds)
    added = min(most, max(0, output - outlook.cities))
    cities = outlook.cities + added
    lit = min(cities, output if outlook.powers else fleet.capacity)
    saved = cash - bill - spent[added] + (income(lit) + outlook.grant) * outlook.powers
    running = fleet.costs[0][1]
    budget = max(0, saved - max(0, running - round(spare)))
    later = outlook.cities + bisect_right(spent, spent[added] + budget) - 1
    burnt = _burnt(plants)
    wanted = fuel.lacking(stock, burnt) if outlook.fuels else burnt
    readings = (
        *_plants(plants, track, figures),
        _CASH(cash - bill, duty),
        _SAVED(saved),
        _GRANT(outlook.grant),
        *[_CITIES(size, kind) for kind, size in enumerate((outlook.cities, cities, later))],
        *[_SHORT(end - n, k) for k, n in enumerate((outlook.cities, outlook.cities + most, later))],
        _LIT_SHORT(end - lit),
        _LIT_SHORT(end - min(later, fleet.capacity), 1),
        _DARK(cities - (output if outlook.powers else fleet.capacity), duty),
        _UNFUELLED((fleet.capacity - output) * outlook.powers, duty),
        *[_PRICES(_each(prices[added:], n), kind) for kind, n in enumerate((1, 2, 3, 5, 7))],
        *[_PROFIT(fleet.profit(cities + more), kind) for kind, more in enumerate((0, 2, 5))],
        _SPARE(round(spare)),
        _SCARCE(min([left - n for left, n in zip(track, wanted, strict=True) if n], default=12)),
    )
    owned = _CITY * cities + _OUTPUT_WORTH * fleet.capacity + _OUTPUT_WORTH * fleet.lasting // 2
    return _Round(readings, cities, lit, fleet.capacity, saved + round(spare) + owned)


@lru_cache(maxsize=1 << 12)
def _plants(plants: tuple[Plant, ...], track: Stock, figures: Figures) -> tuple[int, ...]:
    fleet = fleet_of(plants, track, figures)
    outputs = sorted([plant.powers for plant in plants], reverse=True) + [0] * figures.plant_limit
    costs = [min([planning.worth(track, mix) for mix in fuel.mixes(each)]) for each in plants]
    return (
        _CAPACITY(fleet.capacity),
        _CAPACITY_SHORT(figures.end - fleet.capacity),
        *[_OUTPUT(outputs[rank], rank) for rank in range(figures.plant_limit)],
        *[_PLANT(plant.powers, _KINDS[plant.kind]) for plant in plants],
        *[_RUNNING(cost, plant.powers - 1) for plant, cost in zip(plants, costs, strict=True)],
        *[_BURNS(tokens, kind) for kind, tokens in enumerate(_burnt(plants))],
        _ALL_RUNNING(fleet.costs[0][1]),
        _NEEDED(fleet.needed),
    )


class _Race(NamedTuple):
    """Each seat's best finish, if this round were the last."""

    best: list[Finish]
    ranks: list[tuple[int, ...]]
    ending: list[tuple[int, ...] | None]
    """The best rank with which each can end the game."""

    ended: bool

    def readings(self, seat: int, duty: int) -> list[int]:
        others = [other for other in range(len(self.best)) if other != seat]
        rival = max(others, key=self.ranks.__getitem__)
        own, theirs, mine = self.best[seat], self.best[rival], self.ending[seat]
        enders = [rank for other in others if (rank := self.ending[other])]
        if self.ended:
            who = 5
        elif mine and mine > self.ranks[rival]:
            who = 4
        elif enders and max(enders) >= max(self.ranks):
            who = 3
        else:
            who = 2 if enders else 1 if mine else 0
        readings = [
            _RACE(own.powered - theirs.powered, who),
            _VERDICT(self.ranks[seat] > self.ranks[rival], who * _DUTIES + duty),
        ]
        if own.powered == theirs.powered:
            cities = (own.cities > theirs.cities) - (own.cities < theirs.cities)
            readings.append(_TIE(own.cash - theirs.cash, 1 + cities))
        return readings


def _race(position: PowerLinesPosition, outlooks: list[Outlook]) -> _Race | None:
    end = position.figures.end
    if position.phase is Phase.POWER or not any(
        may_reach(position, seat, end) for seat in range(position.seats)
    ):
        return None
    race = _Race([], [], [], position.is_last_round)
    for seat, outlook in enumerate(outlooks):
        ways = [
            (position.rank_of(*finish), finish)
            for each in holdings(position, seat)
            for finish in finishes(outlook, each.plants, each.stock, each.cash)
        ]
        rank, finish = max(ways)
        race.best.append(finish)
        race.ranks.append(rank)
        race.ending.append(max([r for r, each in ways if each.cities >= end], default=None))
    return race
