"""The board shows the market as a twist has it."""

from game.rules import registry
from game.rules.townwright.twists import TWISTS
from game.scenes.boards.townwright.draft import Cell
from game.scenes.boards.townwright.views import highlights
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from tests.rules.townwright.table import lay


def test_where_pairs_lie_in_rows_the_cards_above_and_below_are_not_called_too_dear(
    robot, monkeypatch
):
    setup = registry.prepare("townwright", 2, 1, {}, twist=TWISTS.listed["rows-only"].data)
    match = Match.begin(setup, [Seat("Ana", COLOURS[0]), Seat("Bo", COLOURS[1])])
    lay(match.position, {})
    labelled = []
    monkeypatch.setattr(
        highlights, "draw_lack", lambda canvas, card, *_, **__: labelled.append(card)
    )
    robot.open(match)
    robot.rest()
    robot.click(Cell(5))
    assert robot.sees("pick a card next to it")
    assert not labelled
    robot.click(Cell(9))
    assert robot.sees("row")
