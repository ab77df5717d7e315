"""What holds for every game that has a board."""

import random
from functools import cache
from itertools import combinations

import pygame
import pytest

from game.rules.registry import rule_set
from game.scenes.boards.board import Board
from game.scenes.boards.registry import BOXES
from game.table import save as saves
from game.table import store
from game.table.match import Match
from game.ui import layout, text
from tests.scenes.play import play_out
from tools.robot import NAMES, Spot, staged_match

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
@pytest.mark.parametrize(
    ("size", "text_scale"),
    [
        ((1280, 650), 1),
        ((1280, 650), 1.5),
        ((1440, 1080), 1.25),
        ((1920, 1080), 1),
        ((2520, 1080), 1.5),
    ],
)
def test_nothing_overlaps_or_leaves_the_window(robot, game, size, text_scale):
    robot.app.text_scale = text_scale
    robot.resize(*size)
    for share in (0, 0.3, 0.6, 0.93, 1):
        robot.open(late_match(game, share))
        robot.rest()
        assert_tidy(robot)
    robot.shell.home()
    robot.rest()
    assert_tidy(robot)
    robot.click(("play", game))
    for players in rule_set(game).players:
        robot.rest()
        robot.click(("players", players))
        assert_tidy(robot)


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
        for key in ("menu", "Who plays", (("kind", mover), level), "done", "Back to the game"):
            robot.wait(0.5)
            robot.click(key)
        robot.rest()

    hand_over("easy")
    assert match.history[steps].step.by == "easy"
    assert store.load(robot.services.store.path_of(match.save)).seats[mover].level == "easy"
    hand_over(None)
    assert match.people == [0, 1]


def monkey_event(robot, rng):
    """Mostly aimed at controls, since most of the window does nothing."""
    live = [c for c in robot.app.canvas.controls if c.active and c.key != "Quit Citybox"]
    targets = [c for c in live if c.on_drop] or live
    width, height = robot.stage.bounds.size
    if targets and rng.random() < 0.8:
        target = rng.choice(targets).key
    else:
        target = Spot(rng.uniform(0, width), rng.uniform(0, height * 0.5))
    keys = [
        pygame.K_TAB,
        pygame.K_LEFT,
        pygame.K_DOWN,
        pygame.K_ESCAPE,
        pygame.K_RETURN,
        pygame.K_5,
    ]
    rng.choices(
        [
            lambda: robot.click(target),
            lambda: robot.press(target),
            lambda: (robot.move_to(target), robot.release()),
            lambda: robot.key(rng.choice(keys)),
            lambda: robot.key(rng.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL),
            lambda: robot.wheel(rng.choice([-2, 1]), over=target),
            lambda: robot.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
            lambda: robot.resize(rng.randint(860, 1500), rng.randint(440, 900)),
            lambda: robot.send(dt=rng.uniform(0, 1)),
        ],
        weights=[30, 8, 10, 10, 2, 3, 1, 0.3, 20],
    )[0]()


@every_game
@pytest.mark.parametrize("strict_undo", [False, True])
def test_a_monkey_breaks_nothing(robot, game, strict_undo):
    rng = random.Random(strict_undo)
    match = staged_match(game, 3, computers=1, strict_undo=strict_undo)
    robot.open(match)
    most_steps = 0
    for _ in range(900):
        monkey_event(robot, rng)
        if not robot.stage.scenes or not isinstance(robot.stage.scenes[0], Board):
            robot.open(match)
        most_steps = max(most_steps, len(match.history))
    assert most_steps > 6
    robot.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    while robot.stage.top is not robot.stage.scenes[0]:
        robot.key(pygame.K_ESCAPE)
    robot.rest()
    board = robot.stage.scenes[0]
    assert robot.stage.drag.held is None
    for seat in range(3):
        for stat in board.stats:
            assert board.number(seat, stat.track) == board.position.tracks(seat)[stat.track]
    # After all those partial repaints, the window must hold just what a full one would paint.
    painted = pygame.image.tobytes(robot.app.window.get_surface(), "RGB")
    assert painted == pygame.image.tobytes(robot.app.canvas.flatten(), "RGB")
