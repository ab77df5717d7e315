"""The board says what a twist has changed."""

from game.rules import registry
from game.rules.skygardens.components import PUBLICS, TOWERS
from game.rules.skygardens.events import Lot
from game.rules.skygardens.grid import NAMES
from game.rules.skygardens.moves import Build
from game.rules.skygardens.twists import TWISTS
from game.scenes.boards.skygardens.views.city import key_of
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from tests.rules.skygardens.table import furnish


def sit_down(robot, twist, city, **tracks):
    data = TWISTS.listed[twist].data
    setup = registry.prepare("skygardens", 2, 1, {"first_game": True}, twist=data)
    match = Match.begin(setup, [Seat("Ana", COLOURS[0]), Seat("Bo", COLOURS[1])])
    furnish(match.position, 0, city, **tracks)
    match.position.pool[0] = Lot(PUBLICS["park"])
    robot.stop_painting()
    robot.open(match)
    robot.rest()


def test_without_loans_a_click_on_what_is_too_dear_says_how_much_is_missing(robot):
    sit_down(robot, "no-loans", "sun*:a1 sun:b1 sun:c1", cash=1)
    assert not robot.sees("loans to repay")
    robot.click(PUBLICS["park"])
    assert robot.sees("5 Ecoins short, and there are no loans")
    robot.click(TOWERS["sun"])
    assert robot.sees("before the price of 1.")


def test_a_tower_beside_a_garden_is_known_to_be_barren_before_and_after_it_is_built(robot):
    sit_down(robot, "gardens-apart", "sun*:a1 sun:b1")
    robot.click(key_of(NAMES.index("b1")))
    assert robot.sees("a skygarden is next to it")
    robot.click(TOWERS["sun"])
    robot.move_to(Build(TOWERS["sun"], NAMES.index("a2")))
    robot.wait(0.5)
    assert robot.sees("never be upgraded")
