import json
import shutil
from pathlib import Path

import pytest

from game.table.save import SaveError
from game.table.storage import files, store
from game.table.storage.store import Store, Unopenable
from tools.robot import staged_match


def advance(match):
    match.play([match.position.legal_moves()[-1]])


@pytest.fixture
def saved(home):
    """A match of five steps that is being saved, and its file."""
    match, saves = staged_match("boroughs", 2, moves=4), Store(home)
    saves.attend(match)
    advance(match)
    return match, saves.path_of(match.save)


def test_every_step_and_undo_is_on_disk_at_once(saved):
    match, path = saved
    assert store.load(path).position == match.position
    match.undo()
    assert store.load(path).position == match.position


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "id"', b"\xff\xfe\0"])
def test_a_damaged_save_falls_back_to_the_previous_copy_and_is_kept(saved, home, damage):
    match, path = saved
    path.write_bytes(damage)
    saves = Store(home)
    (opened,) = saves.latest()
    assert opened.recovered
    assert opened.match.position == match.history[-1].before
    assert path.read_bytes() == damage
    saves.attend(opened.match)
    assert [kept.read_bytes() for kept in home.glob("*.damaged-*")] == [damage]
    assert not Store(home).open(path).recovered


def test_a_save_with_no_good_copy_is_reported_and_left_alone(saved, home):
    for file in home.iterdir():
        file.write_bytes(b"oops")
    (found,) = Store(home).latest()
    assert isinstance(found, Unopenable)
    assert "damaged" in str(found.cause)
    assert [file.read_bytes() for file in home.iterdir()] == [b"oops"] * 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer version"),
        ({"edition": 3}, "newer version"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"id": "../../elsewhere"}, r"\$.id"),
        ({"seats": []}, "not 0"),
        ({"steps": [{"by": "person", "moves": ["buy 7 1,0"]}]}, "step 1 cannot be played"),
        ({"undone": [{"by": "person", "moves": ["fly"]}]}, "step 6 cannot be played"),
        ({"result": {"scores": [1, 2], "winners": [1]}}, "recorded result"),
        ({"seat_changes": [{"step": 1, "seat": 5, "level": None}]}, "seat 5"),
    ],
)
def test_a_bad_save_names_its_cause(saved, change, cause):
    _, path = saved
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(SaveError, match=cause):
        store.load(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * 4_000_001, "over 4 MB"),
        (b'{"x":' + b"[" * 100_000, "nested"),
        (b"[]", "not a Citybox"),
    ],
    ids=["huge", "deep", "other"],
)
def test_a_file_that_is_no_save_names_its_cause(tmp_path, content, cause):
    (tmp_path / "x").write_bytes(content)
    with pytest.raises(SaveError, match=cause):
        store.load(tmp_path / "x")


def test_a_newer_save_is_not_replaced_by_its_previous_copy(saved, home):
    _, path = saved
    path.write_text('{"format": 3}')
    with pytest.raises(SaveError, match="newer version"):
        Store(home).open(path)


def test_a_save_from_elsewhere_is_copied_in(saved, home, tmp_path):
    _, path = saved
    outside = Path(shutil.copy(path, tmp_path))
    content, saves = outside.read_bytes(), Store(home)
    copy = saves.open(outside).match
    saves.attend(copy)
    advance(copy)
    assert outside.read_bytes() == path.read_bytes() == content
    assert len(list(home.glob("*.citybox"))) == 2


def test_two_copies_of_the_program_each_keep_their_own_line(saved, home):
    first, path = saved
    other = Store(home)
    second = other.open(path).match
    other.attend(second)
    advance(first)
    second.undo()
    positions = [each.match.position for each in Store(home).latest()]
    assert len(positions) == 2
    assert first.position in positions
    assert second.position in positions


def test_play_goes_on_while_the_disk_is_full_and_saving_resumes(home, monkeypatch):
    match, saves = staged_match("boroughs", 2, moves=4), Store(home)
    saves.attend(match)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        advance(match)
    assert str(saves.trouble) == "No space left on device"
    assert len(store.load(saves.path_of(match.save)).history) == 4
    advance(match)
    assert saves.trouble is None
    assert store.load(saves.path_of(match.save)).position == match.position
    assert not list(home.glob("*.tmp"))


def test_renaming_fails_only_if_that_game_cannot_be_written(saved, home, monkeypatch):
    _, path = saved
    saves, other = Store(home), staged_match("boroughs", 2, moves=2)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        saves.attend(other)
        with pytest.raises(SaveError, match="No space left"):
            saves.rename(path, "Saturday")
    saves.rename(path, "Sunday")
    assert store.load(path).save.title == "Sunday"
    assert str(saves.trouble) == "No space left on device"
