"""Twenty worked examples of the rules, with their expected figures worked out beforehand."""

import pytest

from game.rules import IllegalMove
from game.rules.boroughs import scoring
from game.rules.boroughs.components import LAST_ROUND, TILES
from game.rules.boroughs.events import Phase
from game.rules.boroughs.ledger import Ledger
from tests.rules.boroughs.table import act, build, put, set_goals, set_state, start, state, upkeep


@pytest.fixture
def position():
    return start()


def test_01_a_freeway_between_suburbs_and_park(position):
    whole_turn = position.copy()
    build(position, "freeway", "1,0", slot=5)
    assert state(position) == "8/0/1/2"
    whole_turn.market.slots[5] = TILES["freeway"]
    whole_turn.play("buy 5 1,0")
    assert state(whole_turn) == "8/0/1/3"


def test_02_a_basic_tile_and_its_discard(position):
    before = dict(position.market.slots)
    position.play("basic heavy-factory 1,1")
    assert state(position) == "12/1/1/2"
    position.play("discard 4")
    assert state(position) == "9/1/1/3"  # 8/1/1/2, and then income and growth.
    assert position.supply[TILES["heavy-factory"]] == 3
    after = position.market.slots
    assert [after[slot] for slot in range(2, 8)] == [before[slot] for slot in (1, 2, 3, 5, 6, 7)]


def test_03_a_lake_an_investment_and_a_new_neighbour(position):
    act(position, "lake 7 1,1")
    assert state(position) == "19/0/1/2"
    act(position, "invest 1,1")
    assert state(position) == "23/0/1/2"
    act(position, "basic suburbs 1,0")
    assert state(position) == "24/0/2/4"


def test_04_effects_may_pay_for_the_discard(position):
    put(position, "lake", (1, 0))
    set_state(position, "3/0/1/2")
    position.play("basic suburbs 1,1")
    assert position.tracks(0)["cash"] == 2
    assert list(map(str, position.legal_moves())) == ["discard 5", "discard 6", "discard 7"]


def test_05_lakeside_realty_counts_every_shore(position):
    put(position, "lake", (1, 0))
    put(position, "lake", (1, 1))
    build(position, "lakeside-realty", "2,0")
    assert position.tracks(0)["cash"] == 15 + 10


@pytest.mark.parametrize(
    ("realty", "lake", "gain"),
    [(False, False, 4), (True, False, 6), (False, True, 6), (True, True, 8)],
)
def test_06_markers_add_and_never_multiply(position, realty, lake, gain):
    put(position, "lakeside-realty", (-1, 1), marked=realty)
    put(position, "lake", (1, 0), marked=lake)
    build(position, "convenience-store", "2,0")
    assert position.tracks(0)["cash"] == 15 - 6 + gain


def test_07_investing_in_the_starting_park(position):
    act(position, "invest 0,1")
    assert state(position) == "11/-1/3/2"
    build(position, "convenience-store", "1,0")
    assert state(position) == "5/0/5/2"


def test_08_restaurants_compete_across_boroughs(position):
    def incomes():
        return [position.tracks(seat)["inc"] for seat in (0, 1)]

    set_state(position, "50/0/1/2", seat=0)
    set_state(position, "50/0/1/2", seat=1)
    build(position, "fancy-restaurant", "0,3")
    assert incomes() == [3, 0]
    build(position, "fast-food", "0,3", seat=1)
    assert incomes() == [2, 1]
    act(position, "invest 0,3")
    assert incomes() == [4, 1]
    build(position, "fancy-restaurant", "0,4", seat=1)
    assert incomes() == [2, 4]


def test_09_airports_count_each_other(position):
    build(position, "municipal-airport", "0,3")
    assert position.tracks(0)["inc"] == 1
    set_state(position, "18/0/1/2", seat=1)
    build(position, "international-airport", "0,3", seat=1)
    assert state(position, 1) == "0/2/3/2"
    assert position.tracks(0)["inc"] == 2


def test_10_a_tile_counts_itself(position):
    build(position, "bed-and-breakfast", "0,3")
    assert state(position) == "6/0/0/6"


def test_11_a_red_line_acts_on_another_players_turn(position):
    put(position, "hotel", (1, 0))
    set_state(position, "5/2/2/14")
    act(position, "basic suburbs 1,0", seat=1)
    assert state(position) == "5/1/1/15"


def test_12_each_change_is_clamped_by_itself(position):
    set_state(position, "15/0/15/2")
    act(position, "basic community-park 1,1")
    assert position.tracks(0)["rep"] == 14


def test_13_a_red_line_in_the_middle_of_a_placement(position):
    set_state(position, "15/2/2/10")
    build(position, "mobile-homes", "0,3")
    assert state(position) == "11/1/0/16"
    upkeep(position)
    assert state(position) == "12/1/0/16"


@pytest.mark.parametrize(
    ("before", "after"),
    [("0/3/10/20", "3/1/8/30"), ("1/-4/0/16", "0/-3/1/14"), ("2/0/-5/1", "0/0/-5/0")],
    ids=["14-growth-over-two-lines", "15-debt-costs-people", "16-the-rest-is-forgiven"],
)
def test_income_and_growth(position, before, after):
    set_state(position, before)
    upkeep(position)
    assert state(position) == after


def test_17_a_marked_casino(position):
    put(position, "casino", (1, 0), marked=True)
    set_state(position, "0/4/3/20")
    upkeep(position)
    assert state(position) == "4/5/2/23"


@pytest.mark.parametrize("drawer", range(3))
def test_18_last_round_finishes_the_round_and_adds_one(drawer):
    position = start(players=3)
    position.round, position.to_move = 14, drawer
    rest = [tile for tile in position.market.pile if tile != LAST_ROUND]
    position.market.pile = (LAST_ROUND, *rest)
    turns = []
    while position.to_move is not None:
        turns.append((position.round, position.to_move))
        q, r = position.boroughs[position.to_move].open_cells()[0]
        position.play(f"lake 7 {q},{r}")
    assert turns == [*((14, seat) for seat in range(drawer, 3)), (15, 0), (15, 1), (15, 2)]


def test_19_final_scoring_and_a_tie_break(position):
    set_state(position, "14/3/2/80", seat=0)
    set_state(position, "9/3/5/91", seat=1)
    put(position, "lake", (1, 0))
    put(position, "lake", (1, 1))
    set_goals(position, public=["top-earner", "full-coffers"], secrets=["dry-land", "shoestring"])
    scoring.settle(Ledger(position.boroughs, None, 1, Phase.OVER), position.goals)
    position.to_move = None
    assert position.scores() == [92, 92]
    assert position.winners() == [1]


def test_20_the_top_edge(position):
    with pytest.raises(IllegalMove, match="must touch"):
        position.play("lake 7 2,-1")
    act(position, "lake 7 1,0")
    act(position, "lake 7 2,-1")
    act(position, "lake 7 3,-1")
    with pytest.raises(IllegalMove, match="top edge"):
        act(position, "lake 7 3,-2")
