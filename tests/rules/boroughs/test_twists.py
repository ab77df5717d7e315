"""A worked example of each twist. States read cash/inc/rep/pop."""

import pickle
import random
from dataclasses import replace

import pytest

from game.rules import IllegalMove, registry
from game.rules.boroughs.components import TILES
from game.rules.boroughs.twists import TWISTS
from game.rules.ruleset import SetupError
from tests.rules.boroughs.table import act, build, set_state, state


def prepare(twist, players=2, seed=1, **options):
    return registry.prepare("boroughs", players, seed, options, twist=TWISTS.listed[twist].data)


def start(twist, players=2, **options):
    return registry.start(prepare(twist, players, goals="none", **options))


def test_two_ponds_pay_for_the_factory_and_for_what_is_built_between_them():
    position = start("two-ponds")
    assert state(position) == state(position, 1) == "19/0/1/2"
    build(position, "mobile-homes", "0,3")
    assert state(position) == "19/0/0/8"


def test_without_factories_none_is_sold_and_a_park_costs_no_income():
    position = start("no-factories")
    assert [tile.id for tile in position.boroughs[0].tiles.values()] == [
        "suburbs",
        "community-park",
    ]
    with pytest.raises(IllegalMove, match="allows no Heavy Factory"):
        position.play("basic heavy-factory 1,0")
    act(position, "basic community-park 1,0")
    assert state(position) == "11/0/2/2"


@pytest.mark.parametrize("seed", range(5))
def test_without_factories_no_deal_or_guess_holds_an_industry_or_a_goal_for_one(seed):
    position = registry.start(prepare("no-factories", 4, seed))
    for each in (position, position.guess(0, random.Random(seed))):
        tiles = {*each.market.pile, *each.market.boxed} - {"last-round"}
        goals = [*each.goals, *(goal for borough in each.boroughs for goal in borough.offer)]
        assert "industrial" not in {TILES[tile].category for tile in tiles}
        assert not {"industrial", "airport"} & {goal.of for goal in goals}


def test_without_factories_a_deal_with_one_is_refused():
    setup = prepare("no-factories")
    with pytest.raises(SetupError, match="no such tile"):
        registry.start(replace(setup, deal=setup.deal | {"a": ["farm", *setup.deal["a"][1:]]}))


def test_a_lake_pays_double_and_pleases_homes_now_and_later_in_any_process():
    position = start("lakes-pay-double")
    act(position, "lake 7 1,0")
    assert state(position) == "23/0/2/2"
    sent = pickle.loads(pickle.dumps(position))
    assert sent == position
    build(sent, "convenience-store", "2,0")
    assert state(sent) == "21/1/2/2"


def test_an_industry_brings_people_from_homes_and_harms_nobody():
    position = start("works-town")
    act(position, "basic heavy-factory 1,0")
    assert state(position) == "12/1/2/5"
    build(position, "slaughterhouse", "-1,1")
    assert state(position) == "7/1/3/8"


def test_a_town_half_built_has_acted_already_and_takes_five_investments():
    position = start("half-built", 1, solo="rival")
    assert state(position) == state(position, 1) == "15/4/5/4"
    for cell in list(position.boroughs[0].tiles)[:5]:
        position.boroughs[0].tracks["cash"] = 20
        act(position, f"invest {cell[0]},{cell[1]}")
    with pytest.raises(IllegalMove, match="all 5 of your"):
        act(position, "invest 1,2")


@pytest.mark.parametrize(("players", "after"), [(2, "12/3/4/15"), (1, "12/2/3/15")])
def test_a_steep_red_line_costs_one_more_of_each(players, after):
    position = start("steep-tolls", players)
    set_state(position, "15/5/5/13")
    act(position, "basic suburbs -1,1")
    assert state(position) == after


@pytest.mark.parametrize(
    "twist",
    [
        {"lake_pay": 10**9},
        {"workers": -1},
        {"markers": 0},
        {"line_toll": 3},
        {"head_start": [{"tile": "castle", "at": [1, 0]}]},
        {"head_start": [{"tile": "lake", "at": [0, 0]}]},
        {"head_start": [{"tile": "lake", "at": [0, -1]}]},
        {"head_start": [{"tile": "lake", "at": [10**9, 0]}]},
        {"head_start": [{"tile": "lake", "at": [0, row]} for row in range(3, 40)]},
        {"head_start": [{"tile": "farm", "at": [1, 0]}], "no_industry": True},
    ],
)
def test_an_absurd_twist_is_refused(twist):
    setup = prepare("two-ponds")
    with pytest.raises(SetupError, match="house rule is damaged"):
        registry.restart(replace(setup, options=setup.options | {"twist": twist}))
