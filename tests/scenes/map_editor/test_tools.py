"""Each tool, by mouse."""

import math

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.rules.powerlines import map_file, plane
from game.rules.powerlines.atlas import City
from game.rules.powerlines.map_costs import suggested_cost
from game.scenes.map_editor import edits
from game.scenes.map_editor.tracing import Tracing
from game.scenes.map_editor.views.network import NetworkView
from game.ui.canvas import Canvas
from tools.map_making import chequered, grid_map, in_room, loop, open_editor, stroke
from tools.robot import Spot

GRID = grid_map(4, 3, regions=2)


@pytest.fixture(autouse=True)
def unpainted(robot):
    robot.stop_painting()


@pytest.fixture
def editor(robot):
    return open_editor(robot, GRID)


@pytest.fixture
def island(robot):
    editor = open_editor(robot)
    robot.click(("tool", "coast"))
    stroke(robot, loop(editor, (0.4, 0.5), (0.25, 0.35)))
    return editor


def town(number):
    return "city", f"Town {number}"


def on_map(editor, spot):
    return Spot(*editor.bench.camera.place_of(spot))


def test_a_new_city_is_in_the_current_region_and_can_be_named_at_once(robot):
    editor = open_editor(robot)
    robot.click(first := in_room(editor, 0.05, 0.1))
    robot.type("  Little   Snoring ")
    robot.click("new region")
    robot.type("The Fens")
    robot.click(in_room(editor, 0.9, 0.8))
    (named, one), (fresh, other) = editor.draft.sheet.cities.items()
    assert (named, one.region, other.region) == ("Little Snoring", "Region 1", "The Fens")
    assert fresh.isalpha()
    # The view has not shifted under the hand.
    assert math.dist(robot.place_of(("city", named)), (first.x, first.y)) < 1


def test_letters_that_are_typed_into_a_name_take_up_no_tool(robot, editor):
    robot.click(town(1))
    robot.key(pygame.K_d)
    assert editor.hand.tool.handle.id == "city"
    robot.type("d")
    robot.key(pygame.K_ESCAPE)
    assert editor.draft.sheet == GRID
    robot.key(pygame.K_d)
    assert editor.hand.tool.handle.id == "delete"


def test_a_name_that_is_taken_is_refused_and_another_follows_into_the_links(robot, editor):
    robot.click(town(1))
    robot.type("town 2")
    robot.key(pygame.K_RETURN)
    assert robot.sees("There is already a city called Town 2.")
    assert editor.draft.sheet == GRID
    robot.type("{0} <b>")
    robot.key(pygame.K_RETURN)
    assert editor.draft.sheet.neighbours["{0} <b>"] == GRID.neighbours["Town 1"]


def test_the_map_and_a_region_are_renamed_and_undo_keeps_the_regions_colour(robot, editor):
    robot.click("title")
    robot.type("Rutland")
    robot.click(("region", "button", "pencil"))
    robot.type("shire 2")
    robot.key(pygame.K_RETURN)
    assert robot.sees("There is already a region called Shire 2.")
    robot.type("Vale")
    robot.key(pygame.K_RETURN)
    assert (editor.draft.sheet.name, [*editor.draft.sheet.regions]) == (
        "Rutland",
        ["Vale", "Shire 2"],
    )
    robot.click("undo")
    assert editor.bench.regions.names == ["Shire 1", "Shire 2"]


def test_an_invisible_name_for_the_map_is_refused_as_the_maps(robot, editor):
    robot.click("title")
    robot.type("\u200b")
    robot.key(pygame.K_RETURN)
    assert robot.sees("The map’s name is missing")


def test_a_whole_drag_of_a_city_is_one_step(robot, editor):
    x, y = robot.place_of(town(12))
    stroke(robot, [Spot(x + step, y + step) for step in range(0, 61, 5)])
    assert math.dist(robot.place_of(town(12)), (x + 60, y + 60)) < 1
    moved = editor.draft.sheet
    robot.click("undo")
    assert (editor.draft.sheet, editor.draft.can_undo) == (GRID, False)
    robot.click("redo")
    assert editor.draft.sheet == moved


def test_a_city_cannot_be_dropped_on_another(robot, editor):
    robot.drag(town(1), town(2))
    assert robot.sees("That is too close to Town 2.")
    assert editor.draft.sheet == GRID


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda robot: robot.key(pygame.K_ESCAPE),
        lambda robot: robot.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
        lambda robot: robot.resize(1300, 700),
    ],
)
@pytest.mark.parametrize("tool", ["move", "link", "regions", "coast", "mountains"])
def test_an_interrupted_drag_changes_nothing(robot, editor, tool, interrupt):
    robot.click(("tool", tool))
    robot.press(town(12))
    robot.move_to(in_room(editor, 0.5, 0.45))
    interrupt(robot)
    robot.move_to(town(1))
    robot.release()
    assert editor.bench.sheet == GRID
    assert robot.stage.top is editor


def test_a_link_takes_the_suggested_cost_which_can_be_typed_over(robot, editor):
    robot.click(("tool", "link"))
    robot.drag(town(2), town(4))
    suggested = suggested_cost(GRID, "Town 2", "Town 4")
    assert editor.draft.sheet.links == (*GRID.links, ("Town 2", "Town 4", suggested))
    for wrong in ("-3", "1000", "two", "2.5", "²"):
        robot.type(wrong)
        robot.key(pygame.K_RETURN)
        assert robot.sees("a whole number from 0 to 999")
    robot.type("$0")
    robot.click(town(4))
    robot.click(town(2))
    robot.key(pygame.K_RETURN)
    assert editor.draft.sheet.links == (*GRID.links, ("Town 2", "Town 4", 0))


def test_neighbours_are_linked_in_one_step_which_makes_the_map_ready(robot):
    editor = open_editor(robot, bare := replace(grid_map(6, 4, regions=3), links=()))
    assert robot.sees("is split")
    assert not robot.sees("too few cities")
    robot.click("link neighbours")
    assert (editor.draft.problems, editor.draft.counts) == ([], [2, 3])
    robot.click(("tool", "link"))
    robot.click("link neighbours")
    assert robot.sees("No more neighbours can be linked.")
    robot.click("undo")
    assert (editor.draft.sheet, editor.draft.can_undo) == (bare, False)


def test_one_undo_takes_back_a_new_city_with_its_name_but_a_later_name_alone(robot):
    editor = open_editor(robot)
    robot.click(in_room(editor, 0.5, 0.5))
    assert robot.sees("too few cities")
    robot.type("Holt")
    robot.key(pygame.K_RETURN)
    robot.click(("city", "Holt"))
    robot.type("Cley")
    robot.click("undo")
    assert list(editor.draft.sheet.cities) == ["Holt"]
    robot.click("undo")
    assert (editor.draft.sheet.cities, editor.draft.can_undo) == ({}, False)
    robot.click("redo")
    assert list(editor.draft.sheet.cities) == ["Holt"]


def test_a_quick_stroke_paints_every_city_that_it_crosses_in_one_step(robot, editor):
    robot.click(("tool", "regions"))
    robot.drag(town(7), town(9))
    assert editor.draft.sheet == edits.painted(GRID, ["Town 7", "Town 8", "Town 9"], "Shire 1")
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    assert editor.draft.sheet == GRID


def test_everything_can_be_deleted(robot):
    sheet = replace(
        grid_map(2, 1, regions=1),
        land=(((-200, -150), (300, -160), (310, 200), (-190, 210)),),
        lakes=(((-150, -100), (-80, -100), (-110, -50)),),
        rivers=(((200, -100), (200, 100)),),
        mountains=((0, 120),),
        forests=((100, 120),),
    )
    editor = open_editor(robot, sheet)
    robot.click(("tool", "delete"))
    one, other = map(editor.bench.spot_of, sheet.cities)
    for field, spot in {
        "links": plane.along(one, other, 0.5),
        "lakes": (-112, -85),
        "rivers": (202, 0),
        "mountains": (0, 120),
        "forests": (100, 120),
        "land": (-195, 30),
    }.items():
        robot.click(on_map(editor, spot))
        sheet = replace(sheet, **{field: ()})
        assert editor.draft.sheet == sheet
    robot.click(town(1))
    assert list(editor.draft.sheet.cities) == ["Town 2"]


def test_shapes_of_land_that_touch_are_joined_and_others_stay_islands(robot, island):
    (first,) = island.draft.sheet.land
    stroke(robot, loop(island, (0.4, 0.5), (0.05, 0.05)))
    assert robot.sees("That is land already.")
    stroke(robot, loop(island, (0.68, 0.5), (0.1, 0.1)))
    (joined,) = island.draft.sheet.land
    assert abs(plane.area(joined)) > abs(plane.area(first))
    stroke(robot, loop(island, (0.88, 0.2), (0.05, 0.08)))
    assert len(island.draft.sheet.land) == 2
    stroke(robot, loop(island, (0.88, 0.2), (0.08, 0.13)))
    assert len(island.draft.sheet.land) == 2


def test_a_straight_stroke_is_no_coast(robot, island):
    stroke(
        robot, [in_room(island, 0.8, 0.2), in_room(island, 0.85, 0.5), in_room(island, 0.9, 0.8)]
    )
    assert robot.sees("Draw all the way around")
    assert len(island.draft.sheet.land) == 1


@pytest.mark.parametrize(
    "undo",
    [lambda robot: robot.click("undo"), lambda robot: robot.key(pygame.K_z, pygame.KMOD_CTRL)],
)
def test_undo_first_takes_back_corners_that_are_not_finished(robot, island, undo):
    robot.click(in_room(island, 0.8, 0.2))
    undo(robot)
    assert (island.hand.tool.busy, len(island.draft.sheet.land)) == (False, 1)
    undo(robot)
    assert island.draft.sheet.land == ()


@pytest.mark.parametrize(
    ("tool", "field"),
    [("lake", "lakes"), ("river", "rivers"), ("mountains", "mountains"), ("forests", "forests")],
)
def test_waters_and_stamps_go_on_land_and_not_in_the_sea(robot, island, tool, field):
    robot.click(("tool", tool))
    stroke(robot, loop(island, (0.88, 0.3), (0.05, 0.08)))
    assert getattr(island.draft.sheet, field) == ()
    assert robot.sees("That is in the sea.")
    stroke(robot, loop(island, (0.4, 0.5), (0.05, 0.08)))
    assert getattr(island.draft.sheet, field)
    robot.click("undo")
    assert getattr(island.draft.sheet, field) == ()


def test_the_land_pans_under_a_free_hand_or_another_button_and_fit_brings_it_back(robot, editor):
    x, y = robot.place_of(town(1))
    robot.drag(start := in_room(editor, 0.1, 0.1), Spot(start.x + 40, start.y))
    robot.click(("tool", "coast"))
    robot.move_to(start)
    robot.send(pygame.Event(pygame.MOUSEMOTION, pos=(start.x, start.y + 30), buttons=(0, 0, 1)))
    assert math.dist(robot.place_of(town(1)), (x + 40, y + 30)) < 1.5
    robot.click(("zoom", "fit"))
    robot.rest()
    assert (robot.place_of(town(1)), editor.draft.sheet) == ((x, y), GRID)


def test_a_problem_is_listed_and_a_click_goes_to_its_place(robot):
    editor = open_editor(robot, edits.founded(grid_map(8, 3, 3), "Far", "Shire 1", (900, 500)))
    assert robot.sees("no links lead from Town 1 to Far")
    assert robot.find("try").disabled
    robot.click(("problem", 0))
    robot.rest()
    assert math.dist(robot.place_of(("city", "Far")), editor.bench.camera.room.center) < 2
    robot.key(pygame.K_DELETE)
    assert editor.draft.problems  # The pointer is on the list, and aims at nothing.
    robot.move_to(("city", "Far"))
    robot.key(pygame.K_DELETE)
    assert robot.tree.named("Players, 2 and 3")
    assert not robot.find("try").disabled


def test_the_picture_panel_ends_with_its_one_button_while_there_is_no_picture(robot, editor):
    robot.click(("tool", "picture"))
    rects = {control.key: control.rect for control in robot.app.canvas.controls}
    assert 0 < rects["panel", "tool"].bottom - rects["trace"].bottom < 16


def test_the_picture_is_moved_sized_faded_and_removed(robot, editor):
    editor.draft.retrace(chequered(FRect(0, 0, 200, 150)))
    robot.stage.refresh()
    robot.rest()
    robot.drag(on_map(editor, (100, 100)), on_map(editor, (50, 80)))
    robot.drag(on_map(editor, (150, 130)), on_map(editor, (350, 280)))
    assert tuple(editor.draft.tracing.rect) == pytest.approx((-50, -20, 400, 300), abs=1)
    robot.click("opacity")
    robot.key(pygame.K_LEFT)
    assert editor.draft.tracing.opacity == 0.4
    robot.click("untrace")
    assert (editor.draft.tracing, editor.draft.sheet) == (None, GRID)


@pytest.mark.parametrize("units", [1e-4, 1, 1e5])
def test_a_map_in_any_units_is_edited_in_those(robot, units):
    cities = {
        name: City(c.region, (c.x + 900) * units, c.y * units) for name, c in GRID.cities.items()
    }
    editor = open_editor(robot, replace(GRID, cities=cities))
    x, y = robot.place_of(town(12))
    robot.click(Spot(x + 90, y))
    *_, last, new = editor.draft.sheet.cities.values()
    assert 60 < (new.x - last.x) / units < 110
    assert abs(new.y - last.y) / units < 1


def test_another_map_altogether_is_one_step_and_is_shown_whole(robot, editor):
    editor.bench.change(other := map_file.load("baltic"))
    robot.stage.refresh()
    robot.rest()
    room = editor.bench.camera.room
    assert all(room.collidepoint(robot.place_of(("city", name))) for name in other.cities)
    assert editor.bench.regions.names == [*other.regions]
    robot.click("undo")
    assert editor.draft.sheet == GRID
    assert room.collidepoint(robot.place_of(town(1)))


def test_the_city_after_the_last_that_a_map_may_have_is_refused(robot):
    editor = open_editor(robot, grid_map(20, 15))
    robot.click(("tool", "city"))
    robot.click(in_room(editor, 0.005, 0.005))
    assert robot.sees("A map may have 300 cities.")


def test_the_land_is_painted_after_an_edit_and_the_picture_shows_over_it(robot):
    editor = open_editor(robot)
    robot.click(("tool", "coast"))
    robot.app.scenic, middle = True, in_room(editor, 0.5, 0.5)

    def colour():
        robot.stage.refresh()
        robot.rest()
        return robot.app.canvas.flatten().get_at((middle.x, middle.y))

    sea = colour()
    stroke(robot, loop(editor, (0.5, 0.5), (0.1, 0.15)))
    land = colour()
    assert land.g - land.b > sea.g - sea.b + 20
    white = pygame.Surface((3, 2), pygame.SRCALPHA)
    white.fill("white")
    editor.draft.retrace(Tracing(white, FRect(0, 0, 760, 480), opacity=1))
    assert min(colour()) > 250


def network_of(view, bench, numbered=False):
    canvas = Canvas(*bench.stage.bounds.size, bench.camera.scale)
    view.draw(canvas, None, numbered)
    return pygame.image.tobytes(canvas.flatten(), "RGBA")


@pytest.mark.parametrize("numbered", [False, True])
def test_towns_and_signs_look_after_each_edit_as_if_they_were_drawn_afresh(editor, numbered):
    bench, view = editor.bench, NetworkView(editor.bench)
    seen = {network_of(view, bench, numbered)}
    repainted = GRID.cities | {"Town 1": replace(GRID.cities["Town 1"], region="Shire 2")}
    dearer = tuple((one, other, cost + 1) for one, other, cost in GRID.links)
    for sheet in (
        edits.moved(GRID, "Town 5", (130, 60)),
        replace(GRID, cities=repainted),
        replace(GRID, cities=repainted, links=dearer[1:]),
    ):
        bench.change(sheet)
        seen.add(network_of(view, bench, numbered))
        seen.add(network_of(NetworkView(bench), bench, numbered))
    assert len(seen) == 4


def test_the_picture_follows_a_corner_that_is_held_and_then_rests(robot, editor):
    white = pygame.Surface((4, 3), pygame.SRCALPHA)
    white.fill("white")
    editor.draft.retrace(Tracing(white, FRect(0, 0, 200, 150), opacity=1))
    robot.stage.refresh()
    robot.rest()
    robot.press(on_map(editor, (200, 150)))
    for corner in ((220, 165), (240, 180), (300, 225)):
        robot.move_to(on_map(editor, corner))
    robot.rest()
    probe = on_map(editor, (280, 215))
    assert 120 < min(robot.app.canvas.flatten().get_at((probe.x, probe.y))) < 200, "see-through"
    robot.release()
    assert min(robot.app.canvas.flatten().get_at((probe.x, probe.y))) > 200
