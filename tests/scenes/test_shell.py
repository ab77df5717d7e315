"""What a player sees when the disk, a file or a name gives trouble."""

import shutil

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.table.save import encode
from game.table.storage import store
from game.ui.text import fonts
from tests.scenes.looks import assert_tidy
from tests.scenes.playing import start
from tools.robot import Named, Robot, staged_match


@pytest.fixture
def unsaved(robot, home):
    """A game in progress while its folder cannot be written."""
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    match = staged_match("boroughs", 2, moves=2)
    robot.open(match)
    return match


def test_a_game_that_cannot_be_saved_warns_and_is_saved_as_soon_as_it_can_be(robot, home, unsaved):
    assert robot.sees("Not saved")
    home.unlink()
    robot.wait(4)
    assert not robot.sees("Not saved")
    assert store.load(robot.services.store.path_of(unsaved.save)).position == unsaved.position


def test_a_game_that_cannot_be_saved_can_still_be_continued_from_home(robot, unsaved):
    robot.shell.home()
    robot.rest()
    robot.click(("continue", 0))
    assert robot.stage.scenes[0].table.position == unsaved.position


def test_closing_the_window_on_an_unsaved_game_asks_first(robot, unsaved):
    robot.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    assert robot.sees("Something is not saved")
    robot.click(Named("Stay"))
    assert robot.stage.top.match is unsaved
    robot.send(pygame.Event(pygame.QUIT))
    robot.click(Named("Quit anyway"))
    assert not robot.stage.scenes


def test_damaged_settings_are_explained_on_the_home_screen(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 7}')
    robot = Robot(home)
    assert robot.sees("newer version of Citybox")
    robot.close()


@pytest.mark.parametrize("game", BOXES)
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["小明", "نور الهدى", "Zoë 🦄"], ["小明", "نور الهدى", "Zoë 🦄"]),
        (["../a\\b", "{0} %s <b>", "   "], ["../a\\b", "{0} %s <b>", "Player 3"]),
        (["W" * 500, "Sam", "sam"], ["W" * 20, "Sam", "sam 2"]),
    ],
    ids=["scripts", "syntax", "lengths"],
)
def test_any_name_stays_a_name(robot, home, game, typed, expected):
    robot.click(("play", game))
    robot.rest()
    for key in (("remove", 1), "guest", "guest"):
        robot.click(key)
    for seat, name in enumerate(typed):
        robot.click(("name", seat))
        robot.type(name)
    start(robot)
    robot.rest()
    assert all(robot.sees(name[:3]) for name in expected)
    (path,) = home.rglob("*.citybox")
    assert path.parent == home / "saves"
    assert sorted(seat.name for seat in store.load(path).seats) == sorted(expected)


def test_emoji_have_a_font_and_a_joined_one_stays_whole():
    family = "👨\u200d👩\u200d👧"
    ((typeface, run),) = fonts.runs(family, "bold")
    assert ("Emoji" in typeface.file, run) == (True, family)


def test_a_save_with_a_huge_bad_value_gets_a_message_that_fits_the_window(robot, tmp_path):
    save = staged_match("boroughs", 1).save
    save.options["solo"] = "W" * 50_000
    (tmp_path / "odd.citybox").write_bytes(encode(save))
    robot.shell.open_file(tmp_path / "odd.citybox")
    robot.send()
    assert robot.sees("The option 'solo' must be")
    assert_tidy(robot)
