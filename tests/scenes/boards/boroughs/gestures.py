"""How a player makes each move of Boroughs with the mouse."""

from game.rules.boroughs.moves import Discard, Keep
from game.scenes.boards.boroughs.choices import Pick
from tests.scenes.playing import insist


def perform(robot, turn):
    """Make the first move of a planned turn."""
    move = turn[0]
    if isinstance(move, Keep):
        if robot.find("main"):
            robot.click("main")
        robot.click(move)
    elif isinstance(move, Discard):
        robot.click(Pick("buy", move.slot))
        insist(robot)
    else:
        pick = Pick.behind(move)
        if not robot.find(pick):
            robot.click(("tab", "supply"))
        robot.press(pick)
        while not robot.find(move).contains(robot.place_of(move)):
            robot.wheel(-1, over="viewport")
        robot.move_to(move)
        robot.release()
