"""How a player makes each move of Power Lines with the mouse."""

from game.rules.powerlines import fuel
from game.rules.powerlines.components import Fuel
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Bid, Build, Buy, Open, Pass, Run
from game.scenes.play.advice import advice_on
from tests.scenes.playing import insist


def perform(robot, turn):
    """Make the first move of a planned turn or, for fuel and power, all of it."""
    move, board = turn[0], robot.stage.top
    position = board.table.position
    if isinstance(move, Open):
        carry(robot, move.plant, "block")
        offer(robot, move.bid - move.plant.number)
    elif isinstance(move, Bid):
        offer(robot, move.bid - int(robot.find("amount").editor.value))
    elif isinstance(move, Pass):
        robot.click("secondary")
    elif position.phase in (Phase.SCRAP, Phase.KEEP):
        robot.click(move)
    elif isinstance(move, Build):
        robot.press("house")
        while not robot.find(move).contains(robot.place_of(move)):
            robot.wheel(-1, over="viewport")
        robot.move_to(move)
        robot.release()
    else:
        for kind in Fuel:
            for _ in range(turn.count(Buy(kind))):
                plant = next(each for each in position.mover.plants if fuel.burns(each, kind))
                carry(robot, ("fuel", kind), ("store", plant))
        if position.phase is Phase.POWER:
            switch_on(robot, turn)
        robot.click("main")
        insist(robot)


def carry(robot, piece, place):
    """The keyboard carries nothing here: Enter does what a click does."""
    if robot.stage.input.using_keyboard:
        robot.click(piece)
    else:
        robot.drag(piece, place)


def offer(robot, more):
    for step in [5] * (more // 5) + [1] * (more % 5):
        robot.click(("amount", step))
    robot.click("main")


def switch_on(robot, turn):
    """Click whichever plant a hint would point at, until those that run are the turn's."""
    board = robot.stage.top
    advice = advice_on(board.match, [str(move) for move in turn if isinstance(move, Run)])
    while (key := board.view.desk.pointers(advice, lambda key: key)) != "main":
        robot.click(key)
