"""What holds for every game that has a board."""

from functools import cache
from itertools import combinations

import pytest

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.table import save as saves
from game.table import store
from game.table.match import Match
from game.ui import layout, text
from tests.scenes.play import play_out
from tools.robot import NAMES, staged_match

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


@cache
def _late_save(game, share):
    players = rule_set(game).players[-1]
    names = [f"{name} Wolfeschlegelsteinhausen" for name in NAMES]
    match = staged_match(game, players, moves=10_000, names=names)
    for _ in range(round(len(match.history) * (1 - share))):
        match.undo()
    return saves.encode(match.save)


def late_match(game, share):
    """The most players with the longest names, some share of the way through a game."""
    return Match(saves.decode(_late_save(game, share)))


def assert_tidy(robot):
    canvas = robot.app.canvas
    window = canvas.bounds.inflate(1, 1)
    buttons = [c for c in canvas.controls if c.active and not c.clip and not c.shape]
    for control in buttons:
        assert window.contains(control.rect), control.key
        assert min(control.rect.size) >= layout.TOUCH - 0.01, control.key
    for one, other in combinations(buttons, 2):
        nested = one.rect.contains(other.rect) or other.rect.contains(one.rect)
        assert nested or not one.rect.inflate(-1, -1).colliderect(other.rect), (one.key, other.key)
    labels = [label for label in canvas.labels if text.plain(label.text).strip()]
    for label in labels:
        words = text.plain(label.text)
        assert window.contains(label.rect), words
        # Only a player's own long name may be cut short.
        assert not label.shortened or any(name in words for name in NAMES), words
    for one, other in combinations(labels, 2):
        assert not one.rect.inflate(-1, -1).colliderect(other.rect), (one.text, other.text)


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
