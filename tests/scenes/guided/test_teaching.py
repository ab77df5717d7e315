"""Every game can be learnt: its lesson, its rulebook and its tips."""

import re
from itertools import pairwise

import pygame
import pytest

from game.rules.events import Change
from game.scenes.boards.registry import BOXES
from game.scenes.boards.skygardens import teaching as skygardens
from game.scenes.guided import tutor
from game.scenes.menus.setup import SetUp
from game.scenes.play.notices import Landed
from game.scenes.rulebook import source
from game.table.storage.settings import SettingsFile
from tests.scenes.looks import assert_tidy
from tests.scenes.playing import gestures_of
from tools.robot import Named, staged_match

every_game = pytest.mark.parametrize("game", BOXES)


@every_game
def test_the_lesson_is_played_through_by_mouse_and_leads_into_a_game(robot, game, home):
    perform, lesson = (
        gestures_of(game),
        BOXES[game].lesson,
    )
    robot.stage.motion.speed = 8
    robot.click(("learn", game))
    board = robot.stage.top
    guide = board.director
    for _ in range(200):
        robot.rest()
        if guide.step == len(lesson.steps):
            break
        assert set(lesson.steps[guide.step].point) <= set(board.landmarks())
        if guide.due:
            assert board.hint(robot.app.canvas).places
            perform(robot, guide.advice.moves)
        else:
            robot.click(Named("Next"))
    assert board.table.position == lesson.match_at(game, len(lesson.steps)).position
    assert not list(home.glob("saves/*"))

    robot.click(Named("Play on"))
    assert robot.stage.top.director is None
    assert robot.stage.top.match.seats[1].level == "easy"
    assert list(home.glob("saves/*.citybox"))


@every_game
def test_back_and_skip_work_at_every_step(robot, game):
    steps = BOXES[game].lesson.steps
    robot.click(("learn", game))
    for index, step in enumerate(steps):
        robot.rest()
        assert robot.sees(f"Lesson: {index + 1} of {len(steps)}")
        robot.click(Named("Skip" if step.play else "Next"))
    for index in reversed(range(len(steps))):
        robot.rest()
        robot.click(Named("Back"))
        assert robot.stage.top.director.step == index
    robot.rest()
    robot.click(Named("Skip" if steps[0].play else "Skip all"))
    robot.shell.learn(game, len(steps))
    robot.rest()
    robot.click(Named("New game"))
    assert isinstance(robot.stage.top, SetUp)


@every_game
def test_the_rulebook_has_a_chapter_for_every_phase_and_a_gallery(robot, game):
    match = staged_match(game, 2, moves=10_000)
    robot.open(match)
    board = robot.stage.scenes[0]
    headings = {chapter.id: str(chapter.title) for chapter in source.chapters(game)}
    for steps in range(len(match.history) + 1):
        board.flow.seek(steps, animated=False)
        assert board.design.teaching.chapters[board.table.position.phase] in headings
    robot.open(staged_match(game, 2, moves=4))
    robot.rest()
    board = robot.stage.top
    robot.click("rules")
    robot.rest()
    chapter = board.design.teaching.chapters[board.table.position.phase]
    assert robot.words.count(headings[chapter]) == 2, (
        "once in the contents, and once as the heading"
    )
    assert_tidy(robot)
    assert all(section.cards for section in board.design.teaching.gallery())


@pytest.mark.parametrize("wanted", [True, False])
def test_a_tip_appears_once_unless_tips_are_off(robot, home, wanted):
    match = staged_match("boroughs", 2, moves=10_000)
    robot.services.settings.values.tips = wanted
    robot.open(match)
    board = robot.stage.scenes[0]
    robot.rest()
    robot.click("table")
    tips = (
        (e, board.design.teaching.tip_for(e, played))
        for played in match.history
        for e in played.events
    )
    event = next(each for each, tip in tips if tip and tip[0] == "red line")
    for first in (True, False):
        board.session.banners.clear()
        board.session.notify(Landed(event))
        shown = board.session.banners.showing
        assert bool(shown and "Growing past a red line" in str(shown.detail)) == (wanted and first)
    assert bool(SettingsFile(home / "settings.json").values.tips_seen) == wanted


def test_skygardens_teaches_the_price_of_upgrades_the_pools_ecoins_and_savings():
    lesson = BOXES["skygardens"].lesson
    upgrade = next(n for n, step in enumerate(lesson.steps) if "upgrade a1" in step.play)
    assert "next upgrade cost 2 more" in str(lesson.steps[upgrade + 1].say)
    assert "Every 12 Ecoins" in str(lesson.steps[-1].say)
    history = lesson.match_at("skygardens", len(lesson.steps)).history
    tips = (skygardens.TEACHING.tip_for(e, played) for played in history for e in played.events)
    assert "Each structure on sale gains 2 Ecoins" in str(dict(filter(None, tips))["round"])


def test_enter_goes_on_from_a_card_that_is_only_to_be_read(robot):
    robot.click(("learn", "boroughs"))
    robot.rest()
    robot.key(pygame.K_RETURN)
    assert robot.stage.top.director.step == 1


@pytest.mark.parametrize("game", BOXES)
def test_a_lessons_advice_ends_with_the_very_move_that_follows_it(robot, game):
    steps = BOXES[game].lesson.steps
    robot.shell.learn(game, next(index for index, step in enumerate(steps) if step.play))
    robot.rest()
    board = robot.stage.top
    board.actions.commit(board.table.advice.moves[0])
    robot.stage.compose()
    assert board.table.advice is None


@every_game
def test_what_a_lesson_speaks_of_is_marked_and_in_sight(robot, game, monkeypatch, at_length):
    for size in [(1280, 650), (1366, 768), (1920, 1080)] if at_length else [(1366, 768)]:
        follow_the_card(robot, game, size, monkeypatch)


def follow_the_card(robot, game, size, monkeypatch):
    holes, lesson = [], BOXES[game].lesson
    monkeypatch.setattr(tutor, "draw_spotlight", lambda canvas, spots: holes.extend(spots))
    robot.stop_painting()
    robot.resize(*size)
    robot.stage.motion.speed = 1000
    robot.shell.learn(game)
    board, corners = robot.stage.top, []
    for index, step in enumerate(lesson.steps):
        robot.rest()
        holes.clear()
        robot.send(pygame.Event(pygame.WINDOWEXPOSED))
        card, hint = robot.find("lesson").rect, board.hint(robot.app.canvas)
        corners.append((round(card.left), round(card.bottom)))
        assert board.director.step == index
        for spot in [
            *(board.landmarks()[name] for name in step.point),
            *(hint.places if hint else ()),
        ]:
            assert any(hole.contains(spot) for hole in holes), step.say
            assert not card.colliderect(spot), step.say
        for _ in range(20):
            if board.director.step > index:
                break
            if board.director.due:
                board.actions.commit(board.table.advice.moves[0])
            else:
                robot.click(Named("Next"))
            robot.rest()
    jumps = sum(one != other for one, other in pairwise(corners))
    assert jumps <= len(corners) // 2


@every_game
def test_five_steps_tell_how_to_win_and_let_a_move_pay_off(game):
    lesson = BOXES[game].lesson
    assert re.search(r"\bwins?\b", str(lesson.steps[0].say))
    own = [played for played in lesson.match_at(game, 5).history if played.seat == 0]
    gains = [e for p in own for e in p.events if isinstance(e, Change) and e.seat == 0]
    reward = {"townwright": "community", "skygardens": "points", "powerlines": "cash"}.get(
        game, "pop"
    )
    assert any(gain.track == reward and gain.amount > 0 for gain in gains)


def test_a_refusal_is_not_left_in_a_lessons_shade(robot, monkeypatch):
    lit = []
    monkeypatch.setattr(tutor, "draw_spotlight", lambda canvas, holes: lit.append(holes))
    robot.shell.learn("skygardens")
    robot.rest()
    board = robot.stage.top
    assert board.places.prompt not in lit[-1]
    robot.click(next(each.key for each in robot.app.canvas.controls if each.piece))
    robot.click(next(each.key for each in robot.app.canvas.controls if each.on_drop))
    robot.rest()
    assert robot.sees("First read the card.")
    assert board.places.prompt in lit[-1]
