"""On every screen, at every size, all text is whole and legible, and every control in reach."""

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from tests.scenes.looks import assert_legible, assert_tidy, late_match, shared_out
from tools.robot import staged_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME, ON_ONE_BOARD

WINDOWS = [
    ((1280, 650), 1),
    ((1280, 650), 1.5),
    ((1280, 650), 1.25),
    ((1440, 1080), 1.5),
    ((1920, 1080), 1),
    ((1920, 1080), 1.5),
    ((3440, 1440), 1.5),
    ((3840, 2160), 1.5),
]

SMALLEST = WINDOWS[1]
OVER_SCENERY = ("board", "home", "results")


def sampled(window, game):
    """The window with the least room for every game, and the others shared out among them."""
    others = [each for each in WINDOWS if each != SMALLEST]
    return window in (SMALLEST, others[list(BOXES).index(game) % len(others)])


def pytest_generate_tests(metafunc):
    whole = metafunc.config.getoption("--at-length")
    cases = [
        (window, game) for window in WINDOWS for game in BOXES if whole or sampled(window, game)
    ]
    ids = [f"{width}x{height}-{scale}-{game}" for ((width, height), scale), game in cases]
    metafunc.parametrize(("window", "game"), cases, ids=ids)


def check(robot):
    assert_tidy(robot)
    assert_legible(robot)


def test_every_screen_holds_its_layout(robot, window, game, at_length, no_thumbnails):
    size, robot.app.text_scale = window
    robot.resize(*size)
    robot.stop_painting()
    # The voice's button needs room too.
    robot.services.settings.values.read_aloud = window == SMALLEST
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    fewest, most = rule_set(game).players[0], rule_set(game).players[-1]
    for players in range(fewest, most if at_length else fewest + 1):
        robot.app.scenic = at_length
        robot.open(staged_match(game, players, moves=60 if at_length else 10))
        robot.rest()
        check(robot)
    for share in (0, 0.3, 0.6):
        robot.open(late_match(game, share))
        robot.rest()
        check(robot)
    during, after = (
        shared_out(ways, game, at_length, turn=window != SMALLEST)
        for ways in (DURING_A_GAME, AFTER_A_GAME)
    )
    for share, ways in ((0.93, during | ON_ONE_BOARD.get(game, {})), (1, after)):
        for name, way in ways.items():
            # Scenery takes long to paint, so an ordinary run has it where text is nearest to it.
            robot.app.scenic = at_length or (window == SMALLEST and name in OVER_SCENERY)
            robot.open(late_match(game, share))
            robot.rest()
            way(robot)
            robot.send()
            check(robot)
    robot.shell.set_up(game)
    for players in rule_set(game).players:
        robot.rest()
        robot.click(("players", players))
        check(robot)
