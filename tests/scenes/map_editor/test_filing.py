"""The ways into the editor and out of it: the Maps page, set-up, saving, and dropped files."""

import json
import random
import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from game.rules.powerlines import map_file
from game.scenes.map_editor.scene import MapEditor
from game.scenes.map_editor.shelf import Shelf
from game.table import lineup
from game.table.seats import Seat
from game.table.storage import files
from tests.scenes.looks import assert_legible, assert_tidy
from tools.robot import Named

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1" / "two-rivers.toml"
RIVERS = map_file.load(FIXTURE)


@pytest.fixture(autouse=True)
def quickly(robot, monkeypatch, no_thumbnails):
    robot.stop_painting()
    monkeypatch.setattr(map_file, "BUILT_IN", map_file.BUILT_IN[:1])


@pytest.fixture
def own(robot, home):
    """A typed map among the player's, with the Maps page open."""
    path = Path(shutil.copy(FIXTURE, home / "maps"))
    robot.click("maps")
    return path


@pytest.fixture
def scan(tmp_path):
    Image.new("RGB", (60, 40), "blue").save(path := tmp_path / "scan.PNG")
    return path


def edit(robot, **changes):
    draft = robot.stage.top.draft
    robot.stage.top.bench.change(replace(draft.sheet, **changes))
    robot.send()
    return draft.sheet


def save(robot):
    """Return what the player is told."""
    robot.click("save")
    told = " ".join(robot.words)
    robot.click(Named("OK"))
    return told


def drop(robot, path):
    robot.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def maps_in(home):
    return {map_file.load(path).name: path for path in (home / "maps").glob("*.toml")}


def test_a_built_in_map_is_copied_and_its_typed_name_never_becomes_a_path(robot, home):
    robot.click("maps")
    robot.click(("edit", "merrow-isle"))
    assert robot.stage.top.draft.sheet.name == "Merrow Isle 2"
    for name in ("../../evil", "CON"):
        sheet = edit(robot, name=name)
        assert f"{name} is among your maps" in save(robot)
    (path,) = home.parent.rglob("*.toml")
    assert (path.parent, path.name[:6], map_file.load(path)) == (home / "maps", "map-20", sheet)
    robot.key(pygame.K_ESCAPE)
    assert robot.sees("CON") and robot.sees("Merrow Isle")
    assert not robot.sees("today at")


def test_saving_replaces_the_maps_own_file_and_keeps_what_was_typed(robot, home, own):
    robot.click(("edit", str(own)))
    save(robot)
    assert own.read_bytes() == FIXTURE.read_bytes()
    for name in ("Three Rivers", "Four Rivers"):
        edit(robot, name=name)
        save(robot)
    assert maps_in(home) == {"Four Rivers": own}
    assert [each.read_bytes() for each in own.parent.glob("earlier/*")] == [FIXTURE.read_bytes()]


def test_a_copy_of_the_same_name_replaces_nothing(robot, home, own):
    for _ in range(2):
        robot.click(("copy", str(own)))
        edit(robot, name=RIVERS.name, forests=((1.0, 2.0),))
        save(robot)
        robot.key(pygame.K_ESCAPE)
    assert len(list(own.parent.iterdir())) == 3
    assert own.read_bytes() == FIXTURE.read_bytes()


def test_a_file_that_was_changed_by_hand_meanwhile_is_kept_too(robot, home, own):
    robot.click(("edit", str(own)))
    edit(robot, name="By mouse")
    own.write_bytes(own.read_bytes().replace(b'"Two Rivers"', b'"By hand"'))
    assert "both are kept" in save(robot)
    assert maps_in(home).keys() == {"By mouse", "By hand"}


def test_an_unsound_map_stays_a_draft_and_spares_its_file(robot, home, own):
    robot.click(("edit", str(own)))
    sheet = edit(robot, links=())
    for button in ("save", "export"):
        robot.click(button)
        assert robot.sees("The map has no links. It is kept as a draft")
        robot.click(Named("OK"))
    assert [path.read_bytes() for path in home.rglob("*.toml")] == [FIXTURE.read_bytes()]
    robot.key(pygame.K_ESCAPE)
    robot.click(("edit", str(own)))
    assert robot.stage.top.draft.sheet == sheet


def test_export_gives_one_file_without_the_picture(robot, home, own, scan, monkeypatch):
    shown = []
    monkeypatch.setattr(files, "show_folder", shown.append)
    robot.click(("edit", str(own)))
    for _ in range(2):
        robot.click("export")
        assert robot.sees("Ready to send")
        assert not robot.sees("is saved")
        robot.click(Named("Show the folder"))
        drop(robot, scan)
    plain, traced = (home / "Documents").iterdir()
    assert plain.read_bytes() == traced.read_bytes()
    assert (map_file.load(plain), shown) == (RIVERS, [plain.parent] * 2)


def test_a_saved_map_opens_again_with_its_picture(robot, own, scan):
    robot.click(("edit", str(own)))
    drop(robot, scan)
    edit(robot, name="Traced")
    save(robot)
    robot.shell.maps()
    robot.send()
    robot.click(("edit", str(own)))
    assert robot.stage.top.draft.tracing.surface.size == (60, 40)


def test_play_seats_the_last_people_and_editing_never_alters_the_game(robot, own):
    seats = [Seat("Bolt", "red", "hard", "bolt"), Seat("Dot", "green", "easy", "dot")]
    last = lineup.Lineup(seats=[*seats, Seat("Mei", "sky")], options={"regions": ["Far", "Off"]})
    robot.services.settings.values.lineups["powerlines"] = last
    robot.click(("edit", str(own)))
    robot.stage.top.filing.play(2)
    begun = robot.stage.scenes[0].match.save
    assert [(seat.name, seat.level) for seat in begun.seats] == [("Mei", None), ("Bolt", "hard")]
    robot.shell.maps()
    robot.wait(2)
    robot.click(("edit", str(own)))
    dearer = edit(robot, links=tuple((one, other, 99) for one, other, _ in RIVERS.links))
    save(robot)
    assert map_file.load(own) == dearer
    store = robot.services.store
    match = store.open(store.path_of(begun)).match
    for each in (match, lineup.rematch(match, random.Random(1)), lineup.replay(match)):
        assert each.save.options["map"] == json.loads(RIVERS.as_json)


def test_play_takes_the_nearest_count_that_the_map_serves(robot, own):
    robot.click(("edit", str(own)))
    robot.stage.top.filing.play(6)
    assert [seat.is_person for seat in robot.stage.scenes[0].match.seats] == [True, False, False]


@pytest.mark.parametrize("way", ["edit", "new"])
def test_set_up_comes_back_with_the_map_that_was_saved(robot, way):
    for key in (("play", "powerlines"), "chooser", way):
        robot.click(key)
    edit(robot, name="Ours", cities=RIVERS.cities, links=RIVERS.links)
    robot.key(pygame.K_ESCAPE)
    robot.click(Named("Save"))
    robot.click("done")
    robot.wait(1)
    robot.click("start")
    assert robot.stage.scenes[0].match.save.options["map"]["name"] == "Ours"


def test_deleting_can_be_undone(robot, home, own):
    robot.click(("copy", str(own)))
    key = robot.stage.top.draft.id
    robot.key(pygame.K_ESCAPE)
    robot.click(Named("Keep as a draft"))
    assert not robot.find(("delete", "merrow-isle"))
    for each in (key, str(own)):
        robot.click(("delete", each))
        robot.wait(2)
    assert not robot.sees("Two Rivers")
    assert (own.parent / "deleted" / own.name).read_bytes() == FIXTURE.read_bytes()
    for _ in range(2):
        robot.click("undelete")
        robot.wait(2)
    assert robot.find(("edit", key)) and robot.find(("edit", str(own)))


@pytest.mark.parametrize(("error", "again"), [(PermissionError, True), (FileNotFoundError, False)])
def test_an_undo_that_fails_is_offered_again_while_it_could_work(
    robot, own, monkeypatch, error, again
):
    def refuse(path, wanted):
        raise error

    robot.click(("delete", str(own)))
    robot.wait(2)
    with monkeypatch.context() as disk:
        disk.setattr(files, "move", refuse)
        robot.click("undelete")
    robot.click(Named("OK"))
    assert bool(robot.find("undelete")) is again
    if again:
        robot.click("undelete")
        assert own.read_bytes() == FIXTURE.read_bytes()


def test_dropped_files_go_where_they_make_sense(robot, home, scan):
    drop(robot, scan)
    assert robot.sees("open Maps")
    for key in (Named("OK"), "maps", "new"):
        robot.click(key)
    edit(robot, name="Unfinished")
    scan.write_bytes(scan.read_bytes()[:50])
    drop(robot, scan)
    assert robot.sees("It is damaged")
    robot.click(Named("OK"))
    drop(robot, FIXTURE)
    robot.click(Named("Edit"))
    assert robot.stage.top.draft.sheet == RIVERS
    robot.key(pygame.K_ESCAPE)
    assert robot.sees("Unfinished") and robot.sees("Two Rivers")


def test_the_keyboard_starts_a_map_and_picks_a_picture(robot, home, scan):
    robot.click("maps")
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RETURN)
    editor = robot.stage.top
    assert isinstance(editor, MapEditor)
    editor.filing.choose_picture()
    shutil.copy(scan, home / "maps")
    robot.wait(1.2)
    assert_tidy(robot)
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RETURN)
    assert editor.draft.tracing


def test_the_page_takes_in_a_dropped_map_and_explains_a_faulty_one(robot, home):
    (faulty := home / "maps" / "odd.toml").write_text("name = 'Odd'")
    robot.click("maps")
    drop(robot, FIXTURE)
    robot.click(Named("Later"))
    assert isinstance(robot.stage.top, Shelf) and robot.sees("Two Rivers")
    assert_tidy(robot)
    assert_legible(robot)
    robot.click(("edit", str(faulty)))
    assert robot.sees("The map has no cities.")
