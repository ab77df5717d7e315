"""The village shows what its owner has built."""

import random

import pygame

from game.rules.townwright.cards import CARDS
from game.scenes.boards.townwright.draft import Cell
from game.scenes.boards.townwright.views import plots
from game.ui.draw import shapes
from game.words.message import plain, spoken
from tests.rules.townwright.table import COTTAGE, town
from tests.scenes.boards.townwright.test_board import BIG_CITY, pick, sit_down
from tests.scenes.looks import assert_legible
from tools.robot import FRAME_S, Spot, staged_match


def walkers(robot):
    figures = (figure for living in robot.app.canvas.living for figure in living.mover(0))
    return sum("walker" in figure.prop.name for figure in figures)


def test_every_building_has_a_plot_of_its_own_in_its_district():
    rng = random.Random(1)
    for count in (1, 12, 34):
        city = rng.sample(list(CARDS.values()), count)
        built = [plot for plot in plots.plots_of(city) if plot.card]
        assert len({plot.foot for plot in built}) == len({plot.card for plot in built}) == count
        for plot in built:
            x, y = (each * plots.BLOCK for each in plots.DISTRICTS[plots.kind_of(plot.card)])
            assert shapes.encloses(shapes.iso_square(x, y, plots.DISTRICT), plot.foot)


def test_a_larger_village_has_more_people_about(robot):
    sit_down(robot)
    few = walkers(robot)
    sit_down(robot, own=town("", BIG_CITY))
    assert walkers(robot) == few + len(BIG_CITY)


def test_a_sign_counts_its_district_and_what_the_chosen_pair_would_add(robot):
    sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy", community=2))
    assert spoken(robot.find(("district", "community")).name) == "Community: 2"
    pick(robot, 0, 1)
    assert robot.sees("Community 2 3")


def test_undo_gives_the_same_village_back(robot):
    robot.stage.motion.reduced = True
    board = sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy", community=4))
    board.match.save.undid_reveal = True
    village = robot.app.canvas.box(board.table.layout.sky)
    before = robot.app.canvas.flatten().subsurface(village)
    pick(robot, 0, 1)
    robot.click("main")
    robot.rest()
    robot.click("undo")
    robot.move_to(Spot(0, 0))
    robot.rest()
    after = robot.app.canvas.flatten().subsurface(village)
    assert pygame.image.tobytes(after, "RGB") == pygame.image.tobytes(before, "RGB")


def test_the_supply_opens_as_a_sheet_in_words_and_closes_again(robot):
    board = sit_down(robot)
    robot.click("tokens")
    assert sum(words.startswith("Worth") for words in robot.words) == len(
        board.table.position.supply
    )
    assert not robot.find(Cell(0))
    robot.wait(0.5)
    robot.click("tokens")
    assert robot.find(Cell(0))


def test_a_village_that_scores_more_has_more_homes_in_its_owners_colour():
    homes = [plots.homes_of(town("", city).city, "#e69f00") for city in ((), BIG_CITY)]
    assert [len(each) for each in homes] == [1, 6]
    assert {home.dye for home, _ in homes[1]} == {"#e69f00"}


def test_the_lessons_spotlight_fits_the_cards_in_the_hand(robot):
    board = sit_down(robot, own=town("economy energy ecology"))
    first, *others = robot.app.canvas.places_of(*(("hand", n) for n in range(3)))
    cards, spotlight = first.unionall(others), board.landmarks()["hand"]
    assert spotlight.inflate(1, 1).contains(cards)
    assert spotlight.w < cards.w + 10


def test_a_carried_pair_is_told_where_to_go(robot):
    sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy"))
    pick(robot, 0, 1)
    robot.wait(0.5)
    robot.press(Cell(0))
    robot.move_to(Cell(5))
    assert robot.sees("Drop here")
    robot.move_to("own side")
    assert robot.sees("Let go to take them")
    assert_legible(robot)


def test_the_solo_prompt_says_what_the_rivals_marks_mean(robot):
    sit_down(robot, players=1)
    assert robot.sees("Then the Rival takes the marked two.")


def test_every_hands_size_is_on_show_beside_long_names_and_high_scores(robot):
    match = staged_match("townwright", 4, moves=130, names=["Grandmother"] * 4)
    robot.open(match)
    robot.rest()
    for seat, each in enumerate(match.position.towns):
        tab = robot.find(("recent", seat)).rect
        words = [plain(label.text) for label in robot.app.canvas.labels if tab.contains(label.rect)]
        assert str(len(each.hand)) in words[0]


def test_a_picked_cards_pairs_are_drawn_before_they_are_pointed_at(robot):
    sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy", (1,)))
    pick(robot, 1)
    robot.wait(0.5, FRAME_S)
    robot.move_to(Cell(0))
    robot.stage.patience_s = 0
    assert robot.sees("click to make this pair")
    assert not robot.stage.compose().incomplete
