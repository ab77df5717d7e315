"""`citybox self-test` passes on a sound copy, and names the cause on each kind of broken one."""

import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game import cli
from game.rules import registry
from game.rules.powerlines import map_file
from game.scenes import self_test
from game.scenes.boards.registry import BOXES
from game.table import bot_worker
from game.table.storage import files
from game.table.storage.store import Store
from game.ui.draw import assets
from game.ui.text import fonts
from game.words import catalogue


@pytest.fixture
def one_game(monkeypatch):
    monkeypatch.setattr(self_test, "BOXES", {"boroughs": BOXES["boroughs"]})
    monkeypatch.setattr(self_test, "_STEPS_EACH", 1)


def failure(capsys):
    assert cli.main(["self-test"]) == 1
    out, err = capsys.readouterr()
    assert "works" not in out
    assert not multiprocessing.active_children()
    return err


def citybox_in(folder, *words, **environment):
    command = [sys.executable, "-m", "game", *words]
    environment = os.environ | environment
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )


def copy_without(folder, pattern):
    """A copy of Citybox, laid out as a wheel installs it, from which some files are missing."""
    ignore = shutil.ignore_patterns(pattern)
    package = shutil.copytree(Path(game.__file__).parent, folder / "game", ignore=ignore)
    for source in (assets.FONTS, assets.SOUNDS, assets.SPRITES, assets.RULEBOOKS):
        target = package / "_assets" / source.relative_to(assets.FONTS.parent)
        shutil.copytree(source, target, ignore=ignore)
    return folder


def test_every_game_is_played_without_a_screen_and_nothing_is_left_behind(home, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    result = citybox_in(
        Path(game.__file__).parent.parent,
        "self-test",
        SDL_VIDEODRIVER="no-such-driver",
        SDL_AUDIODRIVER="no-such-driver",
        TMPDIR=str(temporary),
    )
    assert (result.returncode, result.stderr) == (0, "")
    lines = result.stdout.splitlines()
    _, readers, languages, faces, music, speech, maps, *played, editor, verdict = lines
    assert faces == f"Fonts: {len(list(assets.FONTS.glob('*.[ot]tf')))} read and drawn"
    assert maps == "Maps: 7 read, and a game started on each"
    assert speech.startswith("Speech: ")
    assert editor.startswith("Map editor: a PNG and a JPEG traced")
    assert readers.endswith("nodes made with AccessKit")
    assert languages == "Languages: 9 read and drawn"
    assert music == "Music: 5 pieces found, but no audio device"
    assert [line.split(":")[0] for line in played] == [
        str(registry.rule_set(g).title) for g in BOXES
    ]
    assert all(line.endswith("Expert moves") for line in played)
    assert verdict == f"Citybox {game.__version__} works."
    assert not home.exists()
    assert not list(temporary.iterdir())


@pytest.mark.sample(missing=["tiles.toml", "app.svg", "DroidSansFallback.ttf"])
@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        ("tiles.toml", "tiles.toml"),
        ("lesson.toml", "lesson.toml"),
        ("app.svg", "app.svg"),
        ("expert.json.gz", "expert.json.gz"),
        ("DroidSansFallback.ttf", "DroidSansFallback.ttf"),
        ("NotoSansCJKsc-Bold.otf", "NotoSansCJKsc-Bold.otf"),
        ("*.md", f"{next(iter(BOXES))}.md"),
    ],
)
def test_a_missing_file_is_named(tmp_path, missing, cause):
    result = citybox_in(copy_without(tmp_path, missing), "self-test")
    assert result.returncode == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("missing", ["lesson.toml", "app.svg"])
def test_a_player_who_starts_a_damaged_copy_is_told_what_to_do(tmp_path, missing):
    result = citybox_in(copy_without(tmp_path, missing))
    assert result.returncode == 1
    assert result.stderr.startswith("Citybox is damaged, and needs installing again.")
    assert missing in result.stderr


@pytest.mark.parametrize("content", [None, b"no music"])
def test_music_that_is_missing_or_damaged_is_named(content, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(assets, "SOUNDS", tmp_path)
    if content:
        (tmp_path / "home.ogg").write_bytes(content)
    assert "while loading home.ogg" in failure(capsys)


def test_a_missing_catalogue_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    catalogue.read.cache_clear()
    assert "while reading the language de: FileNotFoundError" in failure(capsys)


def test_a_font_that_only_a_name_would_need_is_missed(tmp_path, monkeypatch, capsys):
    shutil.copytree(assets.FONTS, tmp_path / "fonts", ignore=shutil.ignore_patterns("*Thai*"))
    monkeypatch.setattr(assets, "FONTS", tmp_path / "fonts")
    fonts.font.cache_clear()
    assert "with the font NotoSansThai-Regular: FileNotFoundError" in failure(capsys)


def test_a_built_in_map_that_is_damaged_is_named(monkeypatch, capsys):
    sound = map_file.built_in
    monkeypatch.setattr(
        map_file, "built_in", lambda name: map_file.decode({}) if name == "japan" else sound(name)
    )
    assert "built-in maps: ValueError: the map japan cannot be played" in failure(capsys)


def test_a_worker_that_dies_is_not_covered_for(one_game, monkeypatch, capsys):
    # Any function that another process can import, and that returns without answering.
    monkeypatch.setattr(bot_worker, "serve", id)
    assert "while playing Boroughs: RuntimeError: the computer player's process" in failure(capsys)


def test_a_worker_that_never_answers_is_given_up_on(one_game, monkeypatch, capsys):
    monkeypatch.setattr(bot_worker.BotWorker, "work", lambda self: None)
    monkeypatch.setattr(self_test, "_PATIENCE_S", 0.2)
    assert "while playing Boroughs: TimeoutError" in failure(capsys)


def test_a_disk_that_refuses_is_reported(one_game, monkeypatch, capsys):
    def refuse(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_whole", refuse)
    assert "saving and reloading Boroughs: OSError: No space left" in failure(capsys)


def test_a_save_that_falls_behind_is_noticed(one_game, monkeypatch, capsys):
    monkeypatch.setattr(Store, "attend", lambda self, match: self.write(match.save))
    assert "not the one that was saved" in failure(capsys)


def test_a_speech_library_that_is_there_must_load(monkeypatch, capsys):
    pytest.importorskip("prism")
    monkeypatch.setattr("prism.Context", None)
    assert "while loading the speech library" in failure(capsys)
