"""A worked example of each twist."""

import pickle
import random

import pytest

from game import rules
from game.bots import search
from game.rules import registry
from game.rules.ruleset import SetupError
from game.rules.townwright.cards import Card
from game.rules.townwright.tokens import TOKENS
from game.rules.townwright.twists import TWISTS
from tests.rules.townwright.table import (
    COTTAGE,
    TREEHOUSE,
    VILLAGE_HALL,
    fronts,
    lay,
    legal,
    play,
    town,
)


def twisted(twist, players=2, **options):
    data = TWISTS.listed[twist].data
    return registry.start(registry.prepare("townwright", players, 1, options, twist=data))


def test_three_orchards_pay_for_a_treehouse_and_the_rival_has_none():
    position = twisted("apple-harvest")
    lay(position, {0: TREEHOUSE, 1: "energy"})
    play(position, "take 0 1")
    assert position.towns[0].hand == fronts("energy ingenuity")
    assert position.scores() == [1, 0]
    assert [each.produces("ecology") for each in twisted("apple-harvest", 1).towns] == [3, 0]


def test_at_a_barn_raising_a_cottage_of_no_points_scores_2():
    position = twisted("barn-raising")
    position.towns[0] = town("ecology")
    lay(position, {1: "economy"})
    position.market.offers[0] = position.market.offers[0]._replace(
        card=position.twist.cards[COTTAGE], building_up=True
    )
    play(position, "take 0 1", "pay ecology economy")
    assert position.scores() == [2, 0]


def test_dealt_guessed_and_pickled_producers_all_have_the_bonus():
    position = twisted("barn-raising")
    guess = position.guess(0, random.Random(1))
    for each in (position, guess, pickle.loads(pickle.dumps(position))):
        points = {card.points for card in each.market.pile if card.kind == "producer"}
        assert min(points) == 2


def test_without_flips_half_of_the_market_starts_as_buildings():
    position = twisted("no-flipping")
    shown = [cell for cell, offer in position.market.offers.items() if isinstance(offer.face, Card)]
    assert shown == [0, 2, 5, 7, 8, 10, 13, 15]
    lay(position, {0: "energy", 2: "energy"})
    assert legal(position, "flip") == []
    with pytest.raises(rules.IllegalMove, match="nobody may flip"):
        position.play("flip 1")


def test_without_flips_two_computers_do_not_just_draw():
    position, rng = twisted("no-flipping", short=True), random.Random(1)
    while position.to_move is not None:
        play(position, *search.plan(position, "medium", rng))
    assert min(len(each.city) for each in position.towns) >= 3


def test_rows_only_leaves_twelve_pairs():
    position = twisted("rows-only")
    assert legal(position, "take") == [f"take {n} {n + 1}" for n in range(16) if n % 4 != 3]
    with pytest.raises(rules.IllegalMove, match="in a row"):
        position.play("take 0 4")


def test_a_doubled_token_scores_4_for_each_producer():
    position = twisted("double-tokens")
    assert [each.points for each in position.supply] == [
        2 * TOKENS[each.id].points for each in position.supply
    ]
    position.towns[0], position.supply = town(economy=3), (position.twist.tokens[3],)
    lay(position, {0: VILLAGE_HALL, 1: "energy"})
    play(position, "take 0 1", "token 3")
    assert position.scores() == [12, 0]


def test_one_of_each_scores_only_the_first_producer_of_a_resource():
    position = twisted("one-of-each")
    for score in (5, 5):
        position.towns[0] = position.towns[0].with_cards(fronts("ecology"))
        lay(position, {0: COTTAGE, 1: "economy"})
        play(position, "take 0 1", "pay ecology economy", "draw")
        assert position.scores() == [score, 0]


@pytest.mark.parametrize(
    "absurd",
    [{"orchards": 4}, {"producer_bonus": -1}, {"token_factor": 0}, {"variety_points": 10**9}],
)
def test_an_absurd_twist_is_refused(absurd):
    with pytest.raises(SetupError, match="house rule is damaged"):
        registry.prepare("townwright", 2, 1, twist=absurd)
