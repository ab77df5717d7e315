"""The whole way, by mouse: from an empty sea to a game on it."""

import random
from itertools import pairwise, product

from game.bots import search
from game.rules.powerlines import map_file
from tests.scenes.boards.powerlines.gestures import perform
from tests.scenes.playing import play_out
from tools.map_making import in_room, loop, stroke
from tools.robot import Named, Robot


def draw_a_county(robot):
    robot.click("maps")
    robot.rest()
    robot.click("new")
    robot.rest()
    editor = robot.stage.top
    robot.click("title")
    robot.type("Rutland")
    robot.click(("tool", "coast"))
    stroke(robot, loop(editor, (0.5, 0.5), (0.44, 0.42)))
    robot.click(("tool", "city"))
    for row, column in product(range(3), range(7)):
        robot.click(in_room(editor, 0.17 + 0.11 * column, 0.28 + 0.21 * row))
    robot.type("Oakham")
    robot.click(("tool", "link"))
    cities = [("city", name) for name in editor.draft.sheet.cities]
    rows = [cities[start : start + 7] for start in (0, 7, 14)]
    for line in (*rows, cities[1::7], cities[5::7]):
        for one, other in pairwise(line):
            robot.drag(one, other)
    assert editor.draft.problems
    for row in rows[1:]:
        robot.click("new region")
        robot.drag(row[0], row[-1])
    assert (editor.draft.problems, cities[-1][1]) == ([], "Oakham")
    return editor.draft.sheet


def test_a_map_is_drawn_from_nothing_survives_a_restart_and_is_played(
    home, no_thumbnails, at_length
):
    first = Robot(home)
    first.stop_painting()
    sheet = draw_a_county(first)
    first.services.own_files.scribe.retry()
    first.stage.abandon()  # Nothing is saved, and nothing is told that the end has come.
    first.close()

    robot = Robot(home)
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    robot.click("maps")
    robot.rest()
    robot.click(Named("Rutland"))
    robot.rest()
    assert robot.stage.top.draft.sheet == sheet
    robot.click("save")
    robot.rest()
    robot.click(Named("Let’s play"))
    robot.rest()
    if robot.find("play on"):
        robot.click("play on")
    match = robot.stage.top.match
    assert map_file.load(match.save.options["map"]) == sheet
    while match.position.round < 2:
        robot.rest()
        if robot.find(("pointer", "next")):
            robot.click(("pointer", "next"))
        elif robot.stage.top.table.held_back:
            robot.click("main")
        else:
            perform(robot, search.plan(match.position, "medium", random.Random(1)))
    assert any(company.cities for company in match.position.companies)
    if at_length:
        assert play_out(robot, "powerlines").position.to_move is None
    robot.close()
