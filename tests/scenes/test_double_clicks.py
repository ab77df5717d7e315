"""A double click on something that turns on and off counts once."""

from msgspec.structs import replace

from game.ui.access.controls import Role
from tools.map_making import grid_map, open_editor
from tools.robot import Spot, staged_match


def double_click(robot, key):
    robot.wait(0.5)
    robot.click(key)
    robot.send(dt=0.1)
    robot.click(key)


def test_a_double_click_asks_for_a_hint_and_leaves_it_on_show(robot):
    robot.stop_painting()
    robot.open(staged_match("townwright", 2))
    double_click(robot, "hint")
    robot.rest()
    assert robot.stage.top.table.advice


def test_a_double_click_skips_no_card_of_a_lesson(robot):
    robot.stop_painting()
    robot.shell.learn("skygardens", 0)
    robot.send()
    tutor = robot.stage.top.director
    robot.wait(0.5)
    robot.click(("lesson", "next"))
    robot.press(Spot(*robot.stage.input.pointer))
    assert (tutor.step, robot.stage.input.attention.pressed) == (1, None)


def test_a_double_click_turns_a_switch_once(robot):
    robot.stop_painting()
    for key in ("family", "new", ("tab", "help")):
        robot.wait(0.5)
        robot.click(key)
    switch = next(each for each in robot.app.canvas.controls if each.role is Role.SWITCH)
    double_click(robot, switch.key)
    assert robot.find(switch.key).chosen is not switch.chosen


def test_a_double_click_turns_to_the_other_road_and_stays_there(robot):
    robot.stop_painting()
    robot.shell.journey()
    robot.send()
    name = robot.find("other road").name
    double_click(robot, "other road")
    assert robot.find("other road").name != name


def test_a_double_click_deletes_a_city_and_spares_the_coast_beneath_it(robot):
    robot.stop_painting()
    grid = grid_map(4, 3, regions=2)
    name, city = next(iter(grid.cities.items()))
    coast = (city.x, city.y), (city.x + 300, city.y), (city.x, city.y + 300)
    editor = open_editor(robot, replace(grid, land=(coast,)))
    robot.click(("tool", "delete"))
    robot.wait(0.5)
    spot = Spot(*robot.place_of(("city", name)))
    robot.click(spot)
    robot.press(spot)
    robot.release()
    assert name not in editor.draft.sheet.cities and editor.draft.sheet.land
