"""The landscape of Boroughs shows what was built, and its words can be read at every size."""

import random
import re
from itertools import combinations, product

import pygame
import pytest

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import LAKE, TILES
from game.rules.boroughs.hexes import largest_group
from game.rules.boroughs.moves import Basic, Buy
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import buildings, cards, diorama, ground, landscape
from game.scenes.boards.boroughs.views.plates import Detail, plates_of
from game.scenes.boards.boroughs.views.preview import draw_preview
from game.scenes.boards.boroughs.views.town import Built
from game.scenes.boards.boroughs.words import effects, ending
from game.ui.canvas import Canvas
from game.ui.draw import rects, tween
from game.words.message import parts, plain
from tests.scenes.boards.boroughs.test_board import SUBURBS, sit_down
from tests.scenes.looks import assert_legible, assert_tidy, late_match
from tools.robot import Named, staged_match


def town_with(tiles, people=2):
    borough = Borough()
    borough.tiles |= {cell: TILES[name] for cell, name in tiles.items()}
    borough.tracks["pop"] = people
    return Town.of(borough, "sky")


def words(text):
    return " ".join(plain(text).split())


def colour_between(town, one, other, offset=(0, 0)):
    picture = diorama.Diorama(diorama.size_of(town, 1), town, 1)
    point = tween.along(grid.within(one, offset), grid.within(other, offset), 0.5)
    return picture.render(1).get_at(picture.place_of(point))


def test_roads_join_all_buildings_that_touch():
    for seed in range(20):
        rng, borough = random.Random(seed), Borough()
        for _ in range(18):
            borough.tiles[rng.choice(borough.open_cells())] = rng.choice((LAKE, TILES["farm"]))
        town = Town.of(borough, "sky")
        networks = {cell: {cell} for cell in town.land}
        for start, end in town.roads:
            joined = networks[start] | networks[end]
            networks |= dict.fromkeys(joined, joined)
        assert max(map(len, networks.values())) == largest_group(town.land)


def test_a_road_crosses_the_edge_between_two_buildings_and_water_that_between_two_lakes():
    town = town_with({(1, 0): "farm", (-1, 1): "lake", (-1, 2): "lake"})
    beside_the_markings = 0, ground.JUNCTION[1] - 4
    assert colour_between(town, (0, 0), (1, 0), beside_the_markings) == pygame.Color(
        palette.ASPHALT
    )
    assert colour_between(town, (-1, 1), (-1, 2), (8, 5)) == pygame.Color(palette.WATERS[-1])
    assert colour_between(town, (-1, 1), (0, 1)) not in map(pygame.Color, palette.WATERS)


def test_traffic_grows_with_the_population():
    def figures(people):
        movers = landscape.traffic(town_with({}, people), lambda point: point, 1)
        return sum(len(list(mover(0))) for mover in movers)

    assert figures(2) < figures(30) < figures(60) < figures(100) <= figures(900) <= 30


def test_undo_gives_the_same_town(robot):
    robot.app.scenic, robot.stage.motion.reduced = True, True
    board = sit_down(robot)
    board.match.save.undid_reveal = True

    def land():
        robot.move_to("menu")
        robot.rest()
        canvas = robot.app.canvas
        return pygame.image.tobytes(
            canvas.flatten().subsurface(board.table.layout.town.move(0, 4)), "RGB"
        )

    before = land()
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    robot.rest()
    robot.click(("player", 0))
    assert land() != before
    robot.click("undo")
    assert land() == before


def test_a_building_rises_and_turns_see_through_before_what_is_pointed_at(robot):
    board = sit_down(robot)

    def drawn_whole(name):
        whole = buildings.building(TILES[name]).render(board.view.camera.goal.zoom)
        return any(stamp[0] is whole for stamp in robot.app.canvas.stamps)

    assert drawn_whole("heavy-factory")
    robot.move_to(Built((0, 1)))
    assert not drawn_whole("heavy-factory")
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    robot.send(dt=0.1)
    assert robot.find(Built((1, 0))) and not drawn_whole("freeway")
    robot.wait(1)
    assert drawn_whole("freeway")


def test_buildings_are_sharp_again_after_a_glide(robot):
    camera = sit_down(robot).view.camera
    before = camera.goal.zoom
    robot.wheel(3, over=Built((0, 0)))
    robot.rest()
    sharp = buildings.building(TILES["heavy-factory"]).render(camera.goal.zoom)
    assert camera.goal.zoom > before
    assert any(stamp[0] is sharp for stamp in robot.app.canvas.stamps)


def test_effects_are_in_plain_words():
    assert words(effects.wordings(TILES["fast-food"])[0][1]) == "+3 people per home next door"
    for tile in TILES.values():
        for sentence in (each for wording in effects.wordings(tile) for each in wording):
            assert not re.match(r"\S+ (by|new|every)\b", words(sentence)), tile.name


@pytest.mark.parametrize("size", [(115, 100), (137, 120), (157, 140)])
def test_every_card_holds_all_its_effects(size):
    for tile in TILES.values():
        canvas = Canvas(*size, 1)
        cards.draw_card(canvas, tile, canvas.bounds, dimmed=False)
        shown = {
            getattr(part, "sprite", None) for each in canvas.labels for part in parts(each.text)
        }
        assert {f"icons/{effect.track}" for effect in tile.effects} <= shown, tile.name
        assert len(canvas.labels) <= 4, tile.name
        for label in canvas.labels:
            assert canvas.bounds.contains(label.rect) and not label.shortened, tile.name


def test_in_a_small_window_a_late_borough_keeps_its_plates_and_none_covers_anything(robot):
    robot.open(late_match("boroughs", 0.93))
    robot.rest()
    board = robot.stage.top
    for borough, detail in product(board.table.position.boroughs, Detail):
        zoom, town = board.view.camera.zoom_for(borough), Town.of(borough, "sky")
        hung = plates_of(town, zoom, 1, detail)
        assert hung.keys() >= town.land.keys() | town.marked
        for cell, (plate, _) in hung.items():
            assert plain(plate.lines[0]).strip() or detail is Detail.SYMBOLS
            assert plate.marked == (cell in borough.marked)
            if zoom > 0.55 and detail is Detail.EFFECTS:
                assert len(plate.lines) == 1 + len(effects.lasting_wordings(borough.tiles[cell])[0])
        places = [
            rects.centred(*(side / zoom - 1 for side in plate.size(1)), centre)
            for plate, centre in hung.values()
        ]
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))
        if detail is not Detail.EFFECTS:
            assert all(buildings.heart_of(cell).collidelist(places) < 0 for cell in town.land)


def test_lakes_that_run_into_one_are_counted_on_one_plate():
    town = town_with(dict.fromkeys([(-1, 1), (-1, 2), (-2, 2), (1, 0)], "lake"))
    hung = plates_of(town, 1, 1, Detail.NAMES)
    said = [words(hung[cell].plate.lines[0]) for cell in town.lakes if cell in hung]
    assert said == ["3 lakes", "Lake"]


def test_a_button_shows_and_hides_the_effects_on_the_plates(robot):
    board = sit_down(robot)

    def drawn(detail):
        town = Town.of(board.table.position.boroughs[0], board.table.players[0].colour)
        plate = plates_of(town, board.view.camera.goal.zoom, 1, detail)[0, 2].plate
        return any(stamp[0] is plate.render(1) for stamp in robot.app.canvas.stamps)

    assert drawn(Detail.EFFECTS) and not drawn(Detail.NAMES)
    robot.click(Named("Hide effects"))
    robot.rest()
    assert drawn(Detail.NAMES) and not drawn(Detail.EFFECTS)
    robot.click(Named("Show effects"))
    robot.rest()
    assert drawn(Detail.EFFECTS)


@pytest.mark.parametrize("size", [(1280, 650), (1920, 1080), (1024, 768)])
def test_the_preview_hides_all_of_a_panel_or_none_of_it(robot, monkeypatch, size):
    robot.resize(*size)
    robot.open(late_match("boroughs", 0.6))
    robot.rest()
    table, papers = robot.stage.top.table, []
    layout, frame = table.layout, table.frame
    panels = *frame.players, frame.side_panel, frame.tray, layout.goals, layout.supply
    monkeypatch.setattr(Canvas, "paper", lambda _, rect, *radius, **look: papers.append(rect))
    moves = [move for move in table.position.legal_moves() if isinstance(move, Placement)]
    for move in moves[::7]:
        draw_preview(Canvas(*table.bounds.size, 1), table, move)
    assert papers and all(map(table.bounds.contains, papers))
    for paper, panel in product(papers, filter(None, panels)):
        assert paper.inflate(1, 1).contains(panel) or not paper.colliderect(panel)


def test_a_red_line_takes_one_row_of_the_preview(robot):
    sit_down(robot, arrange=lambda position: position.boroughs[0].tracks.update(pop=14))
    robot.press(SUBURBS)
    robot.move_to(Basic(TILES["suburbs"], (1, 0)))
    assert "−1 −1 past the red line at 15" in words(" ".join(robot.words))


@pytest.mark.parametrize(("players", "solo"), [(1, "planner"), (1, "rival"), (2, None), (4, None)])
def test_the_rounds_left_are_true_all_through_a_game(players, solo):
    for seed in range(4):
        rng, said = random.Random(seed), []
        position = staged_match("boroughs", players, seed, options=solo and {"solo": solo}).position
        while position.to_move is not None:
            said.append((position.round, *position.rounds_left))
            position.apply(rng.choice(position.legal_moves()))
        for then, fewest, most in said:
            assert fewest <= position.round - then + 1 <= most <= fewest + 4


def test_the_stack_counts_down_to_the_end_and_not_to_its_own_bottom(robot):
    position = sit_down(robot).table.position
    assert robot.sees("18–21 rounds left") and robot.sees("Last Round in 33–39 tiles")
    assert not robot.sees("8 left")
    position.market.pile = position.market.pile[-5:]
    assert words(ending.tiles_to_go(position)[0]) == "Last Round is next"
    assert words(ending.rounds_to_go(position)[0]) == "2 rounds left"


def test_all_boroughs_stand_side_by_side_and_a_click_visits_one(robot):
    robot.app.scenic = True
    robot.open(late_match("boroughs", 0.6))
    robot.rest()
    board = robot.stage.top
    assert_legible(robot)
    robot.click("overview")
    robot.rest()
    assert all(robot.find(("borough", seat)) for seat in range(4))
    assert not robot.app.canvas.unpainted
    assert_tidy(robot)
    assert_legible(robot)
    other = (board.table.viewed + 1) % 4
    robot.click(("borough", other))
    assert (robot.stage.top, board.table.viewed) == (board, other)
