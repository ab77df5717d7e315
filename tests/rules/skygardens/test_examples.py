"""The worked examples of the rules."""

import pytest

from game.rules import IllegalMove
from game.rules.skygardens import scoring
from game.rules.skygardens.components import PUBLICS
from game.rules.skygardens.events import Lot
from tests.rules.skygardens.table import (
    all_but,
    furnish,
    lay,
    legal,
    numbers,
    play,
    table,
    tokens,
)


def prices(position):
    return [position.cities[0].price(each).total for each in ("skyscraper", "upgrade", "public")]


def last_turn(city, **tracks):
    """Seat 0 is about to block the last line of the last round, by building on d4."""
    position = table(city, blocked="123abcd", **tracks)
    position.round = position.rounds
    return position


def test_1_the_first_turn_is_free_and_blocks_its_row_for_the_next_player():
    position = table()
    play(position, "build sun a1, row, use a1, done")
    assert numbers(position) == (12, 0, 0)
    play(position, "build sun b1")
    assert legal(position) == ["column"]


def test_2_costs_rise_with_skyscrapers_and_skygardens():
    position = table("sun:a1 sun:b1 sun:c1 sun*:a2 sun*:b2 city-gate:d4")
    assert prices(position) == [3, 4, 6]
    play(position, "upgrade a1")
    assert prices(position) == [2, 6, 6]


def test_3_the_fewest_loans_are_taken_and_the_change_is_kept():
    position = table(pool=["city-gate"], cash=1)
    play(position, "public city-gate a1")
    assert numbers(position) == (1, 0, 2)


def test_4_tokens_are_claimed_before_paying():
    position = table(cash=0)
    position.pool[0] = Lot(PUBLICS["city-gate"], cash=6, points=1)
    lay(position, "a1", cash=2)
    play(position, "public city-gate a1")
    assert numbers(position) == (2, 1, 0)
    assert tokens(position) == {}


def test_5_with_both_lines_blocked_one_can_build_but_not_upgrade():
    with pytest.raises(IllegalMove, match="row 2 and column b are both blocked"):
        table("sun:b2", blocked="2b").play("upgrade b2")
    position = table(blocked="2b")
    play(position, "build sun b2")
    assert (position.to_move, len(position.blocked), numbers(position)) == (1, 2, (6, 0, 0))


def test_6_the_order_of_effects_matters_to_shelter():
    position = table("shelter:a1", cash=8)
    play(position, "build sun d1, row")
    sun_first = position.copy()
    play(position, "use a1, use d1")
    assert numbers(position)[0] == 21
    play(sun_first, "use d1")
    assert (numbers(sun_first)[0], legal(sun_first)) == (13, ["done"])


def test_7_lab_can_make_room_for_shelter():
    position = table("shelter:a1", towers=["lab"], cash=9)
    play(position, "build lab b1, row, use b1, use a1")
    assert numbers(position) == (8, 2, 0)
    poorer = table("shelter:a1", towers=["lab"], cash=8)
    with pytest.raises(IllegalMove, match="costs 8 Ecoins and you have 7"):
        play(poorer, "build lab b1, row, use b1")


def test_8_bee_lays_points_on_skyscrapers_only():
    position = table("sun:b1 sun:a2 sun*:c2", cash=6)
    play(position, "build bee b2, row, use b2")
    assert numbers(position) == (0, 0, 0)
    assert tokens(position) == {("b1", "points"): 1, ("a2", "points"): 1}


def test_9_tokens_pile_up():
    position = table("sun:b1")
    lay(position, "a2", cash=2)
    play(position, "build seed a1, row, use a1")
    assert tokens(position) == {("a2", "cash"): 4}


def test_10_an_upgrade_claims_its_tokens_and_scores():
    position = table("rain:c4 sun*:c1 city-gate:c3", cash=0)
    lay(position, "c4", cash=3, points=1)
    play(position, "upgrade c4")
    assert numbers(position) == (1, 7, 0)


def test_11_discounts_stop_at_nothing_and_start_after_placing():
    position = table("crane-yard:a1 sun:b1 sun:c1", pool=["town-hall"])
    assert prices(position) == [0, 0, 6]
    play(position, "public town-hall d4")
    assert (numbers(position)[0], prices(position)[2]) == (0, 2)


@pytest.mark.parametrize(
    ("public", "line", "expected"),
    [
        ("tram-stop", "column", (4, 0, 0)),
        ("bandstand", "row", (0, 1, 0)),
        ("bandstand", "column", (0, 0, 0)),
    ],
)
def test_12_line_effects_work_at_once(public, line, expected):
    position = table(pool=[public])
    play(position, f"public {public} a1, {line}")
    assert numbers(position) == expected


def test_13_the_end_of_a_round_pays_structures_and_sweetens_the_pool():
    position = table("observatory:b2 sun:b1 sun:a2 sun:c2", blocked="123abcd")
    position.round = 4
    position.pool[1:3] = position.pool[1]._replace(cash=4), position.pool[2]._replace(cash=6)
    play(position, "build sun d4, row, done")
    assert numbers(position)[1] == 1
    assert [lot[1:] for lot in position.pool[:3]] == [(2, 0), (6, 0), (6, 1)]
    assert (position.round, position.blocked) == (5, {})


def test_14_the_next_seat_opens_the_next_round_even_if_it_has_just_moved():
    position, movers = table(players=3), []
    turns = [(f"a{row}", "row") for row in "1234"]
    for space, line in [*turns, *((f"{column}2", "column") for column in "bcad")]:
        movers.append(position.to_move)
        play(position, f"build sun {space}, {line}, done")
    assert movers == [0, 1, 2, 0, 1, 2, 0, 1]
    assert (position.round, position.first_player, position.to_move) == (2, 1, 1)


@pytest.mark.parametrize(("first_player", "cash"), [(1, 8), (0, 0)])
def test_15_a_full_city_ends_the_round_only_for_the_last_player(first_player, cash):
    position = table(f"bakery:b2 {all_but('b2', 'd4')}", blocked="123abcd", cash=0)
    position.first_player = first_player
    play(position, "build sun d4, row, done")
    assert (position.to_move, numbers(position)[0]) == (None, cash)


@pytest.mark.parametrize(("repaid", "score", "cash"), [(0, 42, 23), (1, 43, 18), (2, 44, 13)])
def test_16_the_final_score(repaid, score, cash):
    gardens = "sun*:a1 sun*:b1 sun*:c1 sun*:d1 sun*:a2 sun*:b2"
    towers = "sun:c2 sun:d2 sun:a3 sun:b3 sun:c3 sun:d3"
    position = last_turn(f"{gardens} {towers}", points=40, loans=2, cash=29)
    play(position, "build sun d4, row, done")
    assert legal(position) == ["repay 0", "repay 1", "repay 2"]
    assert scoring.best_repayment(position.cities[0]) == 2
    play(position, f"repay {repaid}")
    assert (position.scores()[0], numbers(position)[0]) == (score, cash)


def test_17_a_loan_is_kept_when_repaying_it_gains_nothing():
    city = table(cash=12, loans=1).cities[0]
    assert scoring.score(city, 0) == scoring.score(city, 1)
    assert scoring.best_repayment(city) == 0


@pytest.mark.parametrize(
    ("city", "points", "cash", "winners"),
    [("", 1, 6, [0]), ("sun:a1", 0, 6, [0, 1]), ("", 1, 7, [1])],
)
def test_18_ties_go_to_ecoins_then_to_fewer_empty_spaces(city, points, cash, winners):
    position = last_turn("")
    furnish(position, 1, city, points=points, cash=cash)
    play(position, "build sun d4, row, done")
    assert position.scores() == [-15, -15]
    assert position.winners() == winners
