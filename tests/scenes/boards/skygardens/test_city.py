"""The picture of a Skygardens city: what can be read off it, and what a click on it reaches."""

from itertools import combinations, product
from types import SimpleNamespace

import pygame
import pytest

from game.rules.skygardens import grid
from game.rules.skygardens.components import PUBLICS, TOKENS, TOWERS
from game.rules.skygardens.grid import NAMES
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.layout import arrange
from game.scenes.boards.skygardens.plan import Plan, quarter_of
from game.scenes.boards.skygardens.views import diorama, entries, plot_signs, skyline
from game.scenes.boards.skygardens.views.city import key_of
from game.scenes.boards.skygardens.views.sky import paint_quarters
from game.scenes.boards.skygardens.views.walkways import Way
from game.scenes.boards.skygardens.words import effects, terms
from game.scenes.common.portraits import Portrait
from game.scenes.play.notices import Advised
from game.ui.canvas import Canvas
from game.ui.draw import art, theme
from game.ui.draw.painting import Painting
from game.words.message import Icon, parts, plain
from tests.rules.skygardens.table import LINE, furnish
from tests.scenes.boards.skygardens.test_board import SUN, at, build, click, on, sit_down, tag_on
from tests.scenes.looks import assert_legible, assert_tidy, late_match
from tools.robot import Spot, staged_match

FULL = (
    "sun:a1 lab:b1 post:c1 observatory:d1 bee:a2 market*:b2 seed:c2 tea:d2 "
    "town-hall:a3 shelter*:b3 wind:c3 office:d3 mirror:a4 rain:b4 school:c4 post:d4"
)
WINDOWS = [((1280, 650), 1.5), ((1280, 650), 1), ((1920, 1080), 1)]


def in_window(robot, window):
    size, robot.app.text_scale = window
    robot.resize(*size)


def drawn(robot):
    return [stamp[0] for stamp in robot.app.canvas.stamps]


@pytest.mark.parametrize("window", WINDOWS)
def test_no_tower_hides_a_tag_or_takes_another_plots_click(robot, window):
    in_window(robot, window)
    board = sit_down(robot, rival=FULL, blocked="2b")
    click(robot, ("player", 1))
    canvas, plan, placed = robot.app.canvas, board.table.layout.plan, board.view.city.tags(None)
    for space, (_, tag) in placed.items():
        plot = plan.plot(space)
        points = [
            (rect.x + rect.w * across / 8, rect.y + rect.h * down / 8)
            for rect in (tag.inflate(-1, -1), plot)
            for across, down in product(range(9), repeat=2)
        ]
        for point in (p for p in points if tag.collidepoint(p) or plan.on_plot(space, p)):
            assert next(c for c in canvas.controls[::-1] if c.contains(point)).key == key_of(space)

    def depths(pictures):
        return [drawn(robot).index(each.render(canvas.scale)) for each in pictures]

    plots = board.view.city.plots(None)
    buildings = [skyline.building(plot.tile, plot.garden, plan.zoom) for plot in plots]
    assert len(placed) == 16
    assert max(depths(buildings)) < min(depths(tag for tag, _ in placed.values()))


def assert_apart(robot):
    board = robot.stage.top
    table, scale = board.table, board.table.scale
    city = table.shown.cities[table.viewed]
    chips = (plot_signs.token_chip(table.layout.plan, s, city, scale) for s in grid.SPACES)
    tags = board.view.city.tags(None)
    shown = (c for s, c in enumerate(chips) if c and s not in board.view.draft.targets)
    places = [rect for _, rect in (*tags.values(), *shown)]
    places += [robot.find(line).rect for line in grid.LINES]
    places += [*table.frame.players, table.layout.supply, table.layout.prompt]
    assert [(a, b) for a, b in combinations(places, 2) if a.colliderect(b)] == []


@pytest.mark.parametrize(
    "window", [*WINDOWS, ((1440, 810), 1.5), ((1440, 1080), 1.5), ((2560, 1080), 1.25)]
)
def test_no_two_tags_chips_markers_or_cards_overlap(robot, window):
    in_window(robot, window)
    match = staged_match("skygardens", 4, 1, 0)
    crowded = FULL.replace("bee:a2 ", "").replace("wind:c3 ", "")
    furnish(match.position, 0, crowded, cash=9)
    city = match.position.cities[0]
    city.tokens.update(dict.fromkeys(product(grid.each(~city.skygardens & 0xFFFF), TOKENS), 12))
    match.position.blocked = {LINE[label]: 1 for label in "14bd"}
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    assert_apart(robot)
    tower = next(iter(match.position.stacks))
    robot.press(tower)
    assert_apart(robot)
    robot.move_to(on(tower, "c3"))
    assert_apart(robot)


def test_tags_stay_apart_late_in_a_game_of_four_with_the_least_room(robot):
    in_window(robot, ((1280, 650), 1.5))
    robot.stop_painting()
    robot.open(staged_match("skygardens", 4, moves=260))
    robot.rest()
    assert len(robot.stage.top.view.city.tags(None)) >= 11
    assert_apart(robot)


def test_the_owners_plate_keeps_clear_of_the_tray_however_low_the_table():
    for width, height in product((853, 1100, 1280, 1500), range(433, 720, 11)):
        places = arrange(pygame.FRect(0, 0, width, height), 4)
        assert not (places.frame.tray and places.frame.tray.colliderect(places.plate))


def test_the_score_is_the_large_number_on_a_card(robot):
    board = sit_down(robot, cash=17, points=23)
    card = board.table.frame.players[0]
    labels = [label for label in robot.app.canvas.labels if card.contains(label.rect)]
    heights = {plain(label.text).strip(): label.rect.h for label in labels}
    assert heights["23"] > 1.2 * heights["17"]


def test_a_click_high_up_a_tower_reaches_its_own_space(robot):
    board = sit_down(robot, "sun:b2")
    click(robot, Spot(*board.table.layout.plan.tower(5).center))
    assert board.view.draft.chosen == 5


def test_towers_turn_see_through_before_the_plot_that_is_pointed_at(robot):
    board = sit_down(robot, "sun:a1 sun:b1 sun:b2 sun:c2 sun:d2")
    plots = board.view.city.plots(at("b1"))
    assert [NAMES[space] for space, plot in enumerate(plots) if plot.opacity < 1] == ["b2"]


def test_tags_say_what_a_building_pays_and_would_score(robot):
    board = sit_down(robot, "sun:a1 rain*:b1 meadow:d4 shelter:c1 lab:d1", cash=9)
    assert tag_on(board, "a1") == ["Sun", "4", "2"]
    assert tag_on(board, "b1") == ["Rain garden"]
    assert tag_on(board, "c1") == ["Shelter", "0", "3"]
    assert tag_on(board, "d1") == ["Lab: pay 8", "2", "4"]
    assert tag_on(board, "d4") == ["Meadow", "4 at the end"]
    assert "it would bring +4" in plain(robot.find(grid.LINES[0]).tip)


def test_walkways_light_up_or_close_and_a_closed_one_shows_who_closed_it(robot):
    board = sit_down(robot, "market:b1", blocked="4")
    build(robot, SUN, "a1")
    ways = {line.label: way for line, way in board.view.city.ways(None).items()}
    assert [ways[label] for label in "1a42"] == [Way.LIT, Way.OFFERED, Way.CLOSED, Way.OPEN]
    face = Portrait(board.table.players[1], robot.find(grid.LINES[3]).rect.h - 2)
    assert face.render(board.table.scale) in drawn(robot)


def test_a_tower_rises_when_it_is_built(robot):
    board = sit_down(robot)
    robot.drag(SUN, on(SUN, "b2"))
    plot = board.view.city.plots(None)[5]
    assert plot.tile is SUN and plot.risen < 1


def test_each_quarter_has_a_cloud_of_its_own_colour():
    plan = Plan((330, 40), 100, 66, 0.54)
    painting = Painting((760, 320), 1, opaque=False)
    paint_quarters(painting, plan)
    list(painting.work())
    for space in grid.SPACES:
        others = grid.each(grid.area("quarter", space))
        assert {quarter_of(other) for other in others} == {quarter_of(space)}
    for quarter, (row, column) in enumerate(product((0.3, 2.42), (0.5, 2.62))):
        hue = painting.surface.get_at(plan.at(column, row)).hsva[0]
        gaps = [abs((pygame.Color(c).hsva[0] - hue + 180) % 360 - 180) for c in palette.QUARTERS]
        assert gaps.index(min(gaps)) == quarter
    assert painting.surface.get_at(plan.at(1.6, 1.78)).a < 128, "the sky shows between them"


def test_another_players_city_comes_with_their_portrait_name_and_flags(robot):
    board = sit_down(robot)
    robot.click(("city", 1))
    robot.send()
    assert board.table.pan
    robot.rest()
    canvas, colour = robot.app.canvas, board.table.players[1].colour
    assert "Bo’s city" in robot.words
    props = [figure.prop for living in canvas.living for figure in living.mover(0)]
    assert {prop.dye for prop in props if "flag" in prop.name} == {theme.SEATS[colour]}


def test_points_differ_from_a_coin_and_from_every_emblem_in_shape_and_colour():
    def look(name):
        picture = art.sprite(name, 48)
        return pygame.mask.from_surface(picture).count(), picture.get_at((24, 36))

    assert look(terms.POINTS.sprite)[0] < 0.75 * look(terms.CASH.sprite)[0]
    for other in (look(terms.CASH.sprite)[1], *map(pygame.Color, theme.SEATS.values())):
        assert pygame.Vector3(pygame.Color(palette.POINTS)[:3]).distance_to(other[:3]) > 100


@pytest.mark.parametrize("size", [(853, 433), (960, 720), (1280, 650), (1440, 810)])
def test_the_supply_says_in_words_what_every_tile_does(robot, size):
    places = arrange(pygame.FRect((0, 0), size), 4)
    for tile in (*TOWERS.values(), *PUBLICS.values()):
        canvas = Canvas(*size, 1.5 if size[0] < 1000 else 1)
        rect = (places.towers if tile in TOWERS.values() else places.publics).entries[0]
        entries.draw_entry(canvas, rect, tile, [], present=True, lit=False)
        lines = [label for label in canvas.labels if plain(label.text)]
        assert len(lines) >= (3 if tile in TOWERS.values() else 2), tile.id
        assert all(rect.contains(label.rect) for label in lines), tile.id
        icons = {p for label in lines for p in parts(label.text) if isinstance(p, Icon)}
        assert icons <= {terms.CASH, terms.POINTS, terms.UPGRADE}
    assert str(effects.brief(SUN.skyscraper, "skyscraper")[0]).endswith("in its quarter")


def test_a_hint_opens_the_list_that_holds_its_tile(robot):
    in_window(robot, WINDOWS[0])
    board = sit_down(robot, pool=["park"])
    assert not robot.find(PUBLICS["park"])
    board.view.react(Advised(SimpleNamespace(moves=[on(PUBLICS["park"], "a1")])))
    robot.move_to("menu")
    assert robot.find(PUBLICS["park"])


def test_the_picture_goes_by_the_position_alone(robot):
    def picture():
        robot.move_to(Spot(1, 1))
        robot.rest()
        canvas, city = robot.app.canvas, board.table.layout.plan.extents()
        stamps = zip(canvas.stamps, canvas.extents(), strict=True)
        life = [list(living.mover(7)) for living in canvas.living]
        return [stamp for stamp, rect in stamps if rect.collidelist(city) >= 0], life

    board = sit_down(robot, "market:b1 rain*:c3 park:d4", cash=30)
    before = picture()
    build(robot, SUN, "a1")
    assert picture() != before
    click(robot, "undo")
    assert picture() == before
    board = sit_down(robot, "market:b1 rain*:c3 park:d4", cash=30)
    assert picture() == before


def test_a_richer_city_has_more_walkers(robot):
    poor, rich = (sit_down(robot, "sun:a1", cash=cash).table.own_city for cash in (0, 40))
    assert skyline.crowd_of(poor) < skyline.crowd_of(rich)


def test_the_top_pill_says_how_far_off_the_end_is(robot):
    board = sit_down(robot, blocked="123")
    assert robot.sees("4 more rounds")
    board.table.position.round = 5
    assert [str(each) for each in board.view.words.progress().to_go] == ["5 lines left"]


def test_a_diorama_has_its_size_and_is_clear_around_the_city():
    position = late_match("skygardens", 0.6).position
    picture = diorama.town(position, 0, "orange", (300, 220)).render(1)
    city = picture.get_bounding_rect()
    assert picture.size == (300, 220)
    assert city.left > 0 and city.right < 300 and 210 < city.bottom <= 220


def test_a_diorama_is_painted_in_steps_and_shows_what_was_built():
    late, early = late_match("skygardens", 0.6), staged_match("skygardens", 2)
    town, empty = (diorama.town(m.position, 0, "orange", (300, 220)) for m in (late, early))
    assert sum(1 for _ in town.work(1)) > 50
    assert town.render(1).get_bounding_rect().top < empty.render(1).get_bounding_rect().top


def test_a_structures_tag_says_which_lines_set_it_off():
    worths = (effects.worth(PUBLICS[name], 1, True) for name in ("bandstand", "tram-stop"))
    assert [plain(worth).split(" with ")[1] for worth in worths] == ["its row", "its lines"]


def test_the_board_is_legible_over_its_sky(robot):
    robot.app.scenic = True
    robot.open(late_match("skygardens", 0.6))
    robot.rest()
    assert not robot.app.canvas.unpainted
    assert_tidy(robot)
    assert_legible(robot)
