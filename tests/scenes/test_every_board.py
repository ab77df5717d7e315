"""What holds for every game that has a board."""

import pytest

from game.scenes.boards.registry import BOXES
from game.table import store
from game.ui import text
from tests.scenes.looks import assert_tidy
from tests.scenes.play import play_out
from tools.robot import staged_match

every_game = pytest.mark.parametrize("game", BOXES)


@every_game
def test_a_whole_game_from_home_to_results_by_mouse_alone(robot, game):
    robot.stage.motion.speed = 8
    robot.click(("play", game))
    robot.rest()
    robot.click(("players", 3))
    robot.click((("kind", 1), None))
    robot.click("start")
    match = play_out(robot, game)

    assert {played.step.by for played in match.history} >= {"person", "medium"}
    assert robot.sees("win")
    sheet = robot.stage.scenes[0].score_sheet()
    for seat, score in enumerate(match.position.scores()):
        assert text.number(score) in robot.words
        assert sum(item.entries[seat].points for item in sheet.items) == score
    assert store.load(robot.services.store.path_of(match.save)).position == match.position

    robot.click("again")
    rematch = robot.stage.top.match
    assert set(rematch.seats) == set(match.seats)
    assert rematch.save.deal != match.save.deal


@every_game
def test_a_hint_shows_hards_move_with_a_reason_and_never_plays_it(robot, game):
    match = staged_match(game, 2, moves=10_000, computers=1, names=["Ana", "Bo"])
    while match.undoable():
        match.undo()
    decisions = 0
    while match.redoable():
        decisions += 1
        if decisions < 6 or decisions % 7 == 0:
            robot.open(match)
            robot.rest()
            before = match.position
            robot.click("hint")
            robot.rest()
            hint = robot.stage.top.hint(robot.app.canvas)
            assert robot.sees(f"Hint: {hint.title}")
            assert hint.places
            assert text.plain(hint.why[0]).endswith(".")
            assert_tidy(robot)
            assert (match.position, match.save.used_hints) == (before, True)
        match.redo()


@every_game
def test_a_seat_changes_hands_in_mid_game(robot, game):
    match = staged_match(game, 2, moves=6)
    robot.open(match)
    robot.rest()
    mover, steps = match.position.to_move, len(match.history)

    def hand_over(level):
        for key in ("menu", "Who plays", (("kind", mover), level), "done"):
            robot.wait(0.5)
            robot.click(key)
        robot.rest()

    hand_over("easy")
    assert match.history[steps].step.by == "easy"
    assert store.load(robot.services.store.path_of(match.save)).seats[mover].level == "easy"
    hand_over(None)
    assert match.people == [0, 1]
