"""The worked examples of the rules, and the rulings that they leave out."""

import pytest

from game import rules
from game.rules.powerlines import fuel, planning
from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.events import Built, Phase, StepBegan
from tests.rules.powerlines.table import (
    A,
    B,
    C,
    D,
    finish_phase,
    legal,
    numbers,
    own,
    plants,
    play,
    table,
)

LATE_MARKET = range(20, 28)
TRIANGLE = [["A0", "A1", 4], ["A1", "A2", 3], ["A0", "A2", 9]]


def market(position):
    return numbers(position.market.plants)


def test_order_goes_by_cities_and_then_by_the_best_plant():
    position = table(phase=Phase.POWER)
    own(position, A, [17], cities=5)
    own(position, B, [21], cities=5)
    own(position, C, [10], cities=6)
    finish_phase(position)
    assert position.order == (C, B, A)


def test_bidding_goes_by_seats_and_an_outbid_leader_leads_again():
    position = table(4)
    position.order = position.waiting = (C, A, D, B)
    position.to_move, speakers = C, []
    for move in ("open 4 4", "bid 5", "pass", "pass", "pass"):
        speakers.append(position.to_move)
        position.play(move)
    assert speakers == [C, D, A, B, C]
    assert (position.companies[D].cash, position.to_move) == (45, C)
    assert (numbers(position.on_sale), market(position)[4:]) == ([3, 5, 6, 7], [8, 9, 10, 13])


def test_a_round_without_a_sale_loses_the_lowest_plant():
    position = table(market=(7, 8, 9, 10, 11, 13, 20, 26), deck=(15, 0))
    finish_phase(position)
    assert market(position) == [8, 9, 10, 11, 13, 15, 20, 26]


def test_fuel_gets_dearer_as_it_is_bought():
    position = table(phase=Phase.FUEL)
    position.track = (24, 18, 6, 5)
    company = own(position, A, [7, 11])
    play(position, *["buy oil"] * 4)
    assert company.cash == 50 - 13
    play(position, "buy uranium", "buy uranium")
    assert company.cash == 50 - 13 - 18


@pytest.mark.parametrize("mix", [("coal", "coal"), ("coal", "oil"), ("oil", "oil")])
def test_a_hybrid_stores_any_mix(mix):
    position = table(phase=Phase.FUEL)
    own(position, A, [4, 5], stock=(6, 0, 0, 0))
    play(position, *(f"buy {word}" for word in mix))
    assert legal(position) == ["done"]


def after_buying(number, owned):
    position = table(market=(number, 30, 31, 32))
    position.waiting = (A,)
    own(position, A, owned, stock=(5, 3, 0, 0))
    position.play(f"open {number} {number}")
    return position


@pytest.mark.parametrize("scrapped", [5, 10])
def test_scrapping_keeps_all_the_fuel_that_fits(scrapped):
    position = after_buying(26, [5, 10, 13])
    assert legal(position) == ["scrap 5", "scrap 10", "scrap 13"]
    position.play(f"scrap {scrapped}")
    assert (position.companies[A].stock, position.phase) == ((4, 3, 0, 0), Phase.FUEL)


def test_coal_and_oil_that_compete_for_room_are_chosen_between():
    position = after_buying(18, [10, 12, 13])
    position.play("scrap 10")
    assert legal(position) == ["keep 4 0", "keep 3 1", "keep 2 2", "keep 1 3"]
    position.play("keep 1 3")
    assert position.companies[A].stock == (1, 3, 0, 0)


@pytest.mark.parametrize(
    ("step", "cities", "prices"),
    [(1, ["A2"], [17]), (2, ["A1", "A2"], [19, 13]), (2, ["A2", "A1"], [17, 18])],
)
def test_a_city_costs_its_fee_and_the_cheapest_path(step, cities, prices):
    position = table(phase=Phase.BUILD, step=step, links=TRIANGLE)
    company = own(position, A, cities=["A0"])
    own(position, B, cities=["A1"])
    assert ("build A1" in legal(position)) == (step == 2)
    events = play(position, *(f"build {city}" for city in cities))
    built = [event for event in events if isinstance(event, Built)]
    assert [event.lines + event.fee for event in built] == prices
    assert built[0].route == ((0, 1, 2) if cities[0] == "A2" else (0, 1))
    assert company.cash == 50 - sum(prices)


@pytest.mark.parametrize(
    ("cities", "published", "lowest"), [(6, False, 6), (6, True, 8), (7, False, 8), (7, True, 8)]
)
def test_a_plant_that_a_network_outgrows_leaves(cities, published, lowest):
    position = table(phase=Phase.BUILD, market=(6, 8, 9, 10, 11, 13, 20, 26), published=published)
    own(position, A, cities=cities)
    position.play("done")
    assert market(position)[0] == lowest


@pytest.mark.parametrize(("published", "stays"), [(False, 12), (True, 30)])
def test_an_outgrown_plant_is_replaced_as_it_is_drawn(published, stays):
    position = table(step=2, market=LATE_MARKET, deck=(11, 12, 30, 0), published=published)
    own(position, A, cities=12)
    finish_phase(position)
    assert set(market(position)) == {*range(21, 28), stays}


def test_step_2_waits_for_the_end_of_building():
    position = table(4, Phase.BUILD, market=LATE_MARKET, deck=(30, 31, 32, 0))
    position.track = (0, 0, 0, 0)
    own(position, A, cities=7)
    position.play("done")
    assert "build A0" not in legal(position)
    finish_phase(position)
    assert (position.step, market(position)) == (2, [*range(21, 28), 30])
    finish_phase(position)
    assert position.track == (6, 4, 3, 2)


@pytest.mark.parametrize(("runs", "earned", "left"), [((7, 10, 15), 73, 0), ((), 10, 7)])
def test_income_is_for_the_cities_powered(runs, earned, left):
    position = table(phase=Phase.POWER)
    company = own(position, A, [7, 10, 15], stock=(4, 3, 0, 0), cities=6)
    play(position, *(f"run {number}" for number in runs), "done")
    assert (company.cash - 50, sum(company.stock)) == (earned, left)


def test_a_refill_is_limited_by_the_supply():
    position = table(5, Phase.POWER)
    position.track = (14, 18, 6, 2)
    own(position, A, [8], stock=(6, 0, 0, 0))
    finish_phase(position)
    assert (position.track[0], fuel.price(position.track, 0)) == (18, 3)


@pytest.mark.parametrize(
    ("published", "next_round"), [(False, [*range(22, 28)]), (True, [*range(23, 28), 40])]
)
def test_step_3_from_the_auction(published, next_round):
    position = table(step=2, market=LATE_MARKET, deck=(0, 50, 40), published=published)
    play(position, "open 21 21", "pass", "pass")
    assert (numbers(position.on_sale), position.step) == ([20, 22, 23, 24], 2)
    finish_phase(position)
    assert (numbers(position.on_sale), position.step) == ([*range(22, 28)], 3)
    finish_phase(position)
    position.houses[0] = (A, B)
    assert "build A0" in legal(position)
    finish_phase(position)
    finish_phase(position)
    assert market(position) == next_round


def test_step_3_from_the_end_of_a_round():
    position = table(phase=Phase.POWER, step=2, market=LATE_MARKET, deck=(0, 50, 40))
    position.track = (0, 0, 0, 0)
    finish_phase(position)
    assert (position.track, position.step) == ((5, 3, 2, 1), 3)
    assert (market(position), position.market.deck) == ([*range(21, 27)], (27, 40, 50))


def test_an_empty_deck_lets_the_market_shrink_until_auctions_are_skipped():
    position = table(step=3, market=(30, 31, 32), deck=())
    finish_phase(position)
    assert market(position) == [31, 32]
    for _ in range(3):
        finish_phase(position)
    assert market(position) == [32]
    play(position, "open 32 32", "pass", "pass")
    assert position.phase is Phase.FUEL
    for _ in range(3):
        finish_phase(position)
    assert (position.round, position.phase) == (4, Phase.FUEL)


def test_the_final_count_tries_every_set_of_plants():
    position = table(5, Phase.BUILD)
    company = own(position, A, [20, 21, 25], stock=(5, 1, 0, 0), cities=15)
    finish_phase(position)
    assert (position.to_move, position.scores()[A], company.cash) == (None, 10, 50)


@pytest.mark.parametrize(("published", "winner"), [(False, C), (True, B)])
def test_ties_go_to_cities_or_as_published_to_money(published, winner):
    position = table(4, Phase.BUILD, step=3, published=published)
    own(position, A, [50, 44, 37], cities=17)
    own(position, B, [50, 44, 35], (0, 1, 0, 0), cities=16, cash=3)
    own(position, C, [50, 44, 35], (0, 1, 0, 0), cities=17, cash=2)
    finish_phase(position)
    assert (position.scores(), position.winners()) == ([15, 16, 16, 0], [winner])


def test_step_3_from_building_in_step_1_swaps_the_lowest_plant_once():
    position = table(phase=Phase.BUILD, market=(6, *range(21, 28)), deck=(0, 50, 40))
    own(position, A, cities=7)
    position.play("done")
    assert (market(position), position.step) == ([*range(22, 28)], 1)
    steps = [event.step for event in finish_phase(position) if isinstance(event, StepBegan)]
    assert (market(position), steps) == ([*range(23, 28), 40], [3])


def test_step_3_from_the_start_of_step_2():
    position = table(phase=Phase.BUILD, market=LATE_MARKET, deck=(0, 50, 40))
    own(position, A, cities=7)
    finish_phase(position)
    assert (market(position), position.step) == ([*range(22, 28)], 3)


def test_the_first_round_forces_a_purchase_and_then_sorts_the_players():
    position = table(2)
    position.round = 1
    assert "pass" not in legal(position)
    play(position, "open 3 3", "pass")
    assert legal(position) == ["open 4 4", "open 5 5", "open 6 6", "open 7 7"]
    position.play("open 7 7")
    assert (position.order, position.to_move) == ((B, A), A)


def test_the_cheapest_basket_runs_everything_and_the_best_firing_wastes_nothing():
    position = table()
    company = own(position, A, [5, 10, 13], stock=(1, 0, 0, 0), cities=3)
    assert planning.cheapest_basket(company, (8, 24, 6, 2)) == (1, 2, 0, 0)
    company.stock = (4, 0, 0, 0)
    assert numbers(plant for plant, _ in planning.best_firing(company, position.track)) == [10, 13]


@pytest.mark.parametrize("stock", [(8, 0, 0, 0), (4, 4, 0, 0), (5, 3, 0, 0), (1, 2, 0, 0)])
def test_all_stored_fuel_is_shown_on_a_plant_with_room_for_it(stock):
    held = fuel.stowed(plants(5, 4), stock)
    assert fuel.plus(*held.values()) == stock
    assert all(fuel.fits((plant,), load) for plant, load in held.items())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"order": [0, 0]}, "each seat from 0 to 1"),
        ({"deck": []}, "13 first and 0 last"),
        ({"deck": [13, 4, 0]}, "has 4 within its deck"),
        ({"deck": [13, 20, 20, 0]}, "plant 20 more than once"),
        ({"deck": [13, 20, 0]}, "27 cards, not 3"),
        ({"reshuffle": [3]}, "each of the 42 plants"),
    ],
)
def test_a_bad_deal_names_its_cause(change, cause):
    deal = {"order": [1, 0], "deck": [13, *list(PLANTS)[-25:], 0], "reshuffle": list(PLANTS)}
    assert rules.start("powerlines", 2, deal=deal).to_move == B
    with pytest.raises(ValueError, match=cause):
        rules.start("powerlines", 2, deal=deal | change)
