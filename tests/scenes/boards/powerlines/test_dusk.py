"""The land at dusk: what lights up, what is wired, and what the picture says."""

import pygame
import pytest

from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views import diorama
from game.scenes.boards.powerlines.views.map import terrain
from game.scenes.boards.powerlines.words import deck
from game.ui.draw import shapes
from game.words.message import plain
from tests.rules.powerlines.table import A, B, own
from tests.scenes.boards.powerlines.seating import click, seated, show
from tests.scenes.looks import assert_legible, assert_tidy
from tools.robot import Named

TOWNS = ["Orley", "Crown", "Ashby", "Millby", "Garth"]


@pytest.fixture
def powering():
    match = seated(2, Phase.POWER)
    own(match.position, A, [20], stock=(3, 0, 0, 0), cities=TOWNS)
    own(match.position, B, [13], cities=["Merrow", "Tarn"])
    return match


def brightness_of(board):
    names, shares = board.table.position.network.names, board.view.networks.shares
    return {name: own[0].brightness for name, own in zip(names, shares, strict=True) if own}


def test_cities_light_one_after_another_and_more_power_is_brighter(robot, powering):
    board = show(robot, powering)
    robot.stage.motion.speed = 1
    counts = [len(board.view.networks.lit)]
    robot.click("main")
    for _ in range(120):
        robot.wait(0.05, dt=0.05)
        counts.append(len(board.view.networks.lit))
    assert list(dict.fromkeys(counts)) == list(range(7)) and counts == sorted(counts)
    assert brightness_of(board) == dict.fromkeys(TOWNS, 2) | {"Merrow": 1, "Tarn": 0}


def test_undo_gives_the_same_picture(robot, powering):
    board = show(robot, powering)

    def picture():
        robot.move_to("menu")
        robot.rest()
        canvas = robot.app.canvas
        land = canvas.flatten().subsurface(canvas.box(board.table.layout.map))
        return pygame.image.tobytes(land, "RGB")

    dark = picture()
    click(robot, "main")
    assert picture() != dark
    click(robot, "undo")
    if robot.find(Named("Take it back")):
        click(robot, Named("Take it back"))
    assert not powering.history
    assert picture() == dark


def test_a_new_town_rises_dark_and_its_wires_run_beside_a_rivals(robot):
    match = seated(2, Phase.BUILD, step=2)
    own(match.position, A, cities=["Garth"], cash=90)
    own(match.position, B, cities=["Merrow", "Tarn"])
    board, numbers = show(robot, match), match.position.network.numbers
    robot.stage.motion.speed = 1
    robot.click(Build("Tarn"))
    robot.wait(0.1)
    assert board.view.networks.rising[0] == numbers["Tarn"]
    robot.rest()
    networks, wires = board.view.networks, palette.WIRES
    assert dict(networks.lines) == {
        tuple(sorted((numbers["Garth"], numbers["Merrow"]))): (wires["orange"],),
        tuple(sorted((numbers["Merrow"], numbers["Tarn"]))): (wires["orange"], wires["sky"]),
    }
    assert (networks.rising, networks.lit, networks.houses[numbers["Tarn"]]) == (
        None,
        [],
        ("sky", "orange"),
    )


def test_the_regions_in_play_fill_the_room_and_the_rest_is_wooded_and_not_grey(robot):
    board = show(robot, seated(phase=Phase.BUILD))
    camera, ground = board.view.camera, board.table.ground
    world, room = camera.chart.world.scale_by(camera.view.zoom), camera.room
    assert max(world.w / room.w, world.h / room.h) > 0.94
    geography = ground.geography
    for region in geography.sheet.regions.keys() - ground.regions:
        spots = [geography.spots[name] for name in geography.sheet.cities_in([region])]
        assert len(list(terrain.props_in(ground, shapes.bounds_of(spots), 1))) > 30
        assert min(ground.land_colour(spot).hsva[1] for spot in spots) > 15


def test_the_painted_land_leaves_every_word_legible(robot, powering):
    show(robot, powering)
    assert_legible(robot)
    robot.app.scenic = True
    robot.rest()
    assert robot.app.canvas.living and not robot.app.canvas.unpainted
    assert robot.sees("Ends in 16 more cities")
    assert_tidy(robot)
    assert_legible(robot)


def test_the_market_says_which_plants_are_gone_and_gives_no_secret_away(robot):
    match = seated()
    market = match.position.market
    for plant in market.plants[:3]:
        market.take(plant)
        market.removed += (plant,)
        market.draw()
    show(robot, match)
    assert robot.sees("Gone: 3–5")
    robot.click("deck")
    assert robot.sees("Gone for good 3–5")
    told = [plain(row.words) for row in deck.deck_tooltip(match.position).rows]
    market.deck, market.boxed = (
        (market.boxed[0], *market.deck[1:]),
        (market.deck[0], *market.boxed[1:]),
    )
    assert [plain(row.words) for row in deck.deck_tooltip(match.position).rows] == told


@pytest.mark.parametrize("cities", [0, 21, 24])
def test_the_diorama_holds_any_network(robot, cities):
    position = seated(6).position
    own(position, A, [20, 30, 40], cities=cities)
    picture = diorama.town(position, A, "orange", (300, 220)).render(1)
    assert picture.size == (300, 220)
    assert picture.get_at((0, 0)).a == 0 and picture.get_bounding_rect().bottom > 214


def test_the_diorama_is_sunlit_and_a_town_without_power_is_darker():
    def lightness(stock):
        position = seated(4, Phase.OVER).position
        own(position, A, [20, 25], stock=stock, cities=10)
        picture = diorama.town(position, A, "orange", (300, 220)).render(1)
        return (
            pygame.Color(pygame.transform.average_color(picture, (90, 90, 120, 80))).grayscale().r
        )

    assert lightness((5, 0, 0, 0)) > 140 > lightness((0, 0, 0, 0))


def test_a_plant_that_stands_idle_says_whether_it_lacks_fuel(robot, powering):
    own(powering.position, A, [20, 22], stock=(2, 0, 0, 0), cities=TOWNS)
    powering.position.waiting = (A,)
    show(robot, powering)
    assert robot.sees("lacks fuel")
    own(powering.position, A, [20], stock=(3, 0, 0, 0), cities=TOWNS)
    show(robot, powering)
    click(robot, ("run", powering.position.mover.plants[0]))
    assert "off" in robot.words and not robot.sees("lacks fuel")


def test_the_map_shows_just_the_houses_that_stand_after_each_move_undo_and_redo(robot):
    match = seated(2, Phase.BUILD)
    own(match.position, A, cities=["Garth"], cash=90)
    board = show(robot, match)
    for key, count in ((Build("Millby"), 2), ("undo", 1), ("redo", 2)):
        click(robot, key)
        assert sum(map(len, board.view.networks.houses)) == count
