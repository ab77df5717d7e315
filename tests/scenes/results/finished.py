"""Finished games to show."""

from game.scenes.boards.registry import BOXES
from game.scenes.results.outcome import Outcome
from game.scenes.results.scene import Results
from tests.scenes.looks import late_match


def at_the_podium(robot, match=None):
    match = match or late_match("townwright", 1)
    robot.open(match)
    robot.rest()
    assert isinstance(robot.stage.top, Results)
    return match


def with_places(robot, places):
    """Show the podium of a real game again, as if its players had finished in these places."""
    shown = robot.stage.top.outcome
    design = BOXES[shown.match.save.game].board
    outcome = Outcome(shown.match, shown.sheet, design.finale, design.light)
    outcome.places = places
    robot.stage.pop()
    robot.stage.push(Results(robot.services, outcome, counting=False))
    robot.send()
