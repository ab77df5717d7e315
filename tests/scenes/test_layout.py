"""On every screen, at every size, all text is whole and legible, and every control in reach."""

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


def sampled(window, game):
    """The window with the least room for every game, and the others shared out among them."""
    others = [each for each in WINDOWS if each != WINDOWS[1]]
    return window in (WINDOWS[1], others[list(BOXES).index(game) % len(others)])


def pytest_generate_tests(metafunc):
    whole = metafunc.config.getoption("--at-length")
    cases = [
        (window, game) for window in WINDOWS for game in BOXES if whole or sampled(window, game)
    ]
    ids = [f"{width}x{height}-{scale}-{game}" for ((width, height), scale), game in cases]
    metafunc.parametrize(("window", "game"), cases, ids=ids)


def test_every_screen_holds_its_layout(robot, window, game, no_thumbnails):
    size, robot.app.text_scale = window
    robot.resize(*size)
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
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
