"""A draft comes back as it was left, whatever has happened to the program or the disk."""

import dataclasses
import errno
import json
import shutil
import threading
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from game.scenes.map_editor import tracing
from game.scenes.map_editor.shelf_stock import Stock
from game.table.storage import files
from game.table.storage.own_files import OwnFiles

FIXTURE = Path(__file__).parents[2] / "fixtures" / "drafts-2"


@pytest.fixture
def own(home):
    own = OwnFiles(home)
    yield own
    own.scribe.retry()


def named(draft, name):
    draft.change(replace(draft.sheet, name=name))
    return draft


def drafts_in(home):
    stock = Stock(OwnFiles(home))
    return [stock.open(item) for item in stock.items() if item.kept]


def test_undo_and_redo_are_kept_and_several_drafts_stay_apart(own, home):
    stock = Stock(own)
    untouched, first, second = stock.blank(), named(stock.blank(), "One"), stock.blank()
    named(named(named(second, "Two"), "Three"), "Three").undo()
    assert (untouched.can_undo, second.can_undo, second.can_redo) == (False, True, True)
    own.scribe.retry()
    assert {each.id: each.sheet.name for each in drafts_in(home)} == {
        first.id: "One",
        second.id: "Two",
    }
    second.redo()
    assert second.sheet.name == "Three"
    second.undo()
    assert not named(second, "Four").can_redo


def test_a_change_does_not_wait_for_the_disk(own, home, monkeypatch):
    ready, write = threading.Event(), files.write_whole
    monkeypatch.setattr(files, "write_whole", lambda *args: ready.wait(10) and write(*args))
    named(named(Stock(own).blank(), "Slow"), "Slower")
    assert not own.drafts.exists()
    ready.set()
    own.scribe.retry()
    assert [each.sheet.name for each in drafts_in(home)] == ["Slower"]


def test_a_draft_that_the_disk_refuses_waits_and_quitting_asks(robot, home, monkeypatch):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    stock = Stock(robot.services.own_files)
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_whole", full)
        named(stock.blank(), "Waiting")
        assert stock.items()[0].name == "Waiting"
        robot.click("quit")
        assert robot.sees("No space left on device")
    robot.wait(3.5)
    assert [each.sheet.name for each in drafts_in(home)] == ["Waiting"]


def test_the_picture_comes_back_though_its_file_has_gone(own, home, tmp_path):
    Image.new("RGB", (60, 40), "blue").save(path := tmp_path / "scan.png")
    draft = Stock(own).blank()
    draft.retrace(tracing.trace(path, draft.sheet))
    moved = draft.tracing.rect.move(7, 9)
    draft.retrace(dataclasses.replace(draft.tracing, rect=moved, opacity=0.25))
    path.unlink()
    own.scribe.retry()
    (again,) = drafts_in(home)
    assert (again.tracing.rect, again.tracing.opacity) == (moved, 0.25)
    assert again.tracing.surface.get_at((5, 5)).b > 250


def test_a_picture_that_is_taken_away_leaves_no_file_and_another_can_follow(own, home, tmp_path):
    Image.new("RGB", (60, 40), "blue").save(path := tmp_path / "scan.png")
    draft = Stock(own).blank()
    draft.retrace(tracing.trace(path, draft.sheet))
    draft.retrace(None)
    own.scribe.retry()
    assert not list(own.drafts.glob("*.picture"))
    assert [each.tracing for each in drafts_in(home)] == [None]
    draft.retrace(tracing.trace(path, draft.sheet))
    own.scribe.retry()
    assert drafts_in(home)[0].tracing.surface.size == (60, 40)


def test_a_draft_of_format_2_opens_whole(home):
    shutil.copytree(FIXTURE, home / "drafts")
    (draft,) = drafts_in(home)
    stored = json.loads(next(FIXTURE.glob("*.json")).read_bytes())
    assert json.loads(draft.sheet.as_json) == stored["map"]
    assert (list(draft.tracing.rect), draft.tracing.opacity) == ([0, 0, 900, 600], 0.5)
    assert draft.problems


def test_a_damaged_draft_is_set_aside_and_its_spare_takes_its_place(robot, home):
    own = robot.services.own_files
    draft = named(Stock(own).blank(), "Precious")
    own.scribe.retry()
    (path := own.drafts / f"{draft.id}.json").write_text("{torn")
    robot.click("maps")
    robot.send()
    assert robot.sees("A draft cannot be read")
    robot.click(("answer", 0))
    robot.rest()
    assert robot.sees("Precious")
    assert path.with_suffix(".json.damaged-1").read_text() == "{torn"


def test_a_draft_from_a_newer_version_is_left_alone(own):
    own.drafts.mkdir(parents=True)
    (path := own.drafts / f"{'a' * 32}.json").write_text('{"format": 99}')
    drafts = Stock(own).drafts
    assert drafts.all() == {}
    assert "newer version" in str(drafts.new_complaints()[0].cause)
    assert list(own.drafts.iterdir()) == [path]
