import random

import pytest

from game import bots, rules
from game.bots import search
from game.bots.levels import LEVELS
from game.bots.powerlines import STRATEGY
from game.bots.powerlines.outlook import Outlook
from game.rules.powerlines import map_file
from game.rules.powerlines.events import Phase
from tests.rules.powerlines.table import A, B, C, legal, own, play, table
from tests.rules.powerlines.test_map_file import FIXTURE


def finished(players, level, seed, **options):
    options = {"map": map_file.BUILT_IN[seed % 3]} | options
    position = rules.start("powerlines", players, seed=seed, options=options)
    rng = random.Random(seed)
    while position.to_move is not None and position.round < 40:
        play(position, *search.plan(position, level, rng))
    return position


@pytest.mark.parametrize("seed", range(3))
def test_four_mediums_end_in_9_to_14_rounds(seed):
    position = finished(4, "medium", seed)
    assert 9 <= position.round <= 14
    assert max(position.scores()) >= 15


@pytest.mark.parametrize("published", [False, True])
@pytest.mark.parametrize(
    ("sheet", "players", "level"),
    [
        ("merrow-isle", 6, "easy"),
        ("baltic", 5, "medium"),
        ("anatolia", 3, "easy"),
        (FIXTURE, 2, "medium"),
    ],
)
def test_games_end_on_every_map_and_option(sheet, players, level, published):
    options = {"map": sheet, "published": published, "hidden_money": published}
    assert finished(players, level, seed=1, **options).to_move is None


def test_hard_ends_its_games(at_length):
    assert finished(2, "hard", seed=1, short=not at_length).to_move is None


def test_easy_never_leaves_a_city_dark_that_pays_for_its_fuel():
    position = table(phase=Phase.FUEL)
    own(position, A, [7], cities=2)
    for seed in range(30):
        assert len(search.plan(position, "easy", random.Random(seed))) > 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("phase", "move"),
    [(Phase.FUEL, "buy oil"), (Phase.BUILD, "build B3"), (Phase.POWER, "run 5 0 2")],
)
def test_a_turn_can_be_taken_over_at_any_point(level, phase, move):
    position = table(phase=phase)
    own(position, A, [5, 10], stock=(2, 2, 0, 0), cities=3, cash=500)
    position.play(move)
    assert str(bots.choose(position, level, seed=1)) in legal(position)


@pytest.mark.parametrize(("rival_plants", "ends"), [([13], True), ([50, 36, 46], False)])
def test_medium_ends_the_game_only_to_win_it(rival_plants, ends):
    position = table(phase=Phase.BUILD, step=3)
    position.waiting = (A,)
    own(position, A, [50, 44, 37], cities=16, cash=100)
    own(position, B, rival_plants, stock=(6, 0, 0, 0), cities=16)
    play(position, *search.plan(position, "medium", random.Random(1)))
    assert position.winners() == [A] * ends


@pytest.mark.parametrize(("rival_cash", "ends"), [(20, True), (300, False)])
def test_medium_counts_the_money_that_would_break_a_tie(rival_cash, ends):
    position = table(phase=Phase.BUILD, step=3, published=True)
    position.waiting = (A,)
    own(position, A, [50, 44, 37], cities=14, cash=320)
    own(position, B, [50, 44, 37], cities=15, cash=rival_cash)
    play(position, *search.plan(position, "medium", random.Random(1)))
    assert position.winners() == [A] * ends


def test_medium_expects_those_who_buy_first_to_take_their_fuel():
    position = table()
    own(position, C, [20, 31])
    position.track = (7, 18, 6, 2)
    assert [Outlook.of(position, seat).track[0] for seat in (A, B, C)] == [1, 1, 7]


def test_other_weights_change_how_a_round_would_be_played():
    position = table(phase=Phase.BUILD, step=3)
    own(position, A, [50, 44, 37], cities=3, cash=130)
    weights = {**STRATEGY.weights, "cities": 500}
    usual, eager = (
        each.features(position, A) for each in (STRATEGY, STRATEGY.with_weights(weights))
    )
    assert eager["cities"] > usual["cities"]


def test_a_seat_is_judged_while_a_rival_has_yet_to_choose_the_fuel_to_keep():
    position = table(phase=Phase.KEEP)
    position.to_move = C
    own(position, C, [5, 13, 18], stock=(3, 3, 0, 0))
    assert Outlook.of(position, A).track == position.track


def test_easy_never_scraps_a_plant_to_keep_a_plainly_worse_one():
    position = table(phase=Phase.SCRAP)
    own(position, A, [4, 10, 7, 21], cities=3)
    scrapped = {str(bots.choose(position, "easy", seed)) for seed in range(40)}
    assert scrapped == {"scrap 4", "scrap 7"}


def test_fuel_is_burnt_if_it_pays_at_the_price_after_the_refill():
    position = table(players=6, phase=Phase.POWER)
    own(position, A, [7], stock=(0, 3, 0, 0), cities=1)
    position.track = (24, 13, 6, 2)
    assert str(bots.choose(position, "medium", seed=1)) == "run 7"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_sure_win_is_taken_even_with_many_cities_dark(level):
    position = table(phase=Phase.BUILD, step=3)
    position.waiting = (A,)
    own(position, A, [50, 44], cities=16, cash=100)
    own(position, B, [37, 36, 46], cities=16)
    play(position, *search.plan(position, level, random.Random(1)))
    assert position.winners() == [A]
