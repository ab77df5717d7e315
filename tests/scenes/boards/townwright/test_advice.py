"""Townwright's hints say only what is true."""

from msgspec.structs import replace

from game.rules.townwright.market import PAIRS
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


def advised_to_flip(robot, next_hint):
    match = staged_match("townwright", 2)
    next_hint(Flip(match.position.flippable()[0]))
    return hinted(robot, match)


def test_a_hint_to_flip_gives_the_odds_and_carries_on_after_the_flip(robot, next_hint):
    board = advised_to_flip(robot, next_hint)
    assert robot.sees("in 10 times") or robot.sees("beyond your means")
    robot.click(board.table.advice.moves[0])
    robot.click("main")
    robot.rest()
    assert robot.sees("Hint: take") or robot.sees("Hint: draw")


def test_a_hint_falls_silent_when_another_card_is_picked(robot, next_hint):
    board = advised_to_flip(robot, next_hint)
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


def test_a_marked_pair_is_tagged_on_its_bridge_and_keeps_its_number(robot):
    match = staged_match("townwright", 2, options={"short": True, "helping_hand": [3, 0]})
    match.reseat(lambda seat: replace(seat, marked_moves=True))
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    assert robot.sees("Turn 1 of 9") and robot.sees("9 turns left")
    assert "flip" in str(robot.find(("mark", 1, 0)).name)
    tag, layout = robot.find(("mark", 2, 0)).rect, robot.stage.top.table.layout
    (pair,) = (pair for pair in PAIRS if tag.collidepoint(layout.around(pair).center))
    robot.click(Cell(pair[1]))
    robot.rest()
    assert robot.find(("mark", 2, 0)).rect == tag and not robot.find(("mark", 1, 0))
