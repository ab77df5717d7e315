"""Naming a town, and saving its picture."""

import json

import pygame
import pytest

from game.table import save as saves
from game.table.match import Match
from game.table.review import Analysis
from game.table.storage import files, library, store
from tests.scenes.looks import assert_tidy, late_match
from tests.scenes.results.finished import at_the_podium
from tools.robot import Named


@pytest.fixture
def match(robot, no_thumbnails):
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    return at_the_podium(robot)


def name_town(robot, seat, typed):
    robot.click(("town", seat))
    robot.rest()
    robot.type(typed)
    robot.key(pygame.K_RETURN)
    robot.rest()


def save_postcard(robot):
    robot.click("save")
    robot.rest()


@pytest.mark.parametrize("key", ["again", "same"])
def test_a_name_is_text_that_stays_with_its_own_game(robot, match, key):
    name_town(robot, 1, "  ../{name}\t<b>Wolfeschlegelsteinhausen")
    assert robot.sees("../{name} <b>")
    assert_tidy(robot)
    reopened = store.load(robot.services.store.path_of(match.save))
    assert reopened.town_names == ["", "../{name} <b>Wolfeschl", "", ""]
    robot.click(key)
    assert robot.stage.top.match.town_names == [""] * 4


def test_naming_from_my_games_changes_nothing_but_the_name(robot, match, monkeypatch):
    folder, path = robot.services.store.folder, robot.services.store.path_of(match.save)
    before, records = json.loads(path.read_bytes()), robot.services.logbook.careers.records
    monkeypatch.setattr(Analysis, "work", lambda self: False)  # The coach takes long.
    robot.shell.my_games()
    robot.rest()
    for key in (("open", 0), "secondary", "close"):
        robot.click(key)
        robot.wait(0.5)
    name_town(robot, 0, "Appleby")
    assert robot.sees("Appleby")
    assert json.loads(path.read_bytes()) == before | {"town_names": ["Appleby", "", "", ""]}
    assert [each.path for each in library.listing(folder)] == [path]
    assert robot.services.logbook.careers.records == records


def test_names_in_an_edited_save_are_cleaned_or_refused():
    def opened(names):
        stored = json.loads(saves.encode(late_match("townwright", 1).save))
        return Match(saves.decode(json.dumps(stored | {"town_names": names}).encode()))

    assert opened(["a\0\nb", "c" * 200]).town_names == ["a b", "c" * 24, "", ""]
    for names in (["c" * 201], [""] * 7, [3]):
        with pytest.raises(saves.SaveError, match="town_names"):
            opened(names)


def test_a_postcard_is_the_same_in_any_window_and_overwrites_nothing(
    robot, match, home, monkeypatch
):
    shown = []
    monkeypatch.setattr(files, "show_folder", shown.append)
    robot.click("postcard")
    robot.rest()
    robot.click(("sender", 2))
    robot.click("name")
    robot.type("../up")
    save_postcard(robot)
    assert robot.sees("Saved in your Pictures folder") and robot.find("preview")
    robot.click(Named("Show the folder"))
    robot.resize(900, 500)
    robot.rest()
    save_postcard(robot)

    stem = f"citybox-townwright-{match.save.updated.astimezone():%Y-%m-%d}"
    second, first = sorted((home / "Pictures").iterdir())
    assert (first.name, second.name, shown) == (f"{stem}.png", f"{stem}-2.png", [first.parent])
    assert first.read_bytes() == second.read_bytes()
    assert pygame.image.load(first).size == (1800, 1200)
    assert match.town_names[2] == "../up"


def test_a_postcard_that_cannot_be_written_says_why(robot, match, home, monkeypatch):
    monkeypatch.setattr("game.scenes.results.postcard.as_png", lambda outcome, seat: b"picture")
    (home / "Pictures").write_text("not a folder")
    robot.click("postcard")
    robot.rest()
    save_postcard(robot)
    assert robot.sees("The postcard is not saved") and robot.sees("Citybox cannot write in")
    assert (home / "Pictures").read_text() == "not a folder"
