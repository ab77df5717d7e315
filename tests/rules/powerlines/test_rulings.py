"""The points on which a rulebook could be read in two ways, and how they are ruled here."""

import random

import pytest

from game import rules
from game.rules.powerlines.events import Phase
from tests.rules.powerlines.table import A, B, C, finish_phase, legal, numbers, own, play, table

TWENTIES = range(20, 28)


def refusal(position, move):
    before = position.copy()
    with pytest.raises(rules.IllegalMove) as raised:
        position.play(move)
    assert position == before
    return str(raised.value)


def test_the_starting_fuel_lies_on_the_track_and_nobody_holds_any():
    position = rules.start("powerlines", 4, seed=1)
    assert (position.track, position.supply) == ((24, 18, 6, 2), (0, 6, 18, 10))
    assert {(company.cash, company.stock) for company in position.companies} == {(50, (0,) * 4)}


@pytest.mark.parametrize(("players", "cards"), [(2, 27), (3, 27), (4, 31), (5, 35), (6, 35)])
def test_the_deck_has_13_on_top_and_step_3_at_the_bottom(players, cards):
    deck = rules.start("powerlines", players, seed=2).market.deck
    assert (deck[0], deck[-1], len(deck)) == (13, 0, cards)


def test_a_region_out_of_play_cannot_be_built_in_or_passed_through():
    position = table(phase=Phase.BUILD, links=[["A0", "D0", 1], ["D0", "A2", 1]])
    own(position, A, cities=["A0"], cash=500)
    assert "no city 'D0'" in refusal(position, "build D0")
    assert position.city_price(A, position.network.numbers["A2"]) == 110


def test_dropping_out_is_final_for_one_plant_and_passing_for_the_round():
    position = table()
    play(position, "open 3 3", "pass", "bid 4", "bid 5")
    assert position.auction.bidders == (C, A)
    play(position, "pass", "pass")
    assert (position.to_move, position.waiting) == (C, (C,))


def test_a_lone_leader_pays_just_the_number():
    position = table()
    play(position, "pass", "pass")
    assert legal(position) == ["open 3 3", "open 4 4", "open 5 5", "open 6 6", "pass"]
    assert "just $4" in refusal(position, "open 4 5")


def test_a_bidder_who_cannot_raise_still_passes():
    position = table()
    own(position, B, cash=6)
    position.play("open 6 6")
    assert legal(position) == ["pass"]


def test_the_new_plant_cannot_be_scrapped_and_is_replaced_only_afterwards():
    position = table(market=TWENTIES, deck=[30, 0])
    own(position, A, [3, 4, 5])
    play(position, "open 20 20", "pass", "pass")
    assert "just bought" in refusal(position, "scrap 20")
    assert len(position.market.plants) == 7
    position.play("scrap 4")
    assert numbers(position.market.plants)[-1] == 30


def test_two_players_may_own_four_plants():
    position = table(players=2, market=TWENTIES)
    own(position, A, [3, 4, 5])
    play(position, "open 20 20", "pass")
    assert (position.phase, len(position.companies[A].plants)) == (Phase.AUCTION, 4)


def test_an_empty_track_sells_nothing():
    position = table(phase=Phase.FUEL)
    own(position, A, [11])
    position.track = (24, 18, 6, 0)
    assert "sold out" in refusal(position, "buy uranium")


def test_a_first_city_may_be_any_with_room():
    position = table(phase=Phase.BUILD, step=2)
    own(position, B, cities=["B3"])
    position.play("build B3")
    assert position.companies[A].cash == 35


def test_a_player_builds_in_a_city_only_once():
    position = table(phase=Phase.BUILD, step=3)
    position.play("build A0")
    assert "already have" in refusal(position, "build A0")


def test_small_plants_leave_after_a_builders_turn_and_not_during_it():
    position = table(phase=Phase.BUILD)
    own(position, A, cities=3, cash=100)
    position.play("build A3")
    assert numbers(position.market.plants)[0] == 3
    position.play("done")
    assert numbers(position.market.plants)[0] == 4


def test_power_goes_in_the_order_that_the_round_began_with():
    position = table(phase=Phase.BUILD)
    own(position, C, cities=2)
    finish_phase(position)
    assert position.waiting == (A, B, C)
    finish_phase(position)
    assert position.order[0] == C


def test_fuel_is_one_pool_and_a_plant_runs_once():
    position = table(phase=Phase.POWER)
    own(position, A, [4, 5], stock=(6, 0, 0, 0), cities=2)
    play(position, "run 4", "run 5 2 0")
    assert "already run" in refusal(position, "run 4")


def test_the_highest_plant_goes_under_the_step_3_card_and_is_replaced():
    position = table(phase=Phase.POWER, market=TWENTIES, deck=[30, 31, 0])
    finish_phase(position)
    assert (numbers(position.market.plants)[-1], position.market.deck) == (30, (31, 0, 27))


def test_step_3_from_building_still_removes_a_plant_as_that_round_ends():
    position = table(phase=Phase.BUILD, step=2, market=[6, *TWENTIES[1:]], deck=[0, 40])
    own(position, A, cities=7)
    finish_phase(position)
    assert (position.step, numbers(position.market.plants)) == (3, [22, 23, 24, 25, 26, 27])
    finish_phase(position)
    assert numbers(position.market.plants) == [23, 24, 25, 26, 27, 40]


def test_step_3_at_the_end_of_a_round_in_step_1_brings_step_2s_refill():
    position = table(phase=Phase.POWER, market=TWENTIES, deck=[0, 40])
    position.track = (0, 0, 0, 0)
    finish_phase(position)
    assert (position.step, position.track) == (3, (5, 3, 2, 1))


@pytest.mark.parametrize(("step", "cities", "refill"), [(1, 6, 4), (1, 7, 5), (2, 7, 5), (3, 7, 3)])
def test_the_refill_that_is_foretold_is_the_one_that_comes(step, cities, refill):
    position = table(
        phase=Phase.BUILD, step=step, market=TWENTIES, deck=[30, 31, 32, 0][: 4 - step // 3]
    )
    own(position, A, cities=cities)
    position.track, foretold = (0, 0, 0, 0), position.refill_row
    finish_phase(position)
    finish_phase(position)
    assert (position.track, foretold[0]) == (foretold, refill)


def test_the_game_ends_after_everyone_has_built_with_no_income_and_no_fuel_burnt():
    position = table(phase=Phase.BUILD, step=3)
    own(position, A, [20], stock=(3, 0, 0, 0), cities=17)
    position.play("done")
    assert position.to_move == B
    finish_phase(position)
    assert (position.scores(), position.companies[A].cash) == ([5, 0, 0], 50)


def test_a_full_tie_is_shared():
    position = table(phase=Phase.BUILD, step=3)
    own(position, A, [18], cities=17)
    own(position, B, [22], cities=17)
    finish_phase(position)
    assert position.winners() == [A, B]


def test_a_guess_keeps_13_on_top_and_the_plants_that_were_seen_to_go_under():
    position = table(deck=[13, 30, 31, 32, 0, 50, 46])
    decks = {position.guess(A, random.Random(seed)).market.deck for seed in range(9)}
    assert len(decks) > 1
    assert {(deck[0], deck[-3:]) for deck in decks} == {(13, (0, 50, 46))}
