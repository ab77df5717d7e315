"""What the table tells a player: tips, the count that decides the game, and set-up's options."""

from types import SimpleNamespace

import pytest

from game.rules.powerlines import dealer
from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.events import Drawn, Phase
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines import BOX
from game.scenes.boards.powerlines.teaching import TEACHING
from game.scenes.boards.powerlines.words.hints import put_in_words
from game.scenes.play.advice import advice_on
from game.words.message import plain
from tests.rules.powerlines.table import A, B, C, own
from tests.scenes.boards.powerlines.seating import moves, seated, show
from tests.scenes.looks import assert_tidy
from tools.robot import Spot


@pytest.mark.parametrize(
    ("published", "cities", "words"), [(True, 3, "as many cities as"), (False, 4, "outnumber")]
)
def test_the_tip_on_an_outgrown_plant_follows_the_rule_set(published, cities, words):
    position, events = seated(published=published).position, []
    own(position, A, cities=cities)
    dealer.clear_outgrown(position, events)
    assert events[0].plant == PLANTS[3]
    assert words in str(TEACHING.tip_for(events[0], SimpleNamespace(before=position))[1])


def test_the_tip_on_step_3_holds_whenever_it_is_shown():
    drawn = Drawn(seat=None, phase=Phase.POWER, plant=None, reveals=True)
    assert "this phase" not in str(TEACHING.tip_for(drawn, None)[1])


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_tip_covers_none_of_the_notes(robot, players, text_scale):
    robot.app.text_scale = text_scale
    for phase in (Phase.AUCTION, Phase.BUILD):
        board = show(robot, seated(players, phase))
        tip = board.places.room_for_tips().move_to(height=60)
        assert not tip.collidelistall(list(board.table.layout.notes.values()))


@pytest.mark.parametrize("players", [4, 6])
def test_a_small_card_says_how_much_of_the_capacity_has_fuel(robot, players):
    match = seated(players, Phase.BUILD)
    own(match.position, A, [20, 16], stock=(3, 1, 0, 0), cities=4)
    own(match.position, B, [46, 38, 39], stock=(3, 3, 6, 2), cities=12)
    show(robot, match)
    assert robot.sees("5/8") and robot.sees("20/20")
    assert_tidy(robot)


def test_the_city_that_ends_the_game_sets_the_builder_against_the_rivals(robot):
    match = seated(phase=Phase.BUILD, step=3)
    match.position.waiting = (A, C)
    own(match.position, A, [20], stock=(3, 0, 0, 0), cities=16, cash=200)
    own(match.position, B, [50], cities=9)
    own(match.position, C, [44, 37], cities=2)
    _, second, third = (player.name for player in show(robot, match).table.players)
    robot.move_to(Build(match.position.network.names[16]))
    assert robot.sees("5 your count with this city")
    assert robot.sees(f"6 the best rival so far: {second}")
    assert robot.sees(f"9 at most for {third}, who has yet to build")


@pytest.mark.parametrize(
    ("count", "words"),
    [(2, "Orley and Millby"), (3, "Orley, Millby and Ashby"), (4, "Orley, then 3 more")],
)
def test_a_hint_names_up_to_three_cities(count, words):
    match = seated(phase=Phase.BUILD)
    own(match.position, A, cash=200)
    turn = [f"build {city}" for city in ("Orley", "Millby", "Ashby", "Crown")[:count]]
    title, _ = put_in_words(match.position, advice_on(match, [*turn, "done"]))
    assert str(title) == f"build in {words}"


def test_a_double_click_on_fuel_all_plants_pays_nothing(robot):
    match = seated(phase=Phase.FUEL)
    own(match.position, A, [7, 10], cities=3)
    show(robot, match)
    edge = Spot(*robot.find("secondary").rect.move(-3, 0).midright)
    robot.click(edge)
    assert robot.find("main").contains((edge.x, edge.y))
    robot.click(edge)
    assert moves(match) == [] and robot.sees("Ana: Pay $11")


@pytest.mark.parametrize(("players", "prices"), [(2, "$25, $30 and $35"), (6, "$10, $15 and $20")])
def test_set_up_gives_a_short_games_prices_for_the_table(players, prices):
    _, words = BOX.options["short"].narrowed(players, {})[True]
    assert plain(words) == f"It ends at 7 cities. Houses cost {prices}."
