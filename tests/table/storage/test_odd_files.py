"""Whatever lies in the user folder, the games open, and nothing is lost or touched."""

import json
import os
import shutil
import tracemalloc

import pygame
import pytest

from game import cli
from game.table import save as saves
from game.table.storage import files, library, store
from game.table.storage.settings import SettingsFile
from game.table.storage.store import Opened, Store
from tools.robot import Robot, staged_match

posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")


def kept(home, game="boroughs", moves=4):
    match, keeper = staged_match(game, 2, moves=moves), Store(home / "saves")
    keeper.attend(match)
    return match, keeper, keeper.path_of(match.save)


def advance(match):
    match.play([match.position.legal_moves()[-1]])


def changed(**fields):
    return lambda odd, sound: odd.write_text(json.dumps(json.loads(sound.read_bytes()) | fields))


SEAT = {"name": "Ana", "colour": "sky"}
ODDITIES = {
    "year 9999": changed(updated="9999-12-31T23:59:59-01:00"),
    "year 1,": changed(created="0001-01-01T00:00:00+05:00"),
    "not 1000": changed(seats=[SEAT] * 1000),
    "title": changed(title="x" * 1_000_000),
    "name is over": changed(seats=[SEAT, SEAT | {"name": "y" * 1_000_000}]),
    "no game": changed(game="chess"),
    "a folder": lambda odd, sound: odd.mkdir(),
    "a pipe": lambda odd, sound: os.mkfifo(odd),
    "file that is gone": lambda odd, sound: odd.symlink_to("nowhere"),
    "link to a file": lambda odd, sound: odd.symlink_to(odd.name),
}


@posix
@pytest.mark.parametrize("cause", ODDITIES)
def test_an_odd_file_is_named_with_its_cause_and_the_other_games_open(home, cause, capsys):
    _, _, sound = kept(home)
    odd = sound.with_name("odd.citybox")
    ODDITIES[cause](odd, sound)
    before = odd.lstat()
    assert cli.main(["check", str(odd)]) == 1
    assert cause in capsys.readouterr().err

    robot = Robot(home)
    assert robot.sees("Continue")
    robot.shell.my_games()
    robot.rest()
    assert robot.sees("odd.citybox cannot be read")
    assert robot.sees(cause)
    robot.close()
    assert (odd.lstat().st_ino, odd.lstat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@posix
def test_pipes_in_place_of_the_settings_a_picture_and_a_map_block_nothing(home):
    match, _, path = kept(home)
    (home / "maps").mkdir()
    pipes = home / "settings.json", store.thumbnail_of(path), home / "maps" / "pipe.toml"
    for pipe in pipes:
        os.mkfifo(pipe)
    robot = Robot(home)
    assert robot.sees("It is a pipe")
    robot.shell.my_games()
    robot.rest()
    robot.open(match)
    robot.shell.apply_settings()
    robot.close()
    assert all(pipe.is_fifo() for pipe in pipes)


def test_hidden_files_are_ignored_and_half_written_ones_swept_up(home):
    _, keeper, path = kept(home)
    path.with_name("._a.citybox").write_bytes(b"\0\5\26\7")
    left = path.with_name(f"{path.name}.4242.tmp"), home / "settings.json.77.tmp"
    foreign = path.with_name("notes.tmp")
    for file in (*left, foreign):
        file.write_text("{")
    Robot(home).close()
    assert [game.path for game in keeper.listing()] == [path]
    assert [file.exists() for file in (*left, foreign)] == [False, False, True]
    assert (home / "maps").is_dir()


def moved_away(path, link):
    link.symlink_to(path.rename(path.parents[2] / "far.citybox"))


NAMINGS = {
    "renamed": lambda path, other: path.rename(other),
    "linked": lambda path, other: other.symlink_to(path),
    "linked from afar": moved_away,
}


@posix
@pytest.mark.parametrize("naming", NAMINGS)
def test_a_renamed_or_linked_save_stays_one_game(home, naming):
    _, _, path = kept(home)
    other = path.with_name("Sunday.citybox")
    NAMINGS[naming](path, other)
    for _ in range(3):
        keeper = Store(home / "saves")
        match = keeper.open(other).match
        keeper.attend(match)
        advance(match)
    assert [game.summary.steps for game in keeper.listing()] == [7]
    assert store.load(other).position == match.position
    assert other.is_symlink() == (naming != "renamed")


def test_a_copy_within_the_folder_is_a_game_of_its_own(home):
    match, keeper, path = kept(home)
    copy = keeper.open(path.parent / shutil.copy(path, path.with_name("copy.citybox"))).match
    keeper.attend(copy)
    advance(copy)
    match.undo()
    assert store.load(path).position == match.position
    assert sorted(game.summary.steps for game in keeper.listing()) == [3, 5]


def test_the_bin_overwrites_nothing(home):
    for _ in range(2):
        _, keeper, path = kept(home)
        keeper.delete(path.rename(path.with_name("game.citybox")))
    assert len(library.listing(keeper.bin)) == 2


def test_games_are_offered_by_when_they_were_played_not_copied(home):
    paths = [kept(home, moves=moves)[2] for moves in (2, 3, 4)]
    for age, path in enumerate(paths):
        os.utime(path, (1e9 - age, 1e9 - age))
    offers = Store(home / "saves").latest()
    assert [len(each.match.history) for each in offers if isinstance(each, Opened)] == [4, 3, 2]


def test_every_game_of_the_sitting_is_written_again_when_the_folder_vanishes(robot, home):
    matches = [staged_match("boroughs", 2, moves=moves) for moves in (3, 4)]
    for match in matches:
        robot.open(match)
    shutil.rmtree(home)
    robot.send(pygame.Event(pygame.QUIT))
    assert not robot.stage.scenes
    found = [each.match.position for each in Store(home / "saves").latest()]
    assert found == [match.position for match in reversed(matches)]


def test_while_saving_fails_the_list_shows_the_game_as_it_stands(home, monkeypatch):
    match, keeper, _ = kept(home)

    def full(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_whole", full)
    advance(match)
    assert [game.summary.steps for game in keeper.listing()] == [5]


def test_a_list_of_games_keeps_none_of_their_text(home):
    _, keeper, path = kept(home, "powerlines", moves=60)
    for number in range(100):
        shutil.copy(path, path.with_name(f"{number}.citybox"))
    tracemalloc.start()
    listed = keeper.listing()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(listed) == 101
    assert held / len(listed) < 2500 < path.stat().st_size


def test_two_windows_keep_each_others_settings(home):
    path = home / "settings.json"
    one, other = SettingsFile(path), SettingsFile(path)
    one.values.volume = 0.2
    one.values.tips_seen.add("first")
    one.write()
    other.values.reduce_motion = True
    other.values.tips_seen.add("second")
    for _ in range(2):
        other.write()
    both = SettingsFile(path).values
    assert (both.volume, both.reduce_motion, both.tips_seen) == (0.2, True, {"first", "second"})


@pytest.mark.parametrize("content", ["<map/>", "name: Shires", "Garth Holm 3"])
def test_a_map_in_another_format_is_told_that_maps_are_toml(tmp_path, content):
    (path := tmp_path / "map.txt").write_text(content)
    with pytest.raises(saves.SaveError, match="a map is written in TOML"):
        store.load(path)


@posix
@pytest.mark.parametrize("original", [None, "/own"])
def test_a_frozen_app_opens_folders_with_the_systems_libraries(tmp_path, monkeypatch, original):
    started = []
    monkeypatch.setattr(files.subprocess, "Popen", lambda command, **how: started.append(how))
    monkeypatch.setattr(files.sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    files.show_folder(tmp_path / "new")
    assert started[0]["env"].get("LD_LIBRARY_PATH") == original
    assert (tmp_path / "new").is_dir()
