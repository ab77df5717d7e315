"""Work that is spread over frames leaves nothing wrong on the screen, on the way or afterwards."""

import math

import pygame
import pytest

from game.rules import GAMES
from game.scenes.map_editor.views import pieces
from game.ui import app
from game.ui.draw.stamps import paint
from tools.map_making import grid_map, open_editor
from tools.robot import Spot, play_medium, staged_match


def is_whole(robot):
    shown, canvas, life = robot.picture(), robot.app.canvas, robot.stage.life
    whole = pygame.Surface(canvas.pixel_size)
    paint(
        whole, canvas.stamps_with(canvas.figures_at(life.seconds, life.opacity)), whole.get_rect()
    )
    return pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.fixture
def late(robot, monkeypatch):
    """Every frame has run out of time before it paints."""
    monkeypatch.setattr(app, "_PAINT_UNTIL_S", 0)
    monkeypatch.setattr(app, "_LIGHT_FRAME_S", 0)
    robot.app.scenic = True
    return robot


def test_a_new_screen_comes_up_whole_and_a_long_slide_is_torn_only_at_first(late):
    late.open(staged_match("skygardens", 2, moves=6))
    assert not late.app.screen.is_behind
    late.rest()
    board = late.stage.top
    board.session.pan.follow(1 - board.table.viewed)
    torn = [late.send() and late.app.screen.is_behind for _ in range(6)]
    assert torn == [True, True, False, False, False, False]
    assert is_whole(late)


@pytest.mark.parametrize("game", GAMES)
def test_what_a_frame_left_out_is_painted_though_nothing_else_happens(late, game):
    late.stage.motion.reduced = True
    late.open(staged_match(game, 2, moves=6))
    late.rest()
    late.key(pygame.K_ESCAPE)
    late.rest()
    assert not late.app.screen.is_behind and is_whole(late)


def test_a_map_that_is_panned_looks_as_if_it_were_painted_afresh(robot):
    robot.app.scenic = True
    editor = open_editor(robot, grid_map(6, 4))
    robot.resize(1500, 900)
    robot.rest()
    robot.click(("tool", "name"))
    x, y = editor.bench.camera.room.center
    robot.press(Spot(x, y))
    for step in range(1, 9):
        robot.move_to(Spot(x + 90 * math.sin(step), y + 11 * step))
        assert is_whole(robot)


def test_the_land_the_towns_and_the_signs_of_a_zoom_change_together(robot):
    robot.resize(1920, 1080)
    robot.open(play_medium(staged_match("powerlines", 3, moves=0), 60))
    robot.rest()
    board = robot.stage.top
    if board.table.desk_height:
        robot.key(pygame.K_m)
        robot.rest()
    before = set(robot.app.canvas.stamps)
    board.view.camera.active.zoom(3)
    kept = []
    for _ in range(3):
        robot.stage.refresh()
        robot.send()
        kept.append(len(before - set(robot.app.canvas.stamps)))
    assert max(kept[:2]) < 10 and kept[2] > 100


def test_a_city_that_is_put_down_on_a_large_map_is_seen_in_every_frame(robot, monkeypatch):
    robot.stop_painting()
    editor, drawn = open_editor(robot, grid_map(12, 10)), []
    name = list(editor.draft.sheet.cities)[55]
    x, y = robot.place_of(("city", name))
    robot.press(Spot(x, y))
    robot.move_to(Spot(x + 12, y + 12))
    robot.rest()
    draw = pieces.draw_town
    monkeypatch.setattr(
        pieces,
        "draw_town",
        lambda canvas, *rest: (drawn.append((canvas, rest[1])), draw(canvas, *rest)),
    )
    robot.release()
    assert editor.draft.can_undo and (robot.app.canvas, name) in drawn
    assert robot.app.canvas.incomplete
    robot.rest()
    assert not robot.app.canvas.incomplete
