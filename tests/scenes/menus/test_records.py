"""Records and the filters of My games, by mouse and by keyboard."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.table.looks import Look
from game.table.seats import Seat
from game.table.storage import store
from game.words.message import spoken
from tests.scenes.looks import assert_legible, assert_tidy
from tests.table.records.games import ANA, BO, computer, new_match, record

OLD_SAVE = Path(__file__).parents[2] / "fixtures" / "format-1" / "boroughs-finished.citybox"


def keep(robot, *records):
    for each in records:
        robot.services.logbook.cabinet.add(each.key, each)


def said(robot, key):
    return spoken(robot.find(key).name)


def go(robot, *keys):
    for key in keys:
        robot.rest()
        robot.click(key)


def tab_to(robot, key):
    for _ in range(60):
        robot.key(pygame.K_TAB)
        if robot.stage.input.focused.key == key:
            robot.key(pygame.K_RETURN)
            robot.rest()
            return
    raise AssertionError(f"Tab never reaches {key}")


@pytest.fixture
def played(robot):
    keep(
        robot,
        record([BO, ANA], [20, 10], variant={"fair_start": True}),
        record([ANA, computer("easy")], [40, 30]),
        record([ANA, computer("hard")], [60, 30], hands=[2, 0], feats=[["townwright/score"], []]),
    )


def test_a_persons_pages(robot, played):
    go(robot, "records")
    assert said(robot, ("figure", "townwright", "Plays")) == "Plays: 3"
    assert said(robot, ("figure", "townwright", "Wins")) == "Wins: 2"
    assert robot.sees("Has beaten Easy unaided") and robot.sees("3 of 33 earned")
    go(robot, ("card", "townwright"))
    assert "with help" in said(robot, ("variant", 0))
    assert "2 games, average 50, best unaided 40" in said(robot, ("variant", 0))
    assert said(robot, ("point", 0)).endswith("won with 40")
    assert said(robot, ("rival", "computer cog")) == "Against Cog: 2 ahead, 0 level, 0 behind."
    go(robot, ("variant", 1))
    assert said(robot, ("variant", 1)).startswith("2 players, Fair start: On: best 10")
    assert said(robot, ("point", 0)).endswith("scored 10") and not robot.find(("point", 1))
    go(robot, ("tab", "badges"))
    assert "Earned on" in said(robot, ("badge", "beat-easy"))
    assert "Still to be earned" in said(robot, ("badge", "beat-hard"))


def test_records_by_keyboard(robot, played):
    go(robot, "records")
    tab_to(robot, ("person", "guest bo"))
    tab_to(robot, ("tab", "townwright"))
    assert said(robot, "plays") == "Plays: 1"
    tab_to(robot, ("tab", "badges"))
    for _ in range(8):
        robot.key(pygame.K_PAGEDOWN)
    assert robot.sees("Seen from Space")
    tab_to(robot, ("tab", "boroughs"))
    tab_to(robot, "play")
    assert type(robot.stage.top).__name__ == "SetUp"


def test_a_long_career_holds_its_layout_in_the_least_room(robot):
    others = [Seat(f"Grandpa Wolfeschleg{n}", "red") for n in range(9)]
    variant = {"map": "The Isles of Wolfeschlegelsteinhausen", "published": True, "short": True}
    keep(robot, record([ANA, BO], [-12, 3], game="powerlines", variant=variant))
    for n in range(30):
        seats = [ANA, others[n % 9], computer("medium")]
        keep(robot, record(seats, [150 + n, 160, 9], game="boroughs", used_undo=n % 2 == 1))
    robot.app.text_scale = 1.5
    go(robot, "records")
    for tab in ("overview", "boroughs", "powerlines", "townwright", "badges"):
        go(robot, ("tab", tab))
        for _ in range(3):
            assert_tidy(robot)
            assert_legible(robot)
            robot.key(pygame.K_PAGEDOWN)


def test_deleting_an_old_save_keeps_its_record(robot, home, monkeypatch):
    (home / "saves").mkdir(parents=True)
    shutil.copy(OLD_SAVE, home / "saves")
    monkeypatch.setattr(robot.services.logbook, "work", lambda: None)
    go(robot, "my games", ("delete", 0), "home", "records")
    assert said(robot, ("figure", "boroughs", "Plays")) == "Plays: 1"
    (kept,) = robot.services.logbook.cabinet.all().values()
    assert kept.ranks == store.load(OLD_SAVE).position.ranks()


def test_an_edited_record_shows_only_clean_text(robot):
    odd = Seat("\0{name}\n" + "x" * 50_000, "red")
    keep(robot, record([odd, BO], [-1_000_000, 1_000_000], variant={"?": "\0" * 9}, feats=[["?"]]))
    go(robot, "records", ("tab", "townwright"))
    assert robot.sees("{name} x") and robot.sees("Head to head")


def test_a_damaged_record_is_told_of(robot, home, played):
    min((home / "records").glob("*.json")).write_text("?")
    go(robot, "records")
    assert robot.sees("record cannot be read") and robot.sees("nothing is lost")


def test_my_games_are_filtered_and_show_present_names(robot):
    for game, name in (("townwright", "Cy"), ("boroughs", "Cy"), ("boroughs", "Di")):
        match = new_match(game)
        match.reseat(lambda seat, name=name: Seat(name, "red") if seat == BO else seat)
        robot.services.store.write(match.save)
    cy = robot.services.family.add("Cy", Look(), "pink")
    robot.services.family.change(cy.id, name="Grandpa")

    def names():
        return [line for line in robot.words if line.startswith("Ana and")]

    go(robot, "my games", ("game", "boroughs"))
    assert names() == ["Ana and Di", "Ana and Grandpa"]
    tab_to(robot, "whose")
    tab_to(robot, ("person", cy.id))
    assert names() == ["Ana and Grandpa"]
    go(robot, ("delete", 0))
    assert robot.sees("No saved game fits")
    assert_tidy(robot)
    go(robot, "all")
    assert names() == ["Ana and Di", "Ana and Grandpa"] and robot.sees("Townwright")
    go(robot, "home")
    assert robot.sees("Ana and Grandpa")


@pytest.mark.parametrize(("games", "hand", "shown"), [(2, 0, False), (3, 1, False), (3, 0, True)])
def test_a_rating_waits_for_a_few_games_without_help(robot, games, hand, shown):
    keep(robot, *(record([ANA, computer("easy")], [9, 30], hands=[hand, 0]) for _ in range(games)))
    go(robot, "records")
    assert bool(robot.find(("figure", "townwright", "Rating"))) == shown
    go(robot, ("card", "townwright"))
    assert robot.sees("Keep building") != shown
    assert_tidy(robot)
