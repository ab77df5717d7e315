"""The plain theme: 7:1 for all text, and neither scenery nor life."""

import pytest

from game.scenes.boards.registry import BOXES
from tests.scenes.looks import assert_legible, late_match, shared_out
from tools.screens import AFTER_A_GAME, DURING_A_GAME, ON_ONE_BOARD


@pytest.fixture
def plain(robot):
    robot.services.settings.values.high_contrast = True
    robot.shell.apply_settings()
    yield robot
    robot.services.settings.values.high_contrast = False
    robot.shell.apply_settings()


@pytest.mark.parametrize("game", BOXES)
def test_all_text_is_stark_and_nothing_lives(plain, game, at_length, no_thumbnails):
    plain.stop_painting()
    plain.stage.motion.speed, plain.app.scenic = 1000, True
    during, after = (shared_out(ways, game, at_length) for ways in (DURING_A_GAME, AFTER_A_GAME))
    for share, ways in ((0.93, during | ON_ONE_BOARD.get(game, {})), (1, after)):
        for way in list(ways.values())[:: 1 if at_length else 4]:
            plain.open(late_match(game, share))
            plain.rest()
            way(plain)
            plain.send()
            assert_legible(plain, ratio=7)
            assert not plain.app.canvas.living
