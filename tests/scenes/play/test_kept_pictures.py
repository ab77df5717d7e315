"""What a board keeps from frame to frame is never out of date, nor lost before it is needed."""

import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.play.preload import Preloader
from game.ui.draw import art, cache
from game.ui.draw.props import Prop
from game.ui.memo import Memo
from tools.robot import staged_match


def picture(canvas):
    return [(surface.size, x, y) for surface, x, y, _ in canvas.stamps], [
        label.text for label in canvas.labels
    ]


@pytest.mark.parametrize("game", BOXES)
def test_each_frame_of_a_watched_game_is_what_a_fresh_drawing_gives(
    robot, game, monkeypatch, at_length
):
    robot.stop_painting()
    robot.open(match := staged_match(game, 2, moves=6, computers=2, options={"short": True}))
    board = robot.stage.top
    for _ in range(3000 if at_length else 70):
        robot.send(dt=0.1)
        if robot.stage.top is not board:
            break
        with monkeypatch.context() as patch:
            patch.setattr(Memo, "draw", lambda memo, canvas, name, key, draw: draw())
            assert picture(robot.app.canvas) == picture(robot.stage.compose())
    assert len(match.history) > 7


def test_a_picture_that_is_drawn_ahead_outlasts_a_flood_of_others(robot, monkeypatch):
    monkeypatch.setattr(cache._surfaces, "budget", 5_000_000)
    robot.open(staged_match("boroughs", 2))
    preloader, tree = Preloader(robot.stage.top.table), Prop("scenery/tree", 3.3)
    for _ in range(2):
        preloader.prepare("a choice", lambda: [tree])
    for width in range(2000, 2012):
        cache.begin_frame()
        art.resized(art.glow("#ffffff"), width, 1000)
    assert tree.is_ready(robot.stage.scale)
