"""Townwright's hints say only what is true."""

from game.rules.townwright.moves import Flip
from game.scenes.boards.townwright.draft import Cell
from game.scenes.play.advice import advice_on
from tools.robot import staged_match


def hinted(robot, match):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    robot.open(match)
    robot.rest()
    robot.click("hint")
    robot.rest()
    return robot.stage.top


def advised_to_flip(robot):
    boards = (hinted(robot, staged_match("townwright", 2, seed)) for seed in range(20))
    return next(board for board in boards if isinstance(board.table.advice.moves[0], Flip))


def test_a_hint_to_flip_gives_the_odds_and_carries_on_after_the_flip(robot):
    board = advised_to_flip(robot)
    assert robot.sees("in 10 times") or robot.sees("beyond your means")
    robot.click(board.table.advice.moves[0])
    robot.click("main")
    robot.rest()
    assert robot.sees("Hint: take") or robot.sees("Hint: draw")


def test_a_hint_falls_silent_when_another_card_is_picked(robot):
    board = advised_to_flip(robot)
    robot.click(Cell((board.table.advice.moves[0].cell + 2) % 16))
    assert not robot.sees("Hint: flip")


def test_no_reason_looks_ahead_to_turns_that_will_not_come(robot):
    match = staged_match("townwright", 2, moves=10_000)
    while match.position.round > 15 or match.position.phase != "draft":
        match.undo()
    board = hinted(robot, match)
    for move in match.position.legal_moves():
        advice = advice_on(match, [str(move)], ["production"])
        assert "later buildings" not in str(board.view.hint(advice, lambda *keys: []).why[0])
