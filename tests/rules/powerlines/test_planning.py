"""A plan's order and its sums, against every other order and against real play."""

import random
from itertools import permutations

import pytest

from game.bots import search
from game.rules import registry
from game.rules.powerlines import fuel, planning
from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Build, Done, Open, Pass, Run
from game.rules.powerlines.planning import Intent
from game.table.match import Match
from game.table.seats import COLOURS, Seat


def opening(players=3, seed=1, **options):
    seats = [Seat(f"P{n}", COLOURS[n]) for n in range(players)]
    return Match.begin(registry.prepare("powerlines", players, seed, options), seats).position


def open_cities(position):
    site = planning.building_site(position)
    return [n for n in range(len(site.houses)) if site.city_price(position.to_move, n)]


def stops_for(position, cities):
    return planning.build_cheaply(planning.building_site(position), cities)


def paid_for(position, cities):
    trial = position.copy()
    trial.mover.cash = 10_000
    for city in cities:
        trial.play(Build(trial.network.names[city]))
    return 10_000 - trial.mover.cash


@pytest.mark.parametrize(("players", "sheet"), [(2, "merrow-isle"), (4, "anatolia"), (6, "baltic")])
def test_no_order_is_cheaper_and_building_costs_what_was_planned(players, sheet):
    position, rng, order_mattered = opening(players, map=sheet), random.Random(players), 0
    position.phase, position.step = Phase.BUILD, 2
    for _ in range(8):
        cities = rng.sample(open_cities(position), 5)
        before, stops = position.copy(), stops_for(position, cities)
        assert position == before
        bills = [paid_for(position, order) for order in permutations(cities)]
        order = [stop.city for stop in stops]
        assert sorted(order) == sorted(cities)
        assert sum(stop.price for stop in stops) == paid_for(position, order) == min(bills)
        order_mattered += min(bills) < max(bills)
        position.mover.cash = 1000
        position.play(Build(position.network.names[cities[0]]))
        position.to_move = rng.randrange(2)
        position.waiting = (position.to_move,)
    assert order_mattered


@pytest.mark.parametrize("hand", [0, 3])
def test_a_forecast_comes_true_if_nobody_gets_in_the_way(hand):
    position = opening(2, helping_hand=[hand, hand])
    seat, plant = position.to_move, PLANTS[4]
    company = position.companies[seat]
    company.cash = 100
    stops = stops_for(position, open_cities(position)[:2])
    forecast = planning.forecast(position, stops, Intent(plant, 9))
    for move in (Open(plant, 9), Pass(), Open(PLANTS[3], 3), Done()):
        position.play(move)
    basket = fuel.mixes(plant)[0]
    while_fuelling = planning.forecast(position, stops, Intent(basket=basket))
    builds = [Build(position.network.names[stop.city]) for stop in stops]
    for move in (*planning.purchases(basket), Done(), Done(), *builds):
        position.play(move)
    while_building = planning.forecast(position, (), Intent())
    assert company.cash == forecast.left == while_fuelling.left == while_building.left
    position.play(Done())
    while_powering = planning.forecast(position, (), Intent(firing=((plant, basket),)))
    for move in (Run(plant, basket), Done()):
        position.play(move)
    earned = company.cash - forecast.left
    assert earned == forecast.income == while_fuelling.income == while_building.income
    assert earned == while_powering.due == 22 + company.grant
    assert while_powering.fuel > 0, "what is burnt must be bought again"
    assert bool(company.grant) == bool(hand)


def test_a_plant_too_many_is_scrapped_and_only_the_fuel_that_is_needed_is_bought():
    position = opening()
    position.mover.plants = PLANTS[3], PLANTS[13], PLANTS[10]
    position.mover.stock = 1, 4, 0, 0
    cities = open_cities(position)
    few, many = (
        planning.forecast(position, stops_for(position, cities[:count]), Intent(PLANTS[18], 20))
        for count in (4, 6)
    )
    assert (few.scrapped, few.fuel, few.powered) == (PLANTS[10], 0, 4)
    assert (many.scrapped, many.fuel, many.powered) == (PLANTS[3], 1, 5)


def test_a_plan_that_ends_the_game_earns_nothing():
    position = opening(short=True)
    cities, end = open_cities(position), position.figures.end
    incomes = [
        planning.forecast(position, stops_for(position, cities[:count]), Intent()).income
        for count in (end - 1, end)
    ]
    assert incomes == [10, None]


def test_there_is_a_forecast_in_every_position_and_it_knows_the_step_of_the_building():
    position, rng, phases = opening(4, short=True), random.Random(1), set()
    while position.to_move is not None:
        forecast = planning.forecast(
            position, stops_for(position, open_cities(position)[:2]), Intent()
        )
        assert forecast.powered <= forecast.cities
        phases.add(position.phase)
        position.play(search.plan(position, "easy", rng)[0])
    assert phases >= {Phase.AUCTION, Phase.SCRAP, Phase.FUEL, Phase.BUILD, Phase.POWER}
    position = opening()
    position.market.reshuffle = ()
    assert planning.building_site(position).step == 3
    position.phase = Phase.BUILD
    assert planning.building_site(position).step == 1
