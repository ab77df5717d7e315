"""Plays a game to its end by mouse, with the gestures in tests/scenes/boards/GAME/gestures.py."""

import random
from importlib import import_module

from game.bots import search
from game.scenes.results.scene import Results
from game.words.message import Message, plain
from tools.robot import Named


def insist(robot):
    """If a move is questioned as a likely mistake, make it all the same."""
    if robot.find(Named(plain(Message("Think again")))):
        robot.wait(0.5)
        robot.click(robot.app.canvas.controls[0].key)


def start(robot):
    """Leave set-up for the board, past the card that tells a newcomer how to win."""
    robot.click("start")
    if robot.find("play on"):
        robot.wait(0.6)
        robot.click("play on")
    return robot.stage.top.match


def gestures_of(game):
    """The function that makes the first move of a turn with the mouse."""
    return import_module(f"tests.scenes.boards.{game}.gestures").perform


def play_out(robot, game):
    """People make Medium's moves by mouse, until the results show."""
    perform = gestures_of(game)
    board, rng = robot.stage.top, random.Random(1)
    while True:
        robot.rest()
        if any(isinstance(scene, Results) for scene in robot.stage.scenes):
            return board.match
        if robot.find(("pointer", "next")):
            robot.click(("pointer", "next"))
            continue
        turn, steps = search.plan(board.table.position, "medium", rng), len(board.match.history)
        perform(robot, turn)
        if board.table.held_back:
            robot.rest()
            robot.click("main")
        assert board.match.history[steps].step.moves[0] == str(turn[0])
