"""The menus' landscapes and portraits, and what can be read over them."""

from typing import get_args

import pygame
import pytest

from game.bots.characters import CHARACTERS
from game.scenes.boards.registry import BOXES
from game.scenes.common import thumbnails
from game.scenes.common.faces import doer_of
from game.scenes.common.likeness.parts import FEATURES, GUESTS
from game.scenes.common.players import Player
from game.scenes.common.portraits import Mood, Portrait
from game.scenes.common.vistas import draw_backdrop
from game.scenes.menus.valley import VALLEY
from game.table.looks import Look
from game.table.storage.store import thumbnail_of
from game.ui.canvas import Canvas
from game.ui.draw import cache
from game.ui.stage import Scene
from game.ui.text import styles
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
    assert len(robot.app.canvas.unpainted) == 2 + len(BOXES)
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


def face(player, mood="calm"):
    return pygame.image.tobytes(Portrait(player, 64, mood=mood).render(1), "RGBA")


@pytest.mark.parametrize("feature", FEATURES)
def test_each_part_changes_a_face_and_an_unknown_one_is_the_first(robot, feature):
    ids = [*FEATURES[feature].parts, "from a later release"]
    faces = [face(Player("", "sky", look=Look(**{feature: part}))) for part in ids]
    assert len(set(faces)) == len(ids) - 1
    assert faces[-1] == faces[0]


def test_every_character_and_guest_has_a_face_of_their_own_in_each_mood(robot):
    players = [Player("", "sky", "Computer", who) for who in (*CHARACTERS, None)]
    players += [Player("", "sky", look=look) for look in GUESTS.values()]
    faces = [face(player, mood) for player in players for mood in get_args(Mood)]
    assert len(set(faces)) == len(faces)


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


def test_a_thumbnail_has_figures_but_no_words(robot, tmp_path):
    def thumbnail_of_line(words):
        class Line(Scene):
            def draw(self, canvas):
                canvas.text(words, (99, 99), styles.PAGE_TITLE)

        thumbnails.store(Line(robot.stage), tmp_path / "game.citybox")
        return thumbnail_of(tmp_path / "game.citybox").read_bytes()

    blank, worded, figure = map(thumbnail_of_line, ("", Message("Rules"), "42"))
    assert worded == blank != figure
