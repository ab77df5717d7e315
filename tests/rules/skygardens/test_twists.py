"""A worked example of each twist, and the proof that none leaves a player stuck."""

import random
from dataclasses import replace

import pytest

from game.rules import IllegalMove, registry
from game.rules.ruleset import SetupError
from game.rules.skygardens.components import PUBLICS
from game.rules.skygardens.events import Lot
from game.rules.skygardens.moves import Build
from game.rules.skygardens.twists import TWISTS
from tests.rules.skygardens.table import lay, legal, numbers, play, twisted

HARSHEST = {
    "kinds": 2,
    "no_loans": True,
    "cost_per_skyscraper": 5,
    "cost_per_skygarden": 8,
    "gardens_apart": True,
}


def test_three_kinds_of_tower_come_in_stacks_of_twice_the_height():
    position = twisted("three-towers")
    stacks = {tower.id: left for tower, left in position.stacks.items()}
    assert stacks == {"sun": 12, "market": 12, "rain": 12}
    with pytest.raises(IllegalMove, match="no Seed towers"):
        position.play("build seed a1")


def test_a_deal_must_have_as_many_kinds_as_its_twist():
    three = registry.prepare("skygardens", 2, 1, twist={"kinds": 3})
    with pytest.raises(SetupError, match="3 towers, not 6"):
        registry.start(replace(three, deal=registry.prepare("skygardens", 2, 1).deal))


def test_without_loans_an_upgrade_needs_its_price_in_hand_or_on_the_space():
    position = twisted("no-loans", "sun*:a1 sun:b1", cash=5)
    assert "upgrade b1" not in legal(position)
    with pytest.raises(IllegalMove, match="1 Ecoin short"):
        position.play("upgrade b1")
    lay(position, "b1", cash=1)
    play(position, "upgrade b1")
    assert numbers(position) == (0, 2, 0)


def test_without_loans_a_structure_goes_only_where_it_can_be_paid_for():
    position = twisted("no-loans", cash=2)
    position.pool = [Lot(PUBLICS["park"], 2), Lot(PUBLICS["museum"]), None, None]
    lay(position, "c3", cash=2)
    assert [move for move in legal(position) if "public" in move] == ["public park c3"]
    with pytest.raises(IllegalMove, match="2 Ecoins short"):
        position.play("public museum c3")


def test_without_loans_a_skyscraper_costs_at_most_what_you_had_before_claiming():
    position = twisted("no-loans", "sun:a1 sun:b1 sun:c1", cash=1)
    lay(position, "a2", cash=4)
    assert position.cities[0].price("skyscraper").total == 1
    play(position, "build sun a2")
    assert numbers(position) == (4, 0, 0)


@pytest.mark.parametrize(("twist", "blank"), [("no-loans", "bank"), ("thin-air", "nursery")])
def test_a_discount_on_what_nobody_pays_is_not_sold(twist, blank):
    position = twisted(twist)
    assert {*position.deck, *(lot.public.id for lot in position.pool)} == set(PUBLICS) - {blank}


def test_civic_pride_puts_points_on_the_first_structures_and_on_those_that_follow():
    position = twisted("civic-pride")
    play(position, f"public {position.pool[0].public.id} a1")
    assert numbers(position) == (0, 2, 0)
    assert [lot.points for lot in position.pool] == [2] * 4


def test_gardens_apart_may_touch_only_at_a_corner():
    position = twisted("gardens-apart", "sun*:b2 sun:b1 sun:a2 sun:a1")
    assert [move for move in legal(position) if "upgrade" in move] == ["upgrade a1"]
    with pytest.raises(IllegalMove, match="a skygarden is next to it"):
        position.play("upgrade b1")


def test_kites_pay_for_the_skyscrapers_in_the_line_that_is_taken():
    position = twisted("kites", "sun:a1 sun*:b1 park:c1 sun:d2 sun:d3")
    play(position, "build sun d1, row, done")
    assert numbers(position)[1] == 2


def test_in_thin_air_skyscrapers_are_dear_and_upgrades_free():
    position = twisted("thin-air", "sun:a1 sun:b1 sun*:c1 sun*:d1")
    assert position.cities[0].price("upgrade").total == 0
    play(position, "build sun a2")
    assert numbers(position) == (1, 0, 1)


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_spendthrifts_who_only_build_can_always_build_a_skyscraper(players, short):
    for twist in (TWISTS.listed["three-towers"].data, TWISTS.listed["no-loans"].data, HARSHEST):
        setup = registry.prepare("skygardens", players, 1, {"short": short}, twist=twist)
        position, rng = registry.start(setup), random.Random(players)
        for _ in range(3 * 16 * players + players):
            if not (moves := position.legal_moves()):
                break
            towers = [m for m in moves if isinstance(m, Build) and m.tile in position.stacks]
            assert towers or position.phase != "action"
            position.play(rng.choice(towers) if towers else moves[-1])
        assert position.winners()
        assert not (position.twist.no_loans and any(c.tracks["loans"] for c in position.cities))


@pytest.mark.parametrize(
    "twist", [{"kinds": 0}, {"kinds": 7}, {"kites": 99}, {"public_points": -1}]
)
def test_an_absurd_twist_is_refused(twist):
    with pytest.raises(SetupError, match="damaged"):
        registry.prepare("skygardens", 2, 1, twist=twist)
