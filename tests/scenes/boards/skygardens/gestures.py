"""How a player makes each move of Skygardens with the mouse."""

from game.rules.skygardens.components import Public
from game.rules.skygardens.moves import Activate, Build, Repay, Upgrade, Use
from game.scenes.boards.skygardens.views.city import key_of
from game.scenes.boards.skygardens.views.supply import PUBLICS_TAB


def show_in_supply(robot, tile):
    """In a low window, the supply's two lists share a place."""
    if not robot.find(tile):
        robot.click(("tab", PUBLICS_TAB if isinstance(tile, Public) else None))


def perform(robot, turn):
    """Make the first move of a planned turn."""
    board, move = robot.stage.top, turn[0]
    match move:
        case Build(tile):
            show_in_supply(robot, tile)
            robot.drag(tile, move)
        case Upgrade(space):
            robot.click(key_of(space))
            robot.click("main")
        case Activate(direction):
            robot.click(board.table.position.line_towards(direction))
        case Use(space):
            robot.click(key_of(space))
        case Repay(loans):
            while shortfall := loans - board.view.draft.repayment.loans:
                robot.click(("repayment", "plus" if shortfall > 0 else "minus"))
            robot.click("main")
        case _:
            before = board.table.position
            for _ in range(4):  # Each priced tower of a line is declined by itself.
                second = robot.find("secondary") and not board.view.draft.paying_is_futile
                robot.click("secondary" if second else "main")
                if board.table.position is not before:
                    break
                robot.rest()
