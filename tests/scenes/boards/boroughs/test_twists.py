"""The board shows a twist's figures, never the plain ones."""

import pytest

from game.rules.boroughs.components import TILES
from game.rules.boroughs.moves import Lake
from game.scenes.boards.boroughs import BOX
from game.scenes.boards.boroughs.choices import Pick
from game.table.seats import Seat

pytestmark = pytest.mark.usefixtures("no_thumbnails")


def visit(robot, town):
    stop = next(stop for stop in BOX.stops if stop.town.id == town)
    match = stop.begin([Seat("Ana", "sky")])
    while match.position.phase == "goals":
        match.play([str(match.position.legal_moves()[0])])
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    return stop.setup()


def cards(setup):
    sections = BOX.board.teaching.gallery_for(setup)
    return {str(card.title): card for section in sections for card in section.cards}


def test_a_lake_says_that_it_pays_double_in_the_market_the_preview_and_the_rulebook(robot):
    setup = visit(robot, "lakeside")
    for card in (robot.find(Pick("lake", 7)).tip(), cards(setup)["Lake"]):
        assert "4" in str(card.rows[0].lead)
    assert robot.stage.top.table.choices.outcome(Lake(7, (1, 0))).gains == {"cash": 8, "rep": 1}


def test_a_banned_factory_says_so_and_is_not_in_the_rulebook(robot):
    setup = visit(robot, "greenbelt")
    assert robot.sees("Banned") and "Heavy Factory" not in cards(setup)
    robot.click(Pick("basic", basic=TILES["heavy-factory"]))
    assert robot.sees("allows no Heavy Factory")


def test_the_markers_tip_counts_the_twists_markers(robot):
    visit(robot, "old-quarter")
    assert "5 markers" in str(robot.find(Pick("invest")).tip().rows[0].words)
