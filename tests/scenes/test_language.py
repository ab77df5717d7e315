"""Choosing a language, and what must follow from it."""

import json
import random

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.shell import Shell
from game.table.seats import Seat
from game.table.storage.settings import SettingsFile
from game.ui import desktop
from game.ui.draw import cache as surfaces
from game.words import catalogue, languages
from game.words.languages import LANGUAGES
from game.words.message import Message, plain, spoken
from tools.robot import RecordingSpeaker, staged_match


def as_shown(robot):
    canvas = robot.stage.compose()
    pixels = pygame.image.tobytes(canvas.flatten(), "RGB")
    return (
        [plain(each.text) for each in canvas.labels],
        [spoken(c.name) for c in canvas.controls],
        hash(pixels),
    )


def test_the_first_screen_names_each_language_in_itself_and_the_choice_is_kept(robot, home):
    robot.click("language")
    assert all(robot.sees(each.name) for each in catalogue.installed())
    robot.click(("language", "de"))
    assert robot.sees("Einstellungen") and robot.sees("English")
    assert SettingsFile(home / "settings.json").values.language == "de"
    robot.click("system language")
    assert robot.sees("Settings")
    assert SettingsFile(home / "settings.json").values.language is None


@pytest.mark.parametrize("game", BOXES)
def test_a_change_in_mid_game_leaves_nothing_of_the_last_language(robot, game, no_thumbnails):
    robot.stop_painting()
    robot.services.settings.values.reduce_motion = True
    robot.shell.apply_settings()
    match = staged_match(game, 2, moves=14, names=["", "Bo"])
    robot.open(match)
    robot.rest()
    english = as_shown(robot)
    for key in ("menu", "settings", ("tab", "language"), ("language", "de"), "done"):
        robot.click(key)
        robot.rest()
    assert robot.sees(plain(Message("Back to the game"))) and not robot.sees("Back to the game")
    robot.key(pygame.K_ESCAPE)
    robot.send(pygame.Event(pygame.WINDOWLEAVE))
    robot.rest()
    changed = as_shown(robot)
    surfaces.clear()
    robot.open(match)
    robot.rest()
    assert english != changed == as_shown(robot)


def test_a_save_holds_no_language_and_opens_in_another(robot, home, no_thumbnails):
    robot.stop_painting()
    robot.use_language("de")
    stop = BOXES["townwright"].stops[0]
    match = stop.begin([Seat("", "orange")])
    robot.open(match)
    robot.stage.top.actions.commit(match.position.legal_moves()[0])
    german = plain(stop.town.name), plain(Message("Player {number}", number=1))
    assert robot.sees(german[1]) and german[1] != "Player 1"
    robot.send()
    assert german[1] in plain(robot.find("undo").tip)
    robot.shell.my_games()
    robot.send()
    assert all(map(robot.sees, german))
    stored = json.loads(robot.services.store.path_of(match.save).read_text("utf-8"))
    assert (stored["title"], stored["seats"][0]["name"]) == (str(stop.town.name), "Player 1")

    robot.use_language("en")
    assert robot.sees(str(stop.town.name)) and robot.sees("Player 1")
    robot.shell.home()
    robot.rest()
    robot.click(("continue", 0))
    assert robot.stage.scenes[0].match.save.steps[0] == match.save.steps[0]


@pytest.mark.parametrize("content", [None, b"", b"\xde\x12\x04\x95\0\0\0\0" + b"\xff" * 12])
def test_a_missing_or_damaged_catalogue_leaves_english(robot, content, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogue, "read", catalogue.read.__wrapped__)
    if content is not None:
        (folder := tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
        (folder / "citybox.mo").write_bytes(content)
    robot.use_language("de")
    robot.click("language")
    assert robot.sees("Settings") and not robot.sees("Polski")


def test_the_language_of_a_later_release_gives_way_to_the_systems(robot):
    robot.use_language("cy")
    assert robot.sees("Settings")


def test_the_systems_language_is_spoken_until_another_is_chosen(robot, home):
    worker, speaker = robot.services.worker, RecordingSpeaker()
    Shell(robot.app, home, worker, random.Random(), speaker, LANGUAGES["de"]).home()
    robot.send()
    assert robot.sees("Einstellungen")
    robot.click("language")
    robot.click(("language", "en"))
    assert robot.sees("Settings")


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "pl_PL"}, "pl"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "pl_PL", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "zh_CN.GB18030", "LC_ALL": ""}, "zh_Hans"),
        ({"LANG": "fr_FR@euro"}, "fr"),
        ({"LANG": "nl_NL.UTF-8"}, "en"),
        ({}, "pt_BR"),
    ],
)
def test_the_systems_language_is_found(environment, code, monkeypatch):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "pt"}])
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert languages.closest(desktop.preferred_locales()).code == code


def test_a_name_that_citybox_gave_is_in_the_language_wherever_seats_are_chosen(
    robot, no_thumbnails
):
    def names_the_first_player_in_english():
        controls = robot.stage.compose().controls
        heard = [spoken(text) for each in controls for text in (each.name, each.group) if text]
        return any("Player 1" in words for words in (*heard, *robot.words))

    robot.stop_painting()
    robot.services.settings.values.language = "de"
    robot.shell.apply_settings()
    robot.shell.set_up("townwright")
    robot.rest()
    assert not names_the_first_player_in_english()

    dailies = robot.services.dailies
    robot.open(dailies.deal("townwright", dailies.today()).begin(Seat("Player 1", "orange")))
    for key in ("menu", "seats"):
        robot.rest()
        robot.click(key)
    assert not names_the_first_player_in_english()

    robot.shell.daily()
    robot.send()
    assert not names_the_first_player_in_english()
