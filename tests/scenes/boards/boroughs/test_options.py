"""The board with a helping hand, and with goals that are open or left out."""

import pytest
from msgspec.structs import replace

from game.rules.boroughs.moves import Lake
from game.scenes.boards.boroughs.choices import Pick
from tests.scenes.looks import assert_tidy
from tools.robot import staged_match

pytestmark = pytest.mark.usefixtures("no_thumbnails")


def sit_down(robot, players, moves, **options):
    robot.stop_painting()
    robot.open(match := staged_match("boroughs", players, moves=moves, options=options))
    robot.rest()
    return match


def test_open_goals_need_no_curtain_and_stay_on_show(robot):
    match = sit_down(robot, 2, 0, goals="open")
    for name in ("Ana", "Grandpa"):
        assert robot.sees(f"{name}, keep one goal for all to see")
        robot.wait(1)
        robot.click(match.position.legal_moves()[0])
        robot.rest()
    kept = [str(each.secret.name) for each in match.position.boroughs]
    assert all(map(robot.sees, kept)) and not robot.sees("secret")
    robot.click("log")
    assert robot.sees("keeps the goal")


def test_four_open_goals_are_all_there_with_large_text(robot):
    robot.services.settings.values.text_scale = 1.5
    robot.shell.apply_settings()
    match = sit_down(robot, 4, 4, goals="open")
    robot.click(("tab", "goals"))
    for seat, goal in match.position.open_goals:
        assert f"only to {match.seats[seat].name}" in str(robot.find(goal).tip().rows[0].words)
    assert_tidy(robot)


def test_without_goals_building_starts_at_once_and_a_hand_shows_in_the_preview(robot):
    sit_down(robot, 2, 0, goals="none", helping_hand=[2, 0])
    assert robot.sees("Ana, choose a tile") and not robot.sees("Goals")
    robot.press(Pick("lake", 7))
    robot.move_to(Lake(7, (1, 0)))
    assert robot.sees("from the helping hand")


def test_with_a_piece_in_the_hand_no_cell_is_marked_for_another(robot):
    def marked_cells():
        town = robot.stage.top.table.layout.town
        marks = (c for c in robot.app.canvas.controls if str(c.name).startswith("Good move"))
        return [each for each in marks if town.contains(each.rect)]

    robot.stop_painting()
    match = staged_match("boroughs", 2, moves=2)
    match.reseat(lambda seat: replace(seat, marked_moves=True))
    robot.open(match)
    robot.rest()
    assert marked_cells()
    robot.click(Pick("lake", 1))
    assert not marked_cells()
