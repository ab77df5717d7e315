"""On every screen, at every size, no text is cut off and no control overlaps or is out of reach."""

import pytest

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from tests.scenes.looks import assert_tidy, late_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME

WINDOWS = [
    ((1280, 650), 1),
    ((1280, 650), 1.5),
    ((1440, 1080), 1.5),
    ((1920, 1080), 1.5),
    ((3440, 1440), 1.5),
    ((3840, 2160), 1.5),
]


@pytest.fixture(params=WINDOWS, ids=lambda window: "{0[0]}x{0[1]}-{1}".format(*window))
def window(request, robot, no_thumbnails):
    size, robot.app.text_scale = request.param
    robot.resize(*size)
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True


@pytest.mark.parametrize("game", BOXES)
def test_every_screen_holds_its_layout(robot, window, game):
    for share in (0, 0.3, 0.6):
        robot.open(late_match(game, share))
        robot.rest()
        assert_tidy(robot)
    for share, ways in ((0.93, DURING_A_GAME), (1, AFTER_A_GAME)):
        for way in ways.values():
            robot.open(late_match(game, share))
            robot.rest()
            way(robot)
            robot.send()
            assert_tidy(robot)

    robot.shell.set_up(game)
    for players in rule_set(game).players:
        robot.rest()
        robot.click(("players", players))
        assert_tidy(robot)
