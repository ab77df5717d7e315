"""Maps on the table and at set-up."""

import random
import shutil
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.rules.powerlines import atlas, map_file
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Build
from game.scenes.menus.setup import SetUp
from game.words.message import plain
from tests.rules.powerlines.table import A, B, own
from tests.rules.powerlines.test_map_file import FIXTURE, TEXT
from tests.scenes.boards.powerlines.seating import click, moves, seated, show
from tests.scenes.looks import assert_tidy
from tools.robot import Named, Spot

MANUAL = Path(__file__).parents[4] / "docs" / "maps.md"


def assert_all_legible(robot, board):
    network, camera = board.table.position.network, board.view.camera.active
    assert not camera.hidden_sides()
    on_map = [
        each
        for each in robot.app.canvas.labels
        if board.view.camera.room.inflate(12, 12).contains(each.rect)
    ]
    costs = [
        str(cost)
        for city, ends in enumerate(network.links)
        for end, cost in ends.items()
        if city < end
    ]
    assert sorted(label.text for label in on_map) == sorted([*network.names, *costs])
    assert round(min(label.rect.h for label in on_map)) >= 12
    labels = board.view.camera.labels
    signs = [*labels.tags, *(() if labels.fit.inline else labels.names.values())]
    signs += (disc.inflate(-2, -2) for disc in labels.costs.values())
    assert not any(one.colliderect(other) for one, other in combinations(signs, 2))


@pytest.mark.parametrize("name", map_file.BUILT_IN)
def test_six_players_in_step_3_see_every_name_and_cost_on_a_small_laptop(robot, name, at_length):
    sheet = map_file.built_in(name)
    blocks = [
        five for five in combinations(sheet.regions, 5) if not atlas.cut_off(five, sheet.borders)
    ]
    for regions in blocks if at_length else random.Random(name).sample(blocks, 2):
        match = seated(6, Phase.BUILD, step=3, map=name, regions=list(regions))
        assert_all_legible(robot, show(robot, match))


def test_the_view_zooms_pans_and_fits_again(robot):
    board = show(robot, seated(phase=Phase.BUILD))
    fitted = board.view.camera.place_of(0)
    click(robot, ("zoom", "plus"), ("zoom", "plus"))
    zoomed = board.view.camera.place_of(0)
    click(robot, ("pan", 0, -1))
    assert len({fitted, zoomed, board.view.camera.place_of(0)}) == 3
    click(robot, ("zoom", "fit"))
    assert board.view.camera.place_of(0) == fitted


def test_regions_are_picked_on_the_map(robot):
    click(robot, ("play", "powerlines"), ("players", 2), "chooser", ("map", "merrow-isle"))
    click(robot, *(("region", name) for name in ("Westmoor", "Saltings", "Sunder")))
    assert robot.sees("Sunder is cut off")
    assert robot.find("done").on_click is None
    assert_tidy(robot)
    click(robot, ("region", "Sunder"), ("region", "Lakeland"), "done")
    assert robot.sees("Played in Westmoor, Saltings and Lakeland.")
    click(robot, ("players", 3), "start", "play on")
    assert robot.stage.top.match.save.options["regions"] == ["Westmoor", "Saltings", "Lakeland"]


def test_picked_regions_are_set_aside_for_a_count_that_they_do_not_suit(robot):
    robot.stage.show(
        SetUp(robot.services, "powerlines", {"regions": ["Westmoor", "Saltings", "Lakeland"]})
    )
    robot.rest()
    click(robot, ("players", 5))
    assert robot.sees("does not suit 5 players, so 5 regions are drawn for you")
    click(robot, ("players", 3))
    assert robot.sees("Played in Westmoor, Saltings and Lakeland.")


def test_cancel_keeps_the_map_that_was_chosen(robot):
    click(robot, ("play", "powerlines"), "chooser", ("map", "baltic"))
    assert robot.sees("Cheapest lines: Kingsvale")
    click(robot, "cancel")
    assert (robot.sees("Merrow Isle"), robot.sees("Baltic")) == (True, False)


@pytest.mark.parametrize("name", map_file.BUILT_IN)
def test_fit_shows_all_of_a_map_with_every_cost_at_the_largest_text(robot, name, at_length):
    if not at_length and name not in map_file.BUILT_IN[1::2]:
        pytest.skip("Only at length.")
    robot.app.text_scale = 1.5
    regions = list(map_file.built_in(name).regions)[:5]
    board = show(robot, seated(6, Phase.BUILD, step=3, map=name, regions=regions))
    assert board.view.camera.active.hidden_sides()
    click(robot, ("zoom", "fit"))
    assert not board.view.camera.active.hidden_sides()
    assert robot.find(("zoom", "fit")).on_click is None
    on_map = (
        each for each in robot.app.canvas.labels if board.table.layout.map.contains(each.rect)
    )
    assert sum(plain(each.text).isdigit() for each in on_map) == len(board.table.chart.links)
    assert_tidy(robot)


def test_a_dropped_map_is_played_and_outlives_its_file(robot, home):
    robot.send(pygame.Event(pygame.DROPFILE, file=str(FIXTURE)))
    robot.rest()
    click(robot, Named("Set up a game"), ("players", 4))
    assert robot.sees("too small for 4 players")
    click(robot, ("players", 2), "start", "play on")
    save = robot.services.store.path_of(robot.stage.top.match.save)
    shutil.rmtree(home / "maps")
    robot.shell.open_file(save)
    assert "Fällö" in robot.stage.scenes[0].table.position.network.names


def test_files_in_the_maps_folder_are_listed_with_their_faults(robot, home):
    click(robot, ("play", "powerlines"), "chooser")
    (home / "maps" / "good.toml").write_text(TEXT, "utf-16")
    (home / "maps" / "bad.toml").write_text(TEXT.replace('"Ives", 4', '"Ives", -4'), "utf-8")
    robot.wait(1.2)
    assert robot.sees("Two Rivers")
    assert robot.sees("Your map")
    assert not robot.sees("good.toml")
    click(robot, ("map", str(home / "maps" / "bad.toml")))
    assert robot.sees("(Aldmoor to Ives) has a negative cost")


def test_the_list_opens_on_the_chosen_map_and_the_players_own_come_first(robot, home):
    (home / "maps").mkdir(exist_ok=True)
    for number in range(4):
        (home / "maps" / f"{number}.toml").write_text(TEXT, "utf-8")
    own, last = ("map", str(home / "maps" / "0.toml")), ("map", map_file.BUILT_IN[-1])
    click(robot, ("play", "powerlines"), "chooser")
    top, bottom = robot.place_of(own)[1], robot.place_of("edit")[1]
    assert 0 < top < robot.place_of(("map", "merrow-isle"))[1] < bottom
    assert robot.sees("3.toml")
    robot.wheel(-30, own)
    click(robot, last, "done", "chooser")
    assert top < robot.place_of(last)[1] < bottom


def test_the_manuals_example_is_a_map_that_is_drawn_legibly(robot, tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(MANUAL.read_text("utf-8").split("```toml")[1].split("```")[0], "utf-8")
    regions = list(map_file.load(path).regions)
    assert_all_legible(robot, show(robot, seated(3, Phase.BUILD, map=path, regions=regions)))


@pytest.mark.parametrize(
    "place",
    [lambda n: (n, 0), lambda n: (n % 20 / 1000, n // 20 / 1000), lambda n: (n**3, -(n % 7))],
    ids=["in a line", "tiny units", "wildly uneven"],
)
def test_odd_maps_of_300_cities_can_be_built_on(robot, place):
    cities = {
        f"C{n}": dict(zip("xy", place(n), strict=True), region=str(n // 100)) for n in range(300)
    }
    links = [[f"C{n}", f"C{n + 1}", 999] for n in range(299)]
    art = (
        {"land": [[[0, 0]]], "rivers": [[[1, 1]]], "lakes": [[[0, 0], [1e8, 1e8]]]}
        if place(2)[0] > 2
        else {}
    )
    sheet = {"name": "Odd", "cities": cities, "links": links, **art}
    match = seated(2, Phase.BUILD, map=sheet, regions=["0", "1", "2"])
    show(robot, match)
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN):
        robot.key(key)
    if robot.find(Named("Think again")) is None:
        assert match.history


def test_the_legend_shows_at_a_click_and_a_city_tells_its_lines(robot):
    board = show(robot, seated())
    robot.click("legend")
    assert robot.stage.input.explained.key == "legend"
    network = board.table.position.network
    robot.move_to(Build("Garth"))
    robot.wait(0.6)
    for other, cost in network.links[network.numbers["Garth"]].items():
        assert robot.sees(f"{network.names[other]} ${cost}")


def on_nippon(phase):
    regions = list(map_file.built_in("japan").regions)[:5]
    return seated(6, phase, map="japan", regions=regions)


def test_a_click_on_a_name_is_a_click_on_its_city(robot):
    match = on_nippon(Phase.BUILD)
    camera, names = show(robot, match).view.camera, match.position.network.names
    assert not camera.labels.fit.inline
    for city, plate in camera.plates().items():
        robot.move_to(Spot(*plate.center))
        assert robot.stage.input.attention.hovered == Build(names[city])
    robot.drag("house", Spot(*plate.center))
    assert moves(match) == [f"build {names[city]}"]


def test_outside_building_all_of_a_crowded_map_shows_and_owned_cities_are_named(robot):
    match = on_nippon(Phase.AUCTION)
    names = match.position.network.names
    own(match.position, A, cities=names[1::7])
    own(match.position, B, cities=names[4::7])
    camera = show(robot, match).view.camera
    assert not camera.active.hidden_sides() and not camera.labels.costs
    assert {*names[1::7], *names[4::7]} <= set(robot.words)
    assert_tidy(robot)
    click(robot, "plan")
    assert len(camera.labels.costs) == len(camera.chart.links)


def test_the_strip_of_land_above_a_desk_shows_the_networks(robot):
    robot.app.text_scale = 1.25
    match = seated(4)
    own(match.position, B, cities=["Bexford", "Crown"])
    board = show(robot, match)
    assert board.table.layout.map is None
    for city in match.position.companies[B].cities:
        assert board.table.layout.glimpse.collidepoint(board.view.camera.place_of(city))
