"""Components, deals, solo games and the corners that the worked examples leave out."""

import random
from collections import Counter

import pytest

from game import rules
from game.rules import IllegalMove, registry
from game.rules.boroughs import hexes, red_lines, scoring
from game.rules.boroughs.components import GOALS, LAST_ROUND, TILES
from game.rules.boroughs.deal import full_stack
from game.rules.boroughs.events import Phase, Placed, TileEffect
from game.rules.events import Change
from tests.rules.boroughs.table import act, build, put, set_goals, set_state, start, state, upkeep


def test_the_box_holds_all_its_components():
    assert (len(TILES), len(GOALS)) == (51, 20)
    assert [len(full_stack(stack, start().variant)) for stack in "abc"] == [32, 36, 32]


def test_red_lines_go_on_at_every_odd_number():
    lines = [pop for pop in range(1, 160) if red_lines.crossed(pop) > red_lines.crossed(pop - 1)]
    uneven = [15, 22, 29, 35, 41, 47, 53, 59, 64, 69, 74, 78, 82, 86, 89, 92, 95, 98, 101]
    assert lines == [*uneven, *range(103, 160, 2)] == [red_lines.line(i) for i in range(len(lines))]


@pytest.mark.parametrize(("players", "rounds"), [(2, (18, 21)), (3, (14, 17)), (4, (13, 16))])
def test_how_many_rounds_a_game_lasts(players, rounds):
    lengths = set()
    for seed in range(60):
        position = start(players, seed)
        while position.to_move is not None:
            q, r = position.boroughs[position.to_move].open_cells()[0]
            position.play(f"lake 7 {q},{r}")
        lengths.add(position.round)
    assert (min(lengths), max(lengths)) == rounds


def test_a_guess_puts_last_round_anywhere_in_its_window_and_nowhere_else():
    position = start()
    piles = [position.guess(0, random.Random(seed)).market.pile for seed in range(200)]
    assert {len(pile) - 1 - pile.index(LAST_ROUND) for pile in piles} == set(range(4, 11))


def test_neighbours_react_first_then_the_borough_then_other_seats_in_order():
    position = start(players=3)
    put(position, "homeowners-club", (0, 3), seat=1)
    put(position, "fast-food", (1, 1), seat=1)
    put(position, "hotel", (1, 0), seat=0)
    put(position, "resort", (1, 0), seat=2)
    events = act(position, "basic suburbs 1,0", seat=1)
    causes = [e.cause for e in events if isinstance(e, Change) and isinstance(e.cause, TileEffect)]
    assert [cause.tile.id for cause in causes] == [
        *("suburbs", "community-park", "fast-food", "homeowners-club", "resort", "hotel")
    ]


def test_investing_in_a_restaurant_ignores_the_restaurants_before_it():
    position = start()
    set_state(position, "50/0/1/2")
    build(position, "fast-food", "0,3", seat=1)
    build(position, "fancy-restaurant", "0,3")
    act(position, "invest 0,3")
    assert position.tracks(0)["inc"] == 6


def test_a_new_lake_adds_shores_for_an_older_realty():
    position = start()
    put(position, "lakeside-realty", (-1, 1))
    act(position, "lake 7 1,1")
    assert position.tracks(0)["cash"] == 15 + 4 + 4


def test_a_casino_takes_nothing_back_when_the_town_shrinks():
    position = start()
    put(position, "casino", (1, 0))
    set_state(position, "0/0/-2/15")
    upkeep(position)
    assert state(position) == "0/1/-1/13"


def test_provisional_scores_count_public_goals_and_money_but_no_secret():
    position = start()
    set_state(position, "24/0/1/10")
    set_goals(position, public=["full-coffers", "top-earner"], secrets=["good-name", "big-spender"])
    assert position.scores() == [10 + 4 + 10, 2 + 3]
    assert position.winners() == []


def test_players_who_are_level_in_everything_share_the_win():
    position = start()
    position.to_move = None
    assert position.winners() == [0, 1]


def test_groups_are_measured_edge_to_edge():
    position = start()
    for cell in (1, 0), (1, 1), (2, 0), (-1, 1):
        put(position, "lake", cell)
    assert scoring.measure(GOALS["great-lake"], position.boroughs[0]) == 3
    assert scoring.measure(GOALS["lake-district"], position.boroughs[0]) == 4


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("buy 1 1,0", "That costs $19 and you have $14."),
        ("buy 7 0,1", "There is already a tile there."),
        ("buy 8 1,0", "There is no tile in market slot 8."),
        ("basic casino 1,0", "Casino is not one of the basic tiles."),
        ("invest 3,3", "An investment marker goes on one of your own tiles."),
        ("discard 7", "First build a tile, make a lake or invest."),
        ("buy +5 1,0", "'buy +5 1,0' is not a move in this game."),
    ],
)
def test_a_refusal_is_a_sentence_for_a_player(move, reason):
    position = start()
    position.market.slots[1] = TILES["farm"]
    set_state(position, "14/0/1/2")
    with pytest.raises(IllegalMove) as refusal:
        position.play(move)
    assert str(refusal.value) == reason


def test_markers_and_basic_tiles_run_out():
    position = start()
    set_state(position, "99/0/1/2")
    for row in range(3):
        act(position, f"invest 0,{row}")
    for row in range(3, 7):
        act(position, f"basic suburbs 0,{row}")
    with pytest.raises(IllegalMove, match="all 3"):
        act(position, "invest 0,3")
    with pytest.raises(IllegalMove, match="sold out"):
        act(position, "basic suburbs 0,7")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda deal: deal["a"].pop(), "must have 15 tiles, not 14"),
        (lambda deal: deal["a"].append("casino"), "'casino' in stack a"),
        (lambda deal: deal["b"].extend(["casino"] * 3), "of 'casino'; there are 2"),
        (lambda deal: deal["c"].remove(LAST_ROUND), "exactly once"),
        (lambda deal: deal["c"].sort(key=lambda tile: tile != LAST_ROUND), "under 9 to 15 tiles"),
        (lambda deal: deal.update(goals=deal["offers"][0]), "more than once"),
        (lambda deal: deal.update(goals=["air-hub", "fame"]), "goal 'fame'"),
        (lambda deal: deal["offers"].pop(), "2 offers of two"),
        (lambda deal: deal.update(d=[]), "unknown field `d`"),
    ],
)
def test_a_bad_deal_names_its_cause(spoil, cause):
    deal = registry.prepare("boroughs", 2, seed=1).deal
    spoil(deal)
    with pytest.raises(ValueError, match=cause):
        rules.start("boroughs", 2, deal=deal)


class TestPlanner:
    def test_red_lines_cost_and_return_two(self):
        position = start(players=1)
        set_state(position, "0/0/1/14")
        upkeep(position)
        assert state(position) == "0/-2/-1/15"
        set_state(position, "0/0/-1/15")
        upkeep(position)
        assert state(position) == "0/2/1/14"

    def test_each_turn_ends_with_a_second_removal_and_no_second_income(self):
        position = start(players=1)
        position.play("lake 7 1,1")
        assert (state(position), len(position.market.slots), position.round) == ("19/0/1/3", 7, 1)
        position.play("discard 4")
        assert (state(position), len(position.market.slots), position.round) == ("15/0/1/3", 7, 2)
        assert position.phase is Phase.BUILD

    @pytest.mark.parametrize("depth", [0, 1])
    def test_last_round_ends_the_game_at_once(self, depth):
        position = start(players=1)
        position.market.pile = (*position.market.pile[:depth], LAST_ROUND, "farm")
        for move in ["lake 7 1,1", "discard 7"][: depth + 1]:
            position.play(move)
        assert (position.to_move, position.scores(), position.winners()) == (None, [3 + 3], [0])

    def test_ratings(self):
        titles = [scoring.rating(score) for score in (0, 59, 60, 104, 105, 200)]
        assert list(map(str, titles)) == [
            "Trainee",
            "Trainee",
            "Surveyor",
            "Architect",
            "Chief Architect",
            "Legend",
        ]


class TestRival:
    @staticmethod
    def dealt(*tiles):
        position = start(players=1, solo="rival")
        position.market.slots = {slot: TILES[tile] for slot, tile in enumerate(tiles, 3)}
        return position

    def test_set_up(self):
        deal = registry.prepare("boroughs", 1, 1, {"solo": "rival"}).deal
        position = start(players=1, solo="rival")
        assert [position.market.slots[slot].id for slot in (6, 5, 4, 3)] == deal["a"][:4]
        assert (len(position.market.slots), len(deal["a"]), len(position.goals)) == (4, 18, 3)
        assert len(position.scores()) == 2

    def test_it_takes_the_leftmost_dearest_tile_for_three_dollars_and_places_it_well(self):
        position = self.dealt("landfill", "convenience-store", "office-supplier", "freeway")
        events = position.play("lake 6 1,1")
        placed = [event for event in events if isinstance(event, Placed)][-1]
        # All three cost $10. Below the factory, the Landfill has one neighbour; beside the park,
        # it has two but gains the park's point. So the tie goes to the lowest r.
        assert (placed.seat, placed.tile.id, placed.cell) == (1, "landfill", (1, 0))
        assert state(position, 1) == "14/2/0/2"
        assert (position.to_move, position.round, sorted(position.market.slots)) == (
            0,
            2,
            [3, 4, 5, 6],
        )
        assert Counter(tile.id for tile in position.market.discarded) == Counter(
            ["freeway", "convenience-store", "office-supplier"]
        )

    def test_it_pays_all_it_has_when_that_is_less(self):
        position = self.dealt("mobile-homes", "freeway", "freeway", "freeway")
        set_state(position, "1/0/1/2", seat=1)
        position.play("lake 6 1,1")
        assert position.tracks(1)["cash"] == 0

    def test_last_round_ends_the_game_at_once_and_the_rival_can_win(self):
        position = self.dealt("mobile-homes", "freeway", "freeway", "freeway")
        position.market.pile, position.goals = ("farm", LAST_ROUND, "mint"), ()
        position.play("lake 6 1,1")
        assert (position.to_move, position.scores(), position.winners()) == (None, [6, 12], [1])


@pytest.mark.parametrize("seed", range(5))
def test_the_border_is_every_other_cell_that_touches_in_whatever_order_they_come(seed):
    rng = random.Random(seed)
    field = [(q, r) for q in range(-4, 5) for r in range(-2, 6) if hexes.exists((q, r))]
    cells = tuple(rng.sample(field, 25))
    for count in (25, *range(25)):
        some = cells[:count]
        touching = {each for cell in some for each in hexes.neighbours(cell)}
        assert list(hexes.border(some)) == sorted(touching - set(some))


def test_changing_a_list_of_moves_or_cells_leaves_the_next_one_whole():
    position = start()
    for listing in (position.legal_moves, position.boroughs[0].open_cells):
        before = list(listing())
        listing().clear()
        assert listing() == before != []
