"""What a child tries first on the Townwright board: double clicks, marks, the tick, the hand."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from game.rules.townwright import scoring
from game.rules.townwright.cards import CARDS
from game.rules.townwright.moves import Choose, Draw, Flip, Take
from game.scenes.boards.townwright.draft import Cell
from game.scenes.boards.townwright.views import plots
from game.scenes.guided.spotlight import clear_of
from game.words.message import plain
from tests.rules.townwright.table import COTTAGE, TREEHOUSE, VILLAGE_HALL, town
from tests.scenes.boards.townwright.gestures import carry
from tests.scenes.boards.townwright.test_board import pick, sit_down, steps
from tools.robot import Spot, staged_match


@pytest.fixture(autouse=True)
def unpainted(robot):
    robot.stop_painting()


def double_click(robot, key):
    robot.click(key)
    robot.wait(0.1)
    robot.click(key)


def with_marks(robot):
    match = staged_match("townwright", 2, options={"short": True, "helping_hand": [3, 0]})
    match.reseat(lambda seat: replace(seat, marked_moves=True))
    robot.open(match)
    robot.wait(0.6)
    return robot.stage.top


@pytest.mark.parametrize("key", [Cell(5), Draw(), Flip(5)])
def test_a_double_click_chooses_and_a_later_click_puts_back(robot, key):
    draft = sit_down(robot).view.draft
    double_click(robot, key)
    assert draft.choice == key
    robot.wait(0.5)
    robot.click(key)
    assert draft.choice is None


def test_double_clicks_pass_the_lessons_first_move(robot):
    robot.shell.learn("townwright", step=1)
    robot.rest()
    for key in (Cell(5), Cell(6)):
        double_click(robot, key)
    robot.click("main")
    assert steps(robot.stage.top)[0] == "take 5 6"


@pytest.mark.parametrize(("number", "kind"), [(1, Flip), (2, Take)])
def test_a_mark_chooses_its_move_and_even_a_double_click_does_not_make_it(robot, number, kind):
    board = with_marks(robot)
    spot = robot.place_of(("mark", number, 0))
    robot.click(("mark", number, 0))
    robot.click(Spot(*spot))
    assert isinstance(board.view.draft.choice, kind) and steps(board) == []


def test_marks_are_explained_once_in_a_tip_that_leaves_the_village_clear(robot):
    board = with_marks(robot)
    assert "Choose just one" in plain(board.session.banners.showing.detail)
    assert board.places.room_for_tips().top >= board.table.layout.city.bottom
    assert not with_marks(robot).session.banners.showing.detail


def test_the_tick_takes_the_pair(robot):
    board = sit_down(robot)
    pick(robot, 0)
    robot.move_to(Cell(1))
    assert not robot.find("tick")
    pick(robot, 1)
    robot.click("tick")
    assert steps(board) == ["take 0 1"]


def test_dragging_a_hand_card_onto_a_building_says_how_paying_works(robot):
    board = sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy ingenuity"))
    robot.drag(("hand", 0), Cell(0))
    assert robot.sees("Your cards pay by themselves")
    pick(robot, 0, 1)
    robot.drag(("hand", 0), Cell(0))
    assert robot.sees("The ticked cards pay")
    assert board.view.draft.purchase.spent == ("ecology", "economy")


@pytest.mark.parametrize(("advised", "asked"), [(Draw(), False), (Take((0, 1)), True)])
def test_only_a_move_that_the_hint_does_not_point_at_is_questioned(
    robot, next_hint, advised, asked
):
    board = sit_down(robot, {0: TREEHOUSE, 1: "energy", 4: "energy"}, town("ecology2"))
    board.table.position.round = 17
    next_hint(advised)
    robot.click("hint")
    robot.rest()
    carry(robot, Draw())
    assert robot.sees("End without building?") == asked
    assert steps(board) == ([] if asked else ["draw"])


def test_the_tokens_that_are_worth_most_now_come_first(robot):
    board = sit_down(robot, {0: VILLAGE_HALL, 1: "energy"}, town(economy=3, energy=4))
    pick(robot, 0, 1)
    robot.click("main")
    robot.rest()
    offers = (each.key for each in robot.app.canvas.controls if isinstance(each.key, Choose))
    worths = [scoring.worth(offer.token, board.table.position.mover) for offer in offers]
    assert worths == sorted(worths, reverse=True) and worths[0] > worths[-1]


def test_a_spotlight_on_the_town_stops_short_of_the_hands_heading(robot):
    hole = sit_down(robot).landmarks()["city"].inflate(20, 20)
    (heading,) = (each.rect for each in robot.app.canvas.labels if "hand" in plain(each.text))
    assert hole.colliderect(heading) and not clear_of(hole, [heading]).colliderect(heading)


def test_no_one_of_four_landmarks_stands_straight_behind_another():
    four = [card for card in CARDS.values() if card.kind == "landmark"][:4]
    feet = [plot.foot for plot in plots.plots_of(four) if plot.card]
    assert min(abs(one[0] - other[0]) for one, other in combinations(feet, 2)) > 20
