"""What a hint says must be true, and must keep secrets."""

from game.scenes.play.advice import advice_on
from game.words.message import plain
from tools.robot import staged_match


def reason_for(robot, match, move):
    robot.open(match)
    robot.rest()
    hint = robot.stage.top.view.hint(advice_on(match, [move]), robot.app.canvas.places_of)
    return plain(hint.why[0])


def test_a_hint_names_losses_beside_gains(robot):
    reason = reason_for(robot, staged_match("boroughs", 2, moves=2), "basic community-park 1,0")
    assert "reputation for −1 income" in reason


def test_a_hint_never_calls_a_paid_removal_free(robot):
    match = staged_match("boroughs", 2, moves=2)
    match.play(["basic suburbs 1,0"])
    assert "worth $4" in reason_for(robot, match, "discard 4")
    assert "free" in reason_for(robot, match, "discard 7")


def test_a_secret_goal_stays_hidden_from_someone_who_gave_up_their_seat(robot):
    match = staged_match("boroughs", 2, moves=2)
    match.change_seat(1, "easy")
    robot.open(match)
    robot.rest()
    assert not robot.sees(str(match.position.boroughs[0].secret.name))
