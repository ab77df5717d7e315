"""Worked examples of the rules of Townwright."""

import pytest

from game.rules import IllegalMove
from game.rules.townwright import scoring
from game.rules.townwright.cards import CARDS
from game.rules.townwright.events import Dealt, Took
from game.rules.townwright.market import CELLS, Offer
from tests.rules.townwright.table import (
    BUNGALOW,
    COTTAGE,
    HERB_BED,
    RANGER_HUT,
    TREEHOUSE,
    VILLAGE_HALL,
    facing,
    lay,
    legal,
    play,
    start,
    town,
)

CITY = (1, 2, 3, 4, 8, 32, 33, 34, 38, 41, 42, 45, 56, 57, 58, 59, 146, 147)


def test_a_new_game_for_three():
    position = start(3)
    assert (len(position.market.pile), len(position.supply)) == (100, 12)
    assert (len(legal(position, "flip")), len(legal(position, "take"))) == (16, 24)


def test_one_flip_from_a_line_of_fronts():
    position = start()
    lay(position, {0: COTTAGE, 5: HERB_BED, 10: BUNGALOW})
    assert legal(position, "flip") == [f"flip {cell}" for cell in (3, 7, 11, 12, 13, 14, 15)]
    position.play("flip 3")
    assert position.market.offers[3].building_up
    assert legal(position, "flip") == []


@pytest.mark.parametrize("move", ["take 3 4", "take 1 4"])
def test_pairs_neither_wrap_nor_run_diagonally(move):
    with pytest.raises(IllegalMove, match="side by side"):
        start().play(move)


def test_a_front_pays_at_once_and_the_refill_shows_the_other_sides():
    position = facing(COTTAGE, "ecology", hand="economy")
    first, second = position.market.pile[:2]
    position.play("take 0 1")
    assert legal(position) == ["pay ecology economy"]
    position.play("pay ecology economy")
    assert (position.towns[0].hand, position.towns[0].permanent) == ((), (1, 0, 0, 0, 0))
    assert position.market.offers[0] == Offer(first, building_up=False)
    assert position.market.offers[1] == Offer(second, building_up=True)


def test_a_new_building_cannot_pay_for_its_partner():
    position = facing(HERB_BED, BUNGALOW, hand="economy energy energy")
    with pytest.raises(IllegalMove, match="short of 1 ecology"):
        position.play("take 0 1")


def test_a_permanent_resource_counts_once_in_a_turn():
    assert "take 0 1" not in legal(facing(COTTAGE, BUNGALOW, "economy energy", ecology=1))
    position = facing(COTTAGE, BUNGALOW, "economy energy ingenuity", ecology=1)
    position.play("take 0 1")
    assert legal(position) == ["pay economy energy ingenuity"]


def test_a_double_may_serve_both_buildings():
    position = facing(COTTAGE, BUNGALOW, "ecology2 economy energy")
    play(position, "take 0 1", "pay ecology2 economy energy")
    assert position.towns[0].hand == ()


def test_the_default_payment_spares_ingenuity_before_waste():
    position = facing(VILLAGE_HALL, "community", "economy2 economy2 ingenuity")
    position.play("take 0 1")
    assert legal(position) == ["pay economy2 economy2", "pay economy2 ingenuity"]


def test_the_default_payment_has_the_fewest_cards():
    position = facing(TREEHOUSE, "community", "ecology ecology ecology2")
    position.play("take 0 1")
    assert legal(position) == ["pay ecology2", "pay ecology ecology"]


@pytest.mark.parametrize(("supply", "earned"), [(3, 2), (1, 1), (0, 0)])
def test_each_civic_building_earns_a_token_while_they_last(supply, earned):
    position = facing(VILLAGE_HALL, RANGER_HUT, "ecology", economy=3, energy=3)
    position.supply = position.supply[:supply]
    position.play("take 0 1")
    while position.to_move == 0:
        position.play(legal(position, "token")[0])
    assert (len(position.towns[0].tokens), position.towns[0].hand) == (earned, ("ecology",))


def last_turn():
    position = start()
    play(position, *["draw"] * 32)
    assert len(position.market.pile) == 2
    position.play("draw")
    return position


def test_the_last_player_cannot_draw():
    position = last_turn()
    assert legal(position, "draw") == legal(position, "pass") == []
    position.play("take 0 1")
    assert (position.to_move, len(position.market.offers)) == (None, 14)


def test_a_last_player_who_can_afford_nothing_passes():
    position = last_turn()
    position.towns[1] = town()
    lay(position, {cell: 141 + cell for cell in CELLS})
    assert legal(position) == ["pass"]
    position.play("pass")
    assert (position.to_move, len(position.market.offers)) == (None, 16)


@pytest.mark.parametrize(
    ("tokens", "worths", "score"),
    [((3, 8, 16, 20), [8, 6, 6, 4], 48), ((17, 18, 19, 21), [8, 5, 4, 8], 49)],
)
def test_scoring_a_city(tokens, worths, score):
    position = start()
    own = position.towns[0] = town("ingenuity ingenuity ecology energy industry", CITY, tokens)
    assert (own.printed, own.permanent) == (24, (2, 3, 4, 2, 1))
    assert [scoring.worth(token, own) for token in own.tokens] == worths
    assert position.scores()[0] == score


@pytest.mark.parametrize(
    ("hand", "winners"), [("energy ecology ingenuity", [1]), ("energy ingenuity", [0, 1])]
)
def test_a_tie_goes_to_the_most_cards(hand, winners):
    position = start()
    position.towns, position.to_move = [town("energy2 ecology2"), town(hand)], None
    assert position.winners() == winners


def test_the_rival_walks_its_diagonal():
    position = start(1)
    turns = [position.play("draw") for _ in range(5)]
    taken = [event.cells for turn in turns for event in turn if isinstance(event, Took)]
    assert taken == [(4, 8), (9, 13), (2, 14), (3, 7), (4, 8)]
    assert [event.cell for event in turns[2] if isinstance(event, Dealt)] == [2, 14]


@pytest.mark.parametrize(("level", "score"), [(1, 34), (2, 37), (3, 51)])
def test_the_rival_scores_by_its_level(level, score):
    position = start(1, rival=level)
    landmarks = (146, 147, 51)
    assert sum(CARDS[card].points for card in landmarks) == 18
    position.towns[1] = town(
        "ingenuity " * 3, landmarks, (1, 22), community=4, ecology=3, economy=2, energy=1
    )
    assert position.scores()[1] == score
