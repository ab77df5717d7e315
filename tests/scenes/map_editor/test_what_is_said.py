"""What the editor explains, and what maps and places are called in another language."""

import pygame
from msgspec.structs import replace

from game.rules.powerlines import map_file
from game.scenes.boards.powerlines.map_entries import entry_for
from game.scenes.boards.powerlines.views.map.geography import Projection, projected
from game.scenes.map_editor import edits, shelf_thumbnail
from game.scenes.map_editor.shelf_stock import Stock
from game.scenes.map_editor.surprise_sheet import SurpriseSheet
from game.scenes.menus.records.words import describe_variant
from game.table.records.careers import Variant
from game.ui.text import typography
from game.words import catalogue
from game.words.languages import LANGUAGES
from game.words.message import plain
from tools.map_making import grid_map, in_room, open_editor
from tools.robot import Spot

FOR_THREE = grid_map(6, 3, regions=3)


def speak_japanese():
    typography.use_language(catalogue.read(LANGUAGES["ja"]))


def between(sheet, one, other):
    one, other = sheet.cities[one], sheet.cities[other]
    return (one.x + other.x) / 2, (one.y + other.y) / 2


def test_the_checklist_says_what_other_numbers_of_players_need(robot):
    robot.stop_painting()
    assert open_editor(robot, FOR_THREE).draft.counts == [3]
    assert robot.sees("Ready for 3 players.")
    assert robot.sees("2 players need 3 joined regions with 21 cities in all.")
    robot.click(("players", 5))
    assert robot.sees("5 players need 5 joined regions with 24 cities in all.")


def test_a_mountain_on_a_link_is_explained(robot):
    robot.stop_painting()
    editor = open_editor(robot, FOR_THREE)
    robot.key(pygame.K_u)
    robot.click(Spot(*editor.bench.camera.place_of(between(FOR_THREE, "Town 5", "Town 8"))))
    assert len(editor.draft.sheet.mountains) == 1
    assert robot.sees("is only a dot here")


def test_a_thumbnail_leaves_out_a_mountain_on_a_link():
    sheet = replace(FOR_THREE, mountains=(between(FOR_THREE, "Town 5", "Town 8"), (250, 260)))
    whole = projected(sheet, Projection.of(sheet))
    assert len(shelf_thumbnail._fitted(whole, pygame.FRect(0, 0, 200, 100)).mountains) == 1


def test_built_in_maps_have_translated_titles_and_keep_their_english(robot):
    speak_japanese()
    for source in map_file.BUILT_IN:
        title = entry_for(source, 3).name
        assert str(title) == map_file.built_in(source).name
        assert not plain(title).isascii()
    stock = Stock(robot.services.own_files)
    assert stock.open(stock.item("baltic")).sheet.name == "バルト海 2"
    variant = Variant(game="powerlines", edition=1, players=3, options=(("map", "Baltic"),))
    assert "バルト海" in plain(describe_variant(variant))


def test_new_places_are_named_in_the_language_in_use(robot):
    robot.stop_painting()
    speak_japanese()
    editor = open_editor(robot)
    robot.click(in_room(editor, 0.5, 0.5))
    robot.stage.push(SurpriseSheet(robot.services, (maps := []).append))
    robot.send()
    robot.click("use")
    for sheet in (editor.draft.sheet, *maps):
        assert sheet.cities
        assert not any(name.isascii() for name in (*sheet.cities, *sheet.regions))


def test_a_problem_of_a_large_map_shows_a_moment_after_the_edit(robot):
    robot.stop_painting()
    editor = open_editor(robot, grid_map(12, 10))
    one, other = list(editor.draft.sheet.cities)[:2]
    editor.bench.change(edits.moved(editor.draft.sheet, one, editor.bench.spot_of(other)))
    robot.stage.refresh()
    robot.send()
    robot.find("try").on_click()
    assert robot.stage.top is editor, "a button that is out of date starts no trial"
    robot.wait(0.2)
    assert robot.sees("Still to do") and not robot.find("try").active


def test_the_cause_heads_the_list_once_a_map_is_large_enough(robot):
    editor = open_editor(robot, replace(FOR_THREE, links=()))
    offer, first = robot.find("link neighbours").rect, robot.find(("problem", 0)).rect
    assert not editor.draft.counts and 0 < first.top - offer.bottom < 20


def test_a_map_with_its_cities_in_one_region_asks_for_regions_and_not_for_cities(robot):
    open_editor(robot, grid_map(6, 3, regions=1))
    assert robot.sees("Add a new region") and not robot.sees("too few cities")
    robot.click("new region")
    robot.key(pygame.K_RETURN)
    assert robot.sees("has no city yet") and not robot.sees("Add a new region")


def test_a_click_on_a_grey_button_says_why_it_is_grey(robot):
    open_editor(robot)
    assert not robot.sees("The map is not ready yet")
    robot.click("try")
    assert robot.sees("The map is not ready yet")


def test_a_large_map_that_stops_serving_anyone_is_not_called_ready(robot):
    robot.stop_painting()
    editor = open_editor(robot, grid_map(12, 10))
    editor.bench.change(replace(editor.draft.sheet, links=()))
    robot.stage.refresh()
    for _ in range(3):
        robot.send()
        assert not robot.sees("Ready for")
    assert robot.sees("Still to do")
