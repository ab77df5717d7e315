"""A worked example of each twist, and what a damaged one meets."""

import random

import pytest

from game.bots import search
from game.rules import IllegalMove, registry
from game.rules.powerlines import fuel, planning
from game.rules.powerlines.components import Fuel
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Buy
from game.rules.powerlines.twists import TWISTS
from game.rules.ruleset import SetupError
from tests.rules.powerlines.table import A, B, C, finish_phase, legal, numbers, own, play, table


def opening(id, players=2, **options):
    twist = TWISTS.listed[id].data
    return registry.start(registry.prepare("powerlines", players, 1, options, twist=twist))


@pytest.mark.parametrize(
    ("players", "short", "cards"), [(2, True, 16), (2, False, 26), (6, False, 27)]
)
def test_wind_opens_the_market_and_the_box_makes_up_the_deck(players, short, cards):
    position = opening("wind-first", players, short=short)
    market = position.market
    assert numbers(market.plants) == [10, 13, 18, 22, 27, 33, 37, 44]
    assert numbers(market.removed) == [3, 4, 5, 6, 7, 8, 9]
    assert market.above_step_3 == cards and not market.top_is_known
    guess = position.guess(A, random.Random(1)).market
    assert not {*guess.deck, *guess.boxed} & set(numbers(market.plants + market.removed))


def test_short_coal_starts_at_7_and_one_comes_each_round():
    assert fuel.bill(opening("coal-short").track, (4, 0, 0, 0)) == 7 + 7 + 7 + 8
    for step in (1, 2, 3):
        position = table(phase=Phase.POWER, step=step, twist="coal-short")
        finish_phase(position)
        assert position.track[Fuel.COAL] == 6 + 1


def test_dear_lines_cost_triple_in_the_rules_and_in_a_plan():
    links = [("A0", "A1", 4), ("A1", "A2", 3)]
    position = table(phase=Phase.BUILD, links=links, twist="dear-lines", short=True)
    company = own(position, A, cities=1, cash=30)
    plan = planning.build_cheaply(planning.building_site(position), [2, 1])
    assert [stop.price for stop in plan] == [10 + 12, 10 + 9]
    with pytest.raises(IllegalMove, match=r"costs \$31"):
        position.play("build A2")
    play(position, "build A1")
    assert company.cash == 8


def test_an_oil_boom_makes_everyone_rich_and_oil_cheap_again_each_round():
    position = table(phase=Phase.FUEL, twist="oil-boom")
    assert [company.cash for company in position.companies] == [100] * 3
    company = own(position, A, [7], cities=2, cash=100)
    play(position, *["buy oil"] * 3)
    assert company.cash == 97
    finish_phase(position)
    finish_phase(position)
    play(position, "run 7")
    finish_phase(position)
    assert position.track[Fuel.OIL] == 24


@pytest.mark.parametrize(("twist", "bought"), [(None, 2), ("oil-boom", 1)])
def test_the_computer_stores_no_oil_that_will_be_as_cheap_next_round(twist, bought):
    position = table(phase=Phase.FUEL, twist=twist)
    position.track = (24, 24, 6, 2)
    own(position, A, [9], cities=1, cash=200)
    assert search.plan(position, "medium", random.Random(1)).count(Buy(Fuel.OIL)) == bought


def test_with_two_plants_only_a_third_means_scrapping():
    position = table(2, market=[9, 10, 11, 12], twist="two-plants")
    own(position, A, [3, 4])
    play(position, "open 9 9", "pass")
    assert legal(position) == ["scrap 3", "scrap 4"]


def test_it_is_cheap_to_follow_into_a_city():
    position = table(phase=Phase.BUILD, step=3, twist="cheap-to-follow")
    play(position, "build A0", "done", "build A0", "done", "build A0")
    assert [position.companies[seat].cash for seat in (A, B, C)] == [15, 40, 40]


@pytest.mark.parametrize(
    "twist",
    [
        {"wind_plants": 8},
        {"first_money": 0},
        {"first_money": 10**9},
        {"line_factor": 0},
        {"plant_limit": 40},
        {"fees": [0, 0, 0]},
        {"fees": [10, 15]},
        {"supply": {"fuel": "uranium", "first": 13, "refill": 1}},
        {"supply": {"fuel": "wind", "first": 1, "refill": 1}},
        {"free_coal": True},
    ],
)
def test_an_absurd_twist_is_refused(twist):
    with pytest.raises(SetupError, match="house rule is damaged"):
        registry.prepare("powerlines", 2, 1, twist=twist)
