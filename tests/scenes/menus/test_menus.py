from datetime import datetime

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.common.moments import describe_moment
from game.scenes.menus.home import Home
from game.table.storage.settings import SettingsFile
from tools.robot import Named, staged_match


def test_home_lists_the_games_that_have_a_board_and_nothing_to_continue(robot):
    plays = [c.key[1] for c in robot.app.canvas.controls if c.preferred]
    assert plays == list(BOXES)


def test_a_games_time_on_the_home_screen_covers_every_player_count(robot):
    assert robot.sees("2–6 players · 40–150 min")
    assert robot.sees("1–4 players · 5–40 min")


def test_continue_resumes_the_latest_unfinished_game(robot):
    match = staged_match("boroughs", 2, moves=9)
    robot.open(match)
    robot.open(staged_match("boroughs", 1, moves=1000))
    robot.shell.home()
    robot.rest()
    assert robot.sees(f"Boroughs, round {match.position.round}")
    assert not robot.find(("continue", 1))
    robot.click(("continue", 0))
    mover = match.seats[match.position.to_move].name
    assert robot.sees(f"Round {match.position.round}: {mover} to play")
    assert all(str(score) in robot.words for score in match.position.scores())
    robot.click("play on")
    assert robot.stage.top.table.position == match.position


def test_continuing_a_damaged_save_says_so(robot):
    match = staged_match("boroughs", 2, moves=2)
    robot.open(match)
    match.play(["lake 7 1,1"])
    robot.services.store.path_of(match.save).write_text("{")
    robot.shell.home()
    robot.rest()
    robot.click(("continue", 0))
    assert robot.sees("save was damaged")
    robot.click(Named("OK"))
    assert len(robot.stage.scenes[0].match.history) == 2


def test_a_dropped_file_that_is_no_save_leaves_the_game_as_it_is(robot, tmp_path):
    robot.open(staged_match("boroughs", 2, moves=2))
    board = robot.stage.top
    (tmp_path / "notes.txt").write_text("milk")
    robot.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "notes.txt")))
    assert robot.sees("notes.txt cannot be opened")
    robot.key(pygame.K_ESCAPE)
    assert robot.stage.top is board


def test_settings_apply_at_once_and_are_remembered(robot, home):
    robot.click("settings")
    robot.click(("tab", "screen"))
    robot.click(("text_scale", 1.5))
    robot.click(("reduce_motion", True))
    assert (robot.stage.scale, robot.stage.motion.reduced) == (1.5, True)
    robot.key(pygame.K_F11)
    assert robot.app.placement.full_screen
    values = SettingsFile(home / "settings.json").values
    assert (values.text_scale, values.reduce_motion, values.full_screen) == (1.5, True, True)


def test_an_unexpected_error_becomes_an_apology_with_a_way_home(robot, caplog):
    robot.open(staged_match("boroughs", 2, moves=2))
    robot.shell.recover(ZeroDivisionError("the cause"))
    robot.rest()
    assert robot.sees("something went wrong")
    assert "the cause" in caplog.text
    robot.click(Named("Home screen"))
    assert isinstance(robot.stage.top, Home)
    assert robot.find(("continue", 0))


@pytest.mark.parametrize(
    ("day", "words"),
    [(20, "today at 18:05"), (19, "yesterday at 18:05"), (16, "on Monday"), (2, "2 March 2026")],
)
def test_when_a_game_was_played(day, words):
    assert str(describe_moment(datetime(2026, 3, day, 18, 5), datetime(2026, 3, 20, 23))) == words


def test_townwright_counts_turns_wherever_the_others_count_rounds(robot):
    robot.open(staged_match("townwright", 2, moves=9))
    robot.shell.home()
    robot.rest()
    assert robot.sees("Townwright, turn ")
    for key in (("continue", 0), "play on", "log"):
        robot.click(key)
        robot.rest()
        assert robot.sees("Turn ") and not robot.sees("Round")


def test_a_saved_table_that_cannot_be_drawn_leaves_the_home_screen_working(robot, monkeypatch):
    robot.open(staged_match("boroughs", 2, moves=9))
    robot.shell.home()
    monkeypatch.setattr("game.scenes.sheets.recap.Recap.draw", lambda recap, canvas: 1 / 0)
    robot.wait(2)
    robot.click(("play", "townwright"))
    assert robot.find("start")
