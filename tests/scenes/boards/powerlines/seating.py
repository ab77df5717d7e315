"""Opens the board on a position that a test has laid out."""

from game.rules import registry
from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.events import Phase
from game.rules.powerlines.twists import TWISTS
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from tools.robot import NAMES

REGIONS = ["Lakeland", "Kingsvale", "Saltings", "Westmoor", "Sunder"]


def seated(
    players=3, phase=Phase.AUCTION, step=1, computers=(), strict_undo=False, twist=None, **options
):
    """Round 2 on Merrow Isle, with the seats in order. Change its position before opening it."""
    options = {"regions": REGIONS[: {2: 3, 6: 5}.get(players, players)]} | options
    seats = [
        Seat(NAMES[n], COLOURS[n], "medium" if n in computers else None) for n in range(players)
    ]
    twist = twist and TWISTS.listed[twist].data
    setup = registry.prepare("powerlines", players, 1, options, twist=twist)
    match = Match.begin(setup, seats, strict_undo)
    position = match.position
    position.round, position.phase, position.step, position.to_move = 2, phase, step, 0
    position.order = position.waiting = tuple(range(players))
    return match


def show(robot, match):
    robot.stop_painting()
    robot.services.settings.values.tips = False
    robot.stage.motion.speed = 1000
    robot.open(match)
    robot.rest()
    return robot.stage.top


def click(robot, *keys):
    """Each click waits for the table, as a person would."""
    for key in keys:
        robot.click(PLANTS[key] if isinstance(key, int) else key)
        robot.rest()


def moves(match):
    return [move for played in match.history for move in played.step.moves]
