"""The board shows a twist's figures, and the stars count what they say."""

from game.rules import registry
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Build
from game.rules.powerlines.twists import TWISTS
from game.scenes.boards.powerlines.measures import MEASURES
from game.scenes.boards.powerlines.teaching import TEACHING
from game.words.message import plain
from tests.rules.powerlines.table import A, B, own, table
from tests.scenes.boards.powerlines.seating import click, seated, show


def test_the_map_and_the_planner_show_dear_lines(robot):
    match = seated(phase=Phase.BUILD, twist="dear-lines")
    match.position.play("build Garth")
    show(robot, match)
    # The plain line from Garth to Merrow costs 15, and that on to Tarn 3.
    assert robot.sees("45")
    click(robot, "plan", Build("Tarn"), Build("Merrow"))
    assert robot.sees("$55 1 Merrow") and robot.sees("$19 2 Tarn")


def test_the_gallery_has_twisted_fuel_and_fees():
    def words(id):
        setup = registry.prepare("powerlines", 2, 1, twist=TWISTS.listed[id].data)
        return " ".join(
            plain(row.words) for e in TEACHING.gallery_for(setup)[-1].cards for row in e.rows
        )

    assert "At first 6 are for sale, from $7." in words("coal-short")
    assert "costs $35, the second $10 and the third $10." in words("cheap-to-follow")


def test_measures():
    links = [("A0", "A1", 4), ("A1", "A2", 3)]
    position = table(step=2, links=links, twist="dear-lines")
    own(position, B, cities=["A1"])
    own(position, A, [5, 16, 18], cities=["A0", "A2", "A1"])
    assert {name: measure(position, A) for name, measure in MEASURES.items()} == {
        "round": 2,
        "wind": 2,
        "coal": 0,
        "oil": 3,
        "lines": 21 + 9,
        "followed": 1,
    }
