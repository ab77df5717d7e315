"""What the table does for a family: marked moves, helping hands, a first card, an early end."""

import random

import pytest
from msgspec.structs import replace

from game import rules
from game.bots import search
from game.scenes.common import helping_hand
from game.scenes.common.helping_hand import HAND
from game.scenes.results.scene import Results
from game.table.storage import store
from game.words.message import parts
from tests.scenes.looks import assert_tidy
from tools.robot import Spot, staged_match

pytestmark = pytest.mark.usefixtures("no_thumbnails")


def marks(robot):
    keys = (each.key for each in robot.app.canvas.controls)
    return [key for key in keys if isinstance(key, tuple) and key[0] == "mark"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_good_moves_are_marked_for_the_seat_that_wants_them_and_name_their_moves(robot, game):
    robot.stop_painting()
    match, rng, seen = staged_match(game, 2, moves=6), random.Random(1), 0
    match.reseat(lambda seat: replace(seat, marked_moves=seat.name == "Ana"))
    for _ in range(6):
        robot.open(match)
        robot.rest()
        assert match.position.to_move == 0 or not marks(robot)
        assert len({key[1] for key in marks(robot)}) <= 3
        for key in marks(robot):
            seen += 1
            mark = robot.find(key)
            # Unless it chooses its move, a press reaches the piece beneath.
            assert mark.contains(mark.rect.center) == bool(mark.on_tap)
        assert_tidy(robot)
        for key in marks(robot)[:1]:
            robot.move_to(key)
            robot.wait(0.6)
            assert robot.sees(f"Good move {key[1]}:")
            robot.move_to(Spot(0, 0))
        match.play(search.plan(match.position, "medium", rng))
    assert seen and not match.save.used_hints


@pytest.mark.parametrize("game", rules.GAMES)
def test_finish_it_for_us_plays_out_the_rest_and_shows_the_results(robot, game):
    robot.stop_painting()
    robot.open(match := staged_match(game, 2, moves=7, computers=1))
    robot.rest()
    played = len(match.history)
    for key in ("menu", "finish", ("answer", 1)):
        robot.click(key)
    robot.rest()
    assert isinstance(robot.stage.top, Results) and robot.sees("Finished for you: ")
    assert {each.step.by for each in match.history[played:]} == {"finish"}
    kept = store.load(robot.services.store.path_of(match.save))
    assert kept.finished_for_them and kept.save.result == match.save.result
    match.undo()
    assert len(match.history) <= played and not match.finished_for_them


def test_stopping_it_leaves_the_game_as_it_was(robot, monkeypatch):
    monkeypatch.setattr("game.scenes.sheets.finishing._THINKING_S", 0)
    robot.open(match := staged_match("townwright", 2, moves=4))
    position = match.position
    for key in ("menu", "finish", ("answer", 1), "stop"):
        robot.click(key)
    robot.rest()
    assert match.position is position and robot.find("menu")


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_helping_hand_is_told_on_the_card_and_in_the_results(robot, game):
    robot.stop_painting()
    options = {"helping_hand": [0, 2]}
    robot.open(staged_match(game, 2, options=options, moves=4))
    robot.rest()
    for seat in range(2):
        told = [str(row.words) for row in robot.find(("player", seat)).tip().rows]
        assert any(line.startswith("Helping hand 2: ") for line in told) == bool(seat)
    robot.open(staged_match(game, 2, options=options | {"short": True}, moves=10_000))
    robot.rest()
    assert robot.find(("hand", 1)) and not robot.find(("hand", 0))
    line = str(robot.find(("hand", 1)).name)
    assert robot.sees(line) and not robot.sees("Finished for you")
    assert_tidy(robot)
    robot.click("sheet")
    robot.wheel(-20, Spot(*robot.app.canvas.bounds.center))
    assert robot.sees(line)
    assert_tidy(robot)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_newcomer_is_told_how_to_win_once(robot, game):
    robot.stop_painting()
    for first in (True, False):
        robot.shell.begin(staged_match(game, 2))
        robot.send()
        assert robot.sees("How to win") == bool(robot.find(("step", 3))) == first
        assert_tidy(robot)


def test_someone_with_a_finished_game_is_no_newcomer(robot):
    robot.stop_painting()
    robot.open(staged_match("townwright", 2, moves=1000, options={"short": True}))
    for players in (2, 3):
        robot.shell.begin(staged_match("townwright", players))
        robot.send()
        assert robot.sees("How to win") == (players == 3)


@pytest.mark.parametrize("players", [2, 6])
def test_a_hand_in_power_lines_lies_inside_its_card(robot, players):
    robot.stop_painting()
    robot.open(staged_match("powerlines", players, options={"helping_hand": [3] * players}))
    robot.rest()
    for seat in range(players):
        card = robot.find(("player", seat)).rect
        inside = [label.text for label in robot.app.canvas.labels if card.contains(label.rect)]
        assert any(HAND in parts(text) for text in inside)
    assert_tidy(robot)


def test_a_helping_hand_leaves_the_face_clear_on_a_narrow_podium_card(robot, monkeypatch):
    badges = []
    monkeypatch.setattr(helping_hand, "draw_badge", lambda canvas, hand, at: badges.append(at))
    robot.stop_painting()
    options = {"helping_hand": [2, 0, 0, 0, 0, 0], "short": True}
    robot.open(staged_match("powerlines", 6, options=options, moves=10_000))
    robot.rest()
    assert not robot.find(("hand", 0)).rect.inflate(34, 0).collidepoint(badges[-1])
