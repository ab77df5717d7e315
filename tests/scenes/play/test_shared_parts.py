"""What floats over every board: it says what it should, and covers nothing that it should not."""

import random

import pytest
from pygame import FRect

from game import rules
from game.scenes.play.advice import Hint
from game.scenes.play.parts import pointers
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.tween import Motion
from game.ui.physics.tray import Tray
from game.ui.text import styles
from game.words.message import Message, plain
from tests.scenes.looks import late_match
from tools.robot import Spot, staged_match

every_game = pytest.mark.parametrize("game", rules.GAMES)


def open_board(robot, match, text_scale=1):
    robot.stop_painting()
    robot.app.text_scale, robot.stage.motion.speed = text_scale, 1000
    robot.open(match)
    robot.rest()
    return robot.stage.top


@every_game
def test_the_smallest_window_shows_how_far_off_the_end_is(robot, game, no_thumbnails):
    shares = []
    for played in (0.3, 0.6):
        progress = open_board(robot, late_match(game, played), 1.5).view.words.progress()
        assert any(plain(wording).strip() in robot.words for wording in progress.to_go)
        shares.append(progress.share)
    assert 0 < shares[0] < shares[1] < 1


@every_game
def test_a_tip_hangs_clear_of_the_tray_the_players_and_the_prompt(robot, game, no_thumbnails):
    for text_scale in (1, 1.5):
        places = open_board(robot, staged_match(game, 2), text_scale).places
        tip = places.room_for_tips().move_to(height=80)
        assert not tip.collidelistall([places.prompt, *places.frame.players])
        assert not (places.frame.tray and tip.colliderect(places.frame.tray))


def test_falling_coins_never_show_above_the_tray():
    tray, well = Tray(Motion()), FRect(0, 100, 180, 70)
    tray.hold("Ana", 0, well.size)
    tray.hold("Ana", 137, well.size)
    while tray.update(1 / 30):
        canvas = Canvas(200, 200, 1)
        tray.draw(canvas, well)
        assert min(extent.centery for extent in canvas.extents()) >= well.top


def test_a_tooltip_stands_next_to_what_it_explains_whatever_it_should_spare():
    rng, window = random.Random(1), FRect(0, 0, 1280, 650)

    def somewhere(largest):
        size = rng.uniform(32, largest), rng.uniform(32, largest)
        return FRect((rng.uniform(0, 1280), rng.uniform(0, 650)), size).clamp(window)

    for _ in range(300):
        anchor, spared = somewhere(120), [somewhere(600) for _ in range(3)]
        card = rects.beside(somewhere(280), anchor, window, rng.random() < 0.5, spared)
        assert card.colliderect(rects.inset(anchor, -rects.NEAR))


def test_a_hints_arrow_keeps_off_a_label_and_stays_by_its_target(robot):
    table = open_board(robot, staged_match("townwright", 2)).table
    canvas, places = Canvas(800, 400, 1), [FRect(20, 180, 60, 40), FRect(600, 180, 60, 40)]
    label = canvas.text("Oakhurst", (520, 200), styles.LABEL)
    pointers.point_out(canvas, table, Hint(Message("Hint"), [], places), prompt=FRect())
    arrowhead, x, y, _ = canvas.stamps[-1]
    assert arrowhead.size == (40, 40)
    head = arrowhead.get_bounding_rect().move(x, y)
    assert not label.colliderect(head) and places[1].inflate(50, 50).colliderect(head)


def test_one_click_mutes_all_sound_and_another_brings_it_back(robot):
    open_board(robot, staged_match("townwright", 2))
    for muted in (True, False):
        robot.click("mute")
        assert robot.services.settings.values.muted is muted


@pytest.mark.parametrize("reduced", [False, True])
def test_another_players_city_pans_in_unless_motion_is_reduced(robot, reduced):
    table = open_board(robot, staged_match("townwright", 2)).table
    robot.stage.motion.speed, robot.stage.motion.reduced = 1, reduced
    robot.click(("player", 1))
    assert (table.pan > 0) is not reduced
    robot.rest()
    assert table.pan == 0


def test_a_carried_piece_moves_without_the_table_being_drawn_again(
    robot, monkeypatch, no_thumbnails
):
    board = open_board(robot, staged_match("townwright", 2))
    robot.press(next(each.key for each in robot.app.canvas.controls if each.piece))
    robot.move_to(Spot(20, 300))
    robot.rest()
    before = robot.app.canvas.stamps
    monkeypatch.setattr(board.view, "draw", None)
    robot.move_to(Spot(40, 320))
    assert robot.app.canvas.stamps != before
