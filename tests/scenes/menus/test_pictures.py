"""The menus' landscapes and portraits, and what can be read over them."""

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.common.faces import doer_of
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.vistas import draw_backdrop
from game.scenes.menus.valley import VALLEY
from game.table.seats import Seat
from game.table.storage.store import thumbnail_of
from game.ui.canvas import Canvas
from game.ui.draw import cache
from game.words.message import Message, plain
from tests.scenes.looks import assert_legible, assert_tidy
from tools.robot import staged_match

VISTAS = {"valley": VALLEY} | {game: box.cover for game, box in BOXES.items()}


@pytest.mark.parametrize("size", [(60, 110), (150, 45)])
@pytest.mark.parametrize("name", VISTAS)
def test_a_vista_shows_its_subject_and_fills_any_frame(robot, name, size):
    vista, canvas = VISTAS[name], Canvas(*size, 1)
    assert vista.seen_in(size).inflate(1, 1).contains(vista.subject)
    draw_backdrop(canvas, vista)
    picture = canvas.unpainted[0].render(1)
    assert pygame.mask.from_threshold(picture, "black", (2, 2, 2)).count() == 0
    draw_backdrop(canvas, vista)
    assert any(canvas.figures_at(5, 1)) or not vista.life


def test_home_can_be_read_and_used_before_and_after_its_scenery_comes(robot):
    cache.clear()  # An earlier test may have painted it.
    robot.shell.home()
    robot.send()
    assert len(robot.app.canvas.unpainted) == 1 + len(BOXES)
    assert_legible(robot)
    robot.app.scenic = True
    robot.rest()
    assert not robot.app.canvas.unpainted
    assert_tidy(robot)
    assert_legible(robot)


def test_one_click_on_the_home_screen_mutes_all_sound(robot):
    robot.click("mute")
    assert robot.stage.sounds.muted
    assert plain(robot.find("mute").name) == "Turn the sound on"
    robot.click("mute")
    assert not robot.stage.sounds.muted


def test_a_seat_is_added_from_its_empty_place_and_its_face_follows_its_colour_and_kind(
    robot, monkeypatch
):
    shown, render = [], Portrait.render
    monkeypatch.setattr(
        Portrait, "render", lambda face, scale: shown.append(face.player) or render(face, scale)
    )
    robot.shell.set_up("townwright")
    robot.rest()
    robot.click(("players", 3))
    robot.click("add player")
    assert not robot.find("add player")
    robot.click(("colour", 3, "pink"))
    robot.click((("kind", 3), None))
    assert (shown[-1].colour, shown[-1].kind) == ("pink", "")
    robot.click((("kind", 3), "hard"))
    assert shown[-1] == Player.of(Seat("", "pink", "hard"))
    robot.click("start")
    assert len(robot.stage.top.match.seats) == 4


def test_a_portrait_takes_the_place_of_the_emblem_that_opens_a_line():
    ana, mei = players = Player("Ana", "orange"), Player("Mei", "sky")
    doer, deed = doer_of(Message("{player} passed", player=mei.tag), players)
    assert (doer, plain(deed)) == (mei, "Mei passed")
    news = Message("It is over for {player}", player=ana.tag)
    assert doer_of(news, players) == (None, news)


def test_a_thumbnail_with_its_scenery_is_not_replaced_by_one_without(robot):
    match = staged_match("townwright", 2)

    def thumbnail_after_a_visit(scenic):
        cache.clear()
        robot.app.scenic = scenic
        robot.open(match)
        robot.rest()
        robot.shell.home()
        return thumbnail_of(robot.services.store.path_of(match.save)).read_bytes()

    bare, full, last = map(thumbnail_after_a_visit, (False, True, False))
    assert bare != full == last
