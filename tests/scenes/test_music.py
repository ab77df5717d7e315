"""The music follows the screen, and obeys the settings."""

import json
import shutil

import pygame
import pytest
from pygame import mixer

from game.scenes.sheets.settings import SettingsSheet
from game.table.storage.settings import SettingsFile
from game.ui.audio.music import Music
from game.ui.audio.sound import Sounds
from game.ui.draw import assets
from tools.robot import staged_match


@pytest.fixture
def loaded(monkeypatch):
    """The pieces that the mixer is given, in order."""
    pieces, load = [], mixer.music.load
    monkeypatch.setattr(mixer.music, "load", lambda file: (pieces.append(file.stem), load(file)))
    return pieces


@pytest.fixture
def music():
    music = Music(Sounds())
    music.wanted = "home"
    return music


def run(music, seconds, awake=True):
    for _ in range(round(seconds * 10)):
        music.update(0.1, awake)


def listen(robot):
    robot.stop_painting()
    robot.wait(4, dt=2)
    return robot.shell.music.playing


def test_the_piece_follows_the_screen_and_starts_only_when_it_changes(loaded, robot, no_thumbnails):
    shell, match = robot.shell, staged_match("skygardens", 2, moves=2)
    assert loaded == []  # The first picture is up.
    for go, piece in [
        (shell.my_games, "home"),
        (shell.records, "home"),
        (lambda: shell.set_up("skygardens"), "skygardens"),
        (lambda: shell.play(match), "skygardens"),
        (lambda: shell.review(match), "skygardens"),
        (lambda: shell.learn("townwright"), "townwright"),
        (shell.home, "home"),
    ]:
        go()
        robot.key(pygame.K_LSHIFT)
        assert listen(robot) == piece
    assert loaded == ["home", "skygardens", "townwright", "home"]


def test_a_piece_fades_out_before_the_next_fades_in(music):
    run(music, 4)
    music.wanted, heard = "boroughs", {"home": [], "boroughs": [], None: []}
    for _ in range(40):
        run(music, 0.1)
        heard[music.playing].append(mixer.music.get_volume())
    falling, rising = heard["home"], heard["boroughs"]
    assert falling == sorted(falling, reverse=True) and falling[0] > 0.5 and falling[-1] < 0.05
    assert rising == sorted(rising) and rising[0] < 0.05 and rising[-1] == 1


def test_a_glance_at_another_screen_and_a_sleep_do_not_restart_the_piece(music, loaded):
    run(music, 4)
    music.wanted = "boroughs"
    run(music, 0.5)
    music.wanted = "home"
    run(music, 2, awake=False)
    assert not mixer.music.get_busy()
    run(music, 3)
    assert (mixer.music.get_busy(), mixer.music.get_volume(), loaded) == (True, 1, ["home"])


def test_it_pauses_while_the_window_is_in_the_background(robot):
    assert listen(robot)
    robot.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert not listen(robot) and not mixer.music.get_busy()
    robot.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert listen(robot) and mixer.music.get_busy()


def test_the_music_is_touched_only_while_no_effect_can_end(music, monkeypatch):
    """Otherwise the window's thread and the mixer's can wait for each other for ever."""
    held, calls = [False], []
    monkeypatch.setattr(mixer, "pause", lambda: held.append(True))
    monkeypatch.setattr(mixer, "unpause", lambda: held.append(False))
    for name in ("set_volume", "pause", "unpause"):
        monkeypatch.setattr(mixer.music, name, lambda *_, name=name: calls.append((name, held[-1])))
    run(music, 4)
    run(music, 2, awake=False)
    assert set(calls) == {("set_volume", True), ("pause", True), ("unpause", True)}
    assert not held[-1]


def test_the_volumes_are_separate_and_mute_silences_both(robot, home):
    robot.stage.push(SettingsSheet(robot.services))
    listen(robot)
    robot.click(("music_volume", 0.35))
    robot.click(("volume", 0.0))
    assert mixer.music.get_volume() == pytest.approx(0.35, abs=0.01)
    robot.click(("music_volume", 0.0))
    robot.click(("volume", 1.0))
    assert mixer.get_busy()
    assert not listen(robot) and not mixer.music.get_busy()

    robot.click(("music_volume", 0.7))
    assert listen(robot)
    robot.services.settings.values.muted = True
    robot.services.go.apply_settings()
    mixer.stop()
    robot.stage.sounds.play("fanfare")
    robot.wait(0.2)
    assert not mixer.get_busy() and not mixer.music.get_busy()
    stored = SettingsFile(home / "settings.json").values
    assert (stored.muted, stored.music_volume, stored.volume) == (True, 0.7, 1.0)

    robot.move_to("done")
    assert robot.sees("All sound is muted")
    robot.click(("music_volume", 0.35))
    assert listen(robot) and not robot.sees("All sound is muted")


def test_music_that_is_off_is_never_opened(music, loaded):
    music.volume = 0
    run(music, 4)
    assert loaded == []


def test_without_a_device_it_looks_once_and_stays_silent(music, monkeypatch):
    tries = []

    def missing(**how):
        tries.append(how)
        raise pygame.error("no device")

    monkeypatch.setattr(mixer, "init", missing)
    run(music, 4)
    assert (music.playing, len(tries)) == (None, 1)


def test_a_damaged_piece_is_tried_once_and_spoils_no_other(music, loaded, tmp_path, monkeypatch):
    shutil.copy(assets.SOUNDS / "home.ogg", tmp_path)
    (tmp_path / "boroughs.ogg").write_text("no music")
    monkeypatch.setattr(assets, "SOUNDS", tmp_path)
    for piece, heard in [("home",) * 2, ("boroughs", None), ("powerlines", None), ("home",) * 2]:
        music.wanted = piece
        run(music, 4)
        assert (music.playing, mixer.music.get_busy()) == (heard, bool(heard))
    assert loaded == ["home", "boroughs", "powerlines", "home"]


@pytest.mark.parametrize("volume", [0, 0.35])
def test_settings_with_one_volume_give_it_to_the_music_too(volume, tmp_path):
    (path := tmp_path / "settings.json").write_text(json.dumps({"format": 1, "volume": volume}))
    settings = SettingsFile(path)
    assert (settings.values.music_volume, settings.values.muted) == (volume, False)
    settings.values.volume = 1.0
    settings.write()
    assert SettingsFile(path).values.music_volume == volume
