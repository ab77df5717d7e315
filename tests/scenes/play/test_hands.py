"""Every game can be played without a mouse, and by a hand that clicks everything twice."""

import random

import pygame
import pytest

from game.bots import search
from game.rules.boroughs.moves import Buy
from game.scenes.boards.registry import BOXES
from game.ui.access import focus
from tests.scenes.looks import late_match
from tests.scenes.playing import gestures_of, play_out, start
from tools.robot import Robot, Spot, staged_match


class Typist(Robot):
    """Makes a gesture's presses and drops with Tab and Enter."""

    _carrying = False

    def move_to(self, target):
        assert not isinstance(target, Spot), "only a control can be reached by keyboard"
        for _ in range(len(self.app.canvas.controls) + 2):
            focused = self.stage.input.focused
            if focused and focused.key == target and self.stage.input.using_keyboard:
                return
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {target!r}")

    def press(self, target):
        self.move_to(target)
        if not self.find(target).editor:
            self.key(pygame.K_RETURN)
        self._carrying = self.stage.drag.held is not None

    def release(self):
        if self._carrying and self.stage.input.focused.on_drop:
            self.key(pygame.K_RETURN)

    def click(self, target):
        self.press(target)

    def wheel(self, turn, over):
        self.key(pygame.K_TAB)


@pytest.mark.sample(game=["boroughs", "hamlets"])  # The listener plays them all by keys too.
@pytest.mark.parametrize("game", BOXES)
def test_a_whole_game_by_keyboard_alone(home, game, at_length):
    typist = Typist(home)
    typist.stop_painting()
    typist.stage.motion.speed = 1000
    for key in (("play", game), ("players", 2), (("option", "short"), not at_length)):
        typist.click(key)
        typist.rest()
    start(typist)
    match = play_out(typist, game)
    assert match.position.to_move is None
    typist.click("home")
    assert typist.find(("play", game))
    typist.close()


class Doubler(Robot):
    """Follows each click or drop that makes a move with a second click on the same spot."""

    def release(self):
        match = self.stage.scenes[0].match
        before = decisions(match)
        super().release()
        if (made := decisions(match)) > before:
            self.wait(0.15, dt=0.05)
            self.press(Spot(*self.stage.input.pointer))
            super().release()
            assert decisions(match) == made


@pytest.mark.parametrize(("game", "moves"), [("boroughs", 2), ("skygardens", 0)])
def test_a_double_click_leaves_a_piece_in_the_hand(robot, game, moves):
    robot.stop_painting()
    robot.open(staged_match(game, 2, moves=moves))
    robot.rest()
    key = next(each.key for each in robot.app.canvas.controls if each.piece)
    for _ in range(2):
        robot.click(key)
    assert robot.stage.drag.held == key
    robot.wait(0.5)
    robot.click(key)
    assert robot.stage.drag.held is None


def decisions(match):
    return sum(played.step.by == "person" for played in match.history)


@pytest.mark.parametrize("game", BOXES)
def test_a_double_click_never_makes_two_moves(home, game):
    perform, rng = gestures_of(game), random.Random(1)
    doubler, match = Doubler(home), staged_match(game, 2)
    doubler.stop_painting()
    doubler.stage.motion.speed = 1000
    doubler.open(match)
    for _ in range(14):
        doubler.rest()
        perform(doubler, search.plan(match.position, "medium", rng))
    assert decisions(match) >= 14
    doubler.close()


ARROWS = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN


@pytest.mark.parametrize("game", BOXES)
def test_the_arrows_reach_every_explanation(robot, game):
    robot.stop_painting()
    robot.open(late_match(game, 0.6))
    robot.rest()
    robot.key(pygame.K_TAB)
    controls = [each for each in robot.app.canvas.controls if each.browsable]
    reached, frontier = set(), [robot.stage.input.focused]
    while frontier:
        if (control := frontier.pop()).key not in reached:
            reached.add(control.key)
            frontier += (focus.towards(control, controls, focus.ARROWS[key]) for key in ARROWS)
    assert {each.key for each in controls} == reached

    rng = random.Random(1)
    for _ in range(1000):
        # The arrows also stop at notes that are only spoken.
        if robot.stage.input.focused.active or not robot.stage.input.focused.tip:
            robot.key(rng.choice(ARROWS))
    browsed = robot.stage.input.focused.key
    robot.wait(0.6)
    assert robot.stage.input.explained.key == browsed
    robot.key(pygame.K_TAB)
    assert robot.stage.input.focused.active


def test_a_hint_leads_the_keyboard_to_the_piece_and_then_to_its_place(robot, next_hint):
    match = staged_match("boroughs", 2, moves=2)
    next_hint(next(move for move in match.position.legal_moves() if isinstance(move, Buy)))
    robot.open(match)
    robot.rest()
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_F2)
    robot.rest()
    hinted = robot.stage.top.table.advice.moves[0]
    assert len(match.history) == 2
    robot.key(pygame.K_RETURN)
    robot.key(pygame.K_RETURN)
    assert match.history[2].step.moves == (str(hinted),)


def test_enter_presses_nothing_while_the_computer_plays(robot):
    match = staged_match("powerlines", 3, computers=3)
    robot.open(match)
    robot.stage.input.using_keyboard = True
    camera = robot.stage.top.view.camera.active
    for _ in range(10):
        robot.key(pygame.K_RETURN)
    assert match.history and camera.automatic
