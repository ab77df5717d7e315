"""What must stay in sight: signs under a hint's ring, the map in a review, and a plant's terms."""

import pygame
import pytest

from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.map.labels import Priority
from game.scenes.play.advice import Hint, advice_on
from game.scenes.play.parts.pointers import point_out
from game.scenes.play.view import Layer
from game.table.review import Analysis
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.words.message import Message, plain
from tests.scenes.boards.powerlines.seating import click, seated, show
from tools.robot import staged_match


@pytest.mark.parametrize(("players", "text_scale"), [(2, 1), (6, 1), (6, 1.5)])
def test_no_ring_around_a_city_hides_a_name_a_price_or_a_cost(robot, players, text_scale):
    robot.app.text_scale = text_scale
    board = show(robot, seated(players, Phase.BUILD))
    canvas, room = robot.app.canvas, board.view.camera.room
    cities = [each.rect for each in canvas.controls if isinstance(each.key, Build)]
    words = [each.rect for each in canvas.labels if room.contains(each.rect)]
    hint = Hint(Message("Hint"), [], list(filter(room.contains, cities)))
    point_out(canvas, board.table, hint, pygame.FRect())
    prices = [each.move(board.view.camera.origin) for each in board.view.camera.labels.prices]
    words += [each.inflate(-14, -8) for each in prices if room.contains(each)]

    def crossed():
        rings = pygame.mask.from_threshold(canvas.flatten(), theme.HINT, (4, 4, 4, 255))
        boxes = (pygame.Rect(canvas.box(each.inflate(-2, -4))) for each in words)
        return sum(bool(rings.overlap(pygame.Mask(b.size, fill=True), b.topleft)) for b in boxes)

    assert crossed()
    board.view.draw(canvas, Layer.FLYING)
    assert not crossed()


def test_a_review_keeps_the_whole_map_until_the_markets_are_asked_for(robot, monkeypatch):
    # A marked turn would bring its own desk into view.
    monkeypatch.setattr(Analysis, "work", lambda analysis: False)
    show(robot, staged_match("powerlines", 2, moves=10_000))
    click(robot, "review")
    board, phases = robot.stage.top, set()
    table = board.table
    click(robot, "switch")
    while table.position.round == 1:
        click(robot, ("review", "right"))
        phases.add(table.phase)
        assert table.layout.map and not table.layout.plants
    assert phases >= {Phase.AUCTION, Phase.FUEL, Phase.BUILD}
    while table.phase is not Phase.BUILD:
        click(robot, ("review", "left"))
    click(robot, "switch")
    while table.phase is Phase.BUILD:
        assert table.layout.plants
        click(robot, ("review", "left"))
    assert table.layout.plants and table.layout.desk


@pytest.mark.parametrize("width", [63, 70])
def test_narrow_plant_strips_all_count_their_fuel_in_a_figure_that_stands_clear(width, monkeypatch):
    drawn = []
    monkeypatch.setattr(Canvas, "flatten", lambda canvas: drawn.append(canvas))
    for plant in filter(lambda each: each.burns, PLANTS.values()):
        faces._render_strip.__wrapped__(faces.PlantStrip(plant, width, 21), 1)
        number, powers, burns = drawn[-1].labels
        assert plain(burns.text) == str(plant.burns)
        icon, x, y, _ = drawn[-1].stamps[-2]
        ink = icon.get_bounding_rect().move(x, y)
        assert number.rect.right < ink.left < ink.right < burns.rect.left
        assert burns.rect.right + 3 < powers.rect.left


def test_a_review_offers_no_field_for_a_bid(robot, monkeypatch):
    monkeypatch.setattr(Analysis, "work", lambda analysis: False)
    show(robot, staged_match("powerlines", 2, moves=10_000))
    click(robot, "review", ("review", "right"))
    board = robot.stage.top
    monkeypatch.setattr(type(board.table), "advice", advice_on(board.match, ["pass"]))
    robot.stage.refresh()
    robot.send()
    assert board.table.deciding is not None and board.table.position.auction
    assert not any(control.editor for control in robot.app.canvas.controls)


@pytest.mark.parametrize("zoom", [0.43, 0.46, 0.49])
def test_on_a_crowded_map_no_name_stands_right_under_another_city(robot, zoom):
    robot.open(staged_match("powerlines", 6))
    labels = robot.stage.top.table.chart.labels(zoom, 1, 1, Priority(costs=False))
    assert 15 < len(labels.names) < len(labels.tags)
    for city, name in labels.names.items():
        above = (
            n for n, tag in enumerate(labels.tags) if name.collidepoint(tag.move(0, 7).midbottom)
        )
        assert set(above) <= {city}
