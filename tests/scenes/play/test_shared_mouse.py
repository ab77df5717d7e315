"""Several people, one mouse: no secret shows to the wrong one, and no click acts for them."""

import random

import pygame
import pytest

from game.bots import search
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines.views.companies import PEEK
from game.scenes.boards.powerlines.words import terms
from game.scenes.boards.registry import BOXES
from game.words.message import parts, spoken
from tests.scenes.boards.powerlines.seating import click, moves, seated, show
from tools.robot import Spot, staged_match


def goals_on_show(robot, board):
    """The seats whose secret goal, or choice of two, can be read or heard."""
    said = {*robot.words, *(spoken(control.name) for control in robot.app.canvas.controls)}
    return {
        seat
        for seat, borough in enumerate(board.match.position.boroughs)
        if said & {str(goal.name) for goal in borough.offer}
    }


def money_on_show(robot, board):
    cards, seats = board.table.frame.players, set()
    for label in robot.app.canvas.labels:
        first, *rest = parts(label.text) or [""]
        if first == terms.CASH and len(rest) == 1 and str(rest[0]).isdigit():
            seats |= set(label.rect.collidelistall(cards))
    return seats


SECRETS = {
    "boroughs": ({}, "secret", goals_on_show),
    "powerlines": ({"hidden_money": True}, PEEK, money_on_show),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", SECRETS)
def test_no_secret_is_drawn_except_for_its_owner(robot, game, seed, at_length):
    options, hold, on_show = SECRETS[game]
    rng, match = random.Random(seed), staged_match(game, 3, seed, 2 + seed, options=options)
    match.save.undid_reveal = True
    board = show(robot, match)
    holder = behind_curtain = None
    shown = set()

    def press(key):
        nonlocal holder, behind_curtain
        robot.release()
        holder = None
        if robot.find(key):
            robot.press(key)
            if key == "curtain":
                behind_curtain = match.position
                robot.release()
            elif key[0] == hold:
                holder = key[1]
            else:
                robot.release()

    def move_on():
        if board.table.deciding is not None:
            board.actions.commit(*search.plan(match.position, "medium", rng))

    acts = [
        lambda: press((hold, board.table.viewed)),
        lambda: press((hold, rng.randrange(3))),
        lambda: press(("player", rng.randrange(3))),
        lambda: press("curtain"),
        lambda: robot.key(rng.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL),
        lambda: match.change_seat(rng.randrange(1, 3), rng.choice([None, "easy"])),
        lambda: robot.wait(1, dt=0.5),
        move_on,
    ]
    for _ in range(3000 if at_length else 150):
        if match.position.round > 5:
            match.undo()
            board.flow.reconsider()
        if robot.stage.top is not board:
            robot.key(pygame.K_ESCAPE)
        rng.choice(acts)()
        robot.send(pygame.Event(pygame.WINDOWEXPOSED))
        if behind_curtain is not match.position:
            behind_curtain = None
        owners = {holder, behind_curtain and behind_curtain.to_move}
        assert on_show(robot, board) <= owners
        shown |= on_show(robot, board)
    assert shown, "the test must be able to see a secret"


def test_a_person_who_clicks_their_own_card_holds_their_own_goal(robot):
    board = show(robot, staged_match("boroughs", 3, moves=3))
    robot.click(("player", 1))
    assert robot.sees("Grandpa’s")
    robot.press(("secret", 1))
    assert goals_on_show(robot, board) == {1}


def next_is_asked_too(position, phase):
    """The seat, in a list, that gets the same main button after this one has pressed it."""
    if position.phase is not phase or (phase is Phase.AUCTION and not position.auction):
        return []
    after = position.copy()
    sensible = search.plan(position, "medium", random.Random(1))[0]
    after.play(sensible)
    pressed = str(sensible).startswith(("bid", "done"))
    return [after.to_move] if pressed and after.phase is phase else []


@pytest.mark.parametrize("waking", ["time", "pointer"])
@pytest.mark.parametrize("phase", [Phase.AUCTION, Phase.BUILD])
def test_a_second_click_never_acts_for_the_next_person(robot, phase, waking):
    match = staged_match("powerlines", 3, moves=150)
    while not next_is_asked_too(match.position, phase):
        match.undo()
    show(robot, match)
    steps, name = len(match.history), match.seats[next_is_asked_too(match.position, phase)[0]].name
    robot.click("main")
    spot = Spot(*robot.stage.input.pointer)
    for _ in range(2):
        robot.wait(0.5)
        robot.click(spot)
    assert (len(match.history), robot.sees(f"{name}: ")) == (steps + 1, True)
    if waking == "time":
        robot.wait(0.8)
    else:
        robot.move_to(Spot(spot.x - 30, spot.y))
    robot.click(spot)
    assert len(match.history) > steps + 1 or robot.sees("Think again")


def test_a_second_enter_never_acts_for_the_next_person(robot):
    show(robot, match := seated())
    click(robot, 4)
    for _ in range(3):
        robot.key(pygame.K_RETURN)
        robot.wait(0.4)
    assert moves(match) == ["open 4 4"]


@pytest.mark.parametrize("game", BOXES)
def test_the_question_before_an_undo_says_whose_move_it_is(robot, game):
    match = staged_match(game, 2, moves=10_000)
    while not match.undoable()[0].reveals:
        match.undo()
    match.save.undid_reveal = False
    show(robot, match)
    robot.key(pygame.K_ESCAPE if match.position.to_move is None else pygame.K_F12)
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    name = match.seats[match.undoable()[0].seat].name
    assert robot.sees(f"Take back {name}’s move?")
    assert " ".join(robot.words).partition("move?")[2].partition("Something new")[0].strip()


def test_a_leap_in_the_bidding_is_questioned(robot):
    show(robot, match := seated())
    click(robot, 6, "main", "amount")
    robot.type("49")
    click(robot, "main")
    assert robot.sees("A bid of $7 would do for now. You would have $1 left.")
    assert moves(match) == ["open 6 6"]


def test_a_secret_limit_shows_while_its_eye_is_held(robot):
    show(robot, seated())
    click(robot, 6, "limit")
    robot.type("23")
    assert "23" not in robot.words
    robot.press("see my limit")
    assert "23" in robot.words
