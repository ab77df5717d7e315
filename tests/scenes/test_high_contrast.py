"""The plain theme: 7:1 for all text, and neither scenery nor life."""

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.ui.draw import theme
from tests.scenes.looks import assert_legible, late_match, shared_out
from tools.robot import Spot
from tools.screens import AFTER_A_GAME, DURING_A_GAME, ON_ONE_BOARD


@pytest.fixture
def plain(robot):
    robot.services.settings.values.high_contrast = True
    robot.shell.apply_settings()
    yield robot
    robot.services.settings.values.high_contrast = False
    robot.shell.apply_settings()


@pytest.mark.sample(game=["townwright", "skygardens"])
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


def test_the_setting_changes_a_board_at_once_and_back(robot):
    robot.app.scenic = False
    robot.open(late_match("skygardens", 0.3))
    robot.rest()
    before = pygame.image.tobytes(robot.app.canvas.flatten(), "RGB")
    pictures = []
    for high in (True, False):
        for key in ("menu", "settings", ("tab", "screen"), ("high_contrast", high), "done"):
            robot.click(key)
        robot.key(pygame.K_ESCAPE)
        robot.move_to(Spot(0, 0))
        robot.rest()
        pictures.append(robot.app.canvas.flatten())
    assert pictures[0].get_at((640, 649)) == pygame.Color(theme.PLAIN_NIGHT)
    assert pygame.image.tobytes(pictures[1], "RGB") == before
