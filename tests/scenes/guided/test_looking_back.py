"""Review and My games."""

import random
import re

import msgspec
import pygame
import pytest

from game.bots import coach, search
from game.bots.runner_up import Gap
from game.scenes.boards.registry import BOXES
from game.table import save as saves
from game.table.match import Match
from game.table.storage import files, store
from tests.scenes.looks import assert_tidy
from tools.robot import Named, staged_match


def finish(match, choose):
    """Play to the end. Computer seats make Medium's moves, and people those of `choose`."""
    rng = random.Random(1)
    while (seat := match.position.to_move) is not None:
        level = match.seats[seat].level
        turn = search.plan(match.position, "medium", rng) if level else choose(match.position, rng)
        match.play(turn, level or "person")
    return match


def carelessly(position, rng):
    return [rng.choice(position.legal_moves())]


def well(position, rng):
    return search.plan(position, "medium", rng)


@pytest.fixture
def stern_coach(monkeypatch):
    """It finds fault with every turn, whatever the weights say."""

    def fault(view, moves, rng, effort):
        return coach.Verdict(tuple(map(str, well(view, rng))), moves, Gap(0.52, 0.31), ())

    monkeypatch.setattr(coach, "fault", fault)
    monkeypatch.setattr(coach, "standings", lambda view, *_: [1 / view.seats] * view.seats)


@pytest.mark.parametrize("game", BOXES)
def test_a_review_marks_blunders_and_plays_on_as_a_new_save(robot, game, stern_coach):
    match = staged_match(game, 2, computers=1)
    rng = random.Random(1)
    # Only the opening is a person's, to keep the coach's work short.
    while sum(played.step.by == "person" for played in match.history) < 7:
        level = match.seats[match.position.to_move].level
        match.play((well if level else carelessly)(match.position, rng), level or "person")
    match.change_seat(0, "medium")
    finish(match, well)
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    path = robot.services.store.path_of(match.save)
    stored = path.read_bytes()

    robot.click("review")
    assert robot.find("coach")
    robot.rest()
    board = robot.stage.top
    marks = board.director.analysis.marks
    assert not robot.find("coach")
    assert [(mark.seat, mark.is_best) for mark in marks].count((0, False)) == 3
    assert len(marks) <= 4
    assert_tidy(robot)
    for _ in range(8):
        robot.key(pygame.K_PAGEDOWN)
        robot.rest()
        assert board.table.advice or not any(control.piece for control in robot.app.canvas.controls)
    robot.key(pygame.K_END)
    assert board.table.position == match.position
    robot.click(("review", "left"))
    assert board.table.position == match.history[-1].before
    robot.click("scrubber")
    assert len(board.match.history) == pytest.approx(len(match.history) / 2, rel=0.06, abs=1)

    mistake = next(mark for mark in marks if not mark.is_best)
    robot.click(("mark", mistake.step))
    robot.rest()
    assert robot.sees("29%, not 50%"), "the coach’s gap, below the chart’s figure"
    assert board.hint(robot.app.canvas).places
    robot.click(Named("Try it again"))
    branch = robot.stage.top.match
    assert robot.tree.title == "A second try"
    assert branch.history == match.history[: mistake.step]
    assert robot.services.store.path_of(branch.save).exists()
    assert branch.people == [0], "though the computer had the seat at the end"
    assert path.read_bytes() == stored

    robot.wait(0.5)
    robot.key(pygame.K_ESCAPE)
    robot.click("review")
    again = robot.stage.top.director
    assert (again.step, again.analysis.marks, again.analysis.progress) == (mistake.step, marks, 1)
    robot.key(pygame.K_END)
    assert robot.stage.top.table.position == match.position


def test_a_rematch_can_have_the_same_deal(robot):
    match = staged_match("boroughs", 2, moves=10_000)
    robot.open(match)
    robot.rest()
    robot.click("same")
    again = robot.stage.top.match
    assert (again.save.deal, again.history) == (match.save.deal, [])
    assert again.save.id != match.save.id


@pytest.fixture
def shelved(robot):
    """My games, with a game in progress above a finished one."""
    matches = [staged_match("boroughs", 2, moves=moves) for moves in (10_000, 6)]
    for match in matches:
        robot.open(match)
        robot.rest()
    robot.shell.my_games()
    robot.rest()
    return [robot.services.store.path_of(match.save) for match in reversed(matches)]


def test_my_games_resumes_one_game_and_reviews_another(robot, shelved):
    assert robot.sees("In progress") and robot.sees("Won by")
    assert all(store.thumbnail_of(path).exists() for path in shelved)
    robot.click(("open", 0))
    assert robot.sees("If it ended now")
    robot.shell.my_games()
    robot.rest()
    robot.click(("open", 1))
    assert robot.find("scrubber")


def test_a_game_is_renamed_shown_deleted_and_brought_back(robot, shelved, monkeypatch):
    path, shown = shelved[0], []
    monkeypatch.setattr(files, "show_folder", shown.append)
    robot.click(("rename", 0))
    robot.rest()
    robot.type("../Rainy {day}")
    robot.key(pygame.K_RETURN)
    assert robot.sees("../Rainy {day}")
    assert store.load(path).save.title == "../Rainy {day}"

    robot.rest()
    robot.click(("show", 0))
    assert shown == [path.parent]
    robot.key(pygame.K_ESCAPE)

    robot.rest()
    content = path.read_bytes()
    robot.click(("delete", 0))
    assert not path.exists() and not robot.sees("Rainy")
    robot.click("undelete")
    assert path.read_bytes() == content and robot.sees("Rainy")


def test_a_thousand_games_are_listed_without_replaying_any(robot, home, monkeypatch):
    save = staged_match("boroughs", 2, moves=10_000).save
    (home / "saves").mkdir(parents=True)
    for number in range(1000):
        copy = msgspec.structs.replace(save, id=f"{number:032x}", title=f"Game {number}")
        robot.services.store.path_of(copy).write_bytes(saves.encode(copy))
    monkeypatch.delattr(Match, "__init__")
    robot.shell.home()
    robot.rest()
    robot.click("my games")
    assert robot.sees("Game 0")
    assert len(robot.app.canvas.controls) < 100
    robot.wheel(-10_000, over=("open", 1))
    robot.rest()
    assert robot.sees("Game 999")


def test_a_deleted_game_can_be_brought_back_on_a_later_visit(robot, shelved):
    robot.click(("delete", 0))
    robot.shell.my_games()
    robot.rest()
    robot.click(("bin", True))
    robot.click(("back", 0))
    assert shelved[0].exists()
    assert robot.find(("open", 1))


def test_a_click_during_the_count_only_hurries_it(robot):
    robot.open(staged_match("townwright", 2, moves=10_000))
    robot.wait(0.6)
    assert robot.sees("And the scores are")
    robot.click("again")
    assert robot.sees("win")


def test_a_review_names_the_purchase_of_fuel_that_it_has_just_shown(robot, stern_coach):
    match = finish(staged_match("powerlines", 2, computers=2, options={"short": True}), well)
    step = next(n for n, each in enumerate(match.history) if each.step.moves[0].startswith("buy"))
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    robot.click("review")
    robot.rest()
    for _ in range(step + 1):
        robot.key(pygame.K_PAGEDOWN)
        robot.rest()
    assert any(re.match(r".* bought .* for \$\d+", words) for words in robot.words)


def test_a_review_leads_straight_to_the_score_sheet(robot, shelved):
    robot.click(("open", 1))
    robot.wait(0.5)
    robot.click("secondary")
    robot.rest()
    assert robot.sees("Total")


def test_with_larger_text_the_chart_gives_way_to_the_board(robot, stern_coach):
    robot.stop_painting()
    robot.app.text_scale = 1.5
    robot.shell.review(staged_match("boroughs", 1, moves=5))
    robot.rest()
    assert robot.sees("Expected final score")
    assert_tidy(robot)
    robot.click(("mark", robot.stage.top.director.analysis.marks[0].step))
    robot.rest()
    assert robot.find(Named("Try it again"))
    assert not robot.find("scrubber")
    robot.click(("review", "eye"))
    assert robot.find("scrubber")
