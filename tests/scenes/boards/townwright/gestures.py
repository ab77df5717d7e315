"""How a player makes each move of Townwright with the mouse."""

from game.rules.townwright.moves import Choose, Draw, Flip, Take
from game.scenes.boards.townwright.draft import Cell
from tests.scenes.playing import insist


def perform(robot, turn):
    """Make the first move of a planned turn. A pair is paid for in the default way."""
    move = turn[0]
    if isinstance(move, Take):
        first, second = map(Cell, move.cells)
        robot.click(first)
        if first.number % 2:
            carry(robot, second)
        else:
            robot.click(second)
            robot.click("main")
    elif isinstance(move, Draw):
        carry(robot, move)
    elif isinstance(move, Flip):
        robot.click(move)
        robot.click("main")
    else:
        robot.click(move if isinstance(move, Choose) else "main")
    insist(robot)


def carry(robot, piece):
    """The keyboard carries nothing: it chooses a piece where it lies, and then its place."""
    if robot.stage.input.using_keyboard:
        robot.click(piece)
        robot.click("own side")
    else:
        robot.drag(piece, "own side")
