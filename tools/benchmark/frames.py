"""The CPU time of frames, late in a game with the most players."""

import time
from collections.abc import Hashable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pygame

from game.rules.registry import rule_set
from game.table.match import Match
from game.ui.draw import tween
from tools.robot import FRAME_S, Robot, Spot, staged_match

_LATE = 0.9
_FRAMES = 600


class TimedRobot(Robot):
    times_ms: list[float] | None = None

    def send(self, *events: pygame.Event, dt: float = FRAME_S) -> bool:
        began = time.thread_time()
        changed = super().send(*events, dt=dt)
        if self.times_ms is not None:
            self.times_ms.append((time.thread_time() - began) * 1000)
        return changed


class Times(NamedTuple):
    """Milliseconds for each frame."""

    filling_in: list[float]
    """From a board's second picture until it is at rest."""
    dragging: list[float]
    """While a piece is carried over every legal place."""
    after_drop: list[float]
    zooming: list[float]
    """A step in and a step out again, on the map of Power Lines."""


def measure(game: str, home: Path, size: tuple[int, int]) -> Times:
    """Open a late game, drag a piece about, drop it, and zoom."""
    match = _late_game(game, home)
    robot = TimedRobot(home, size)
    robot.rest()
    robot.open(match)
    robot.times_ms = filling_in = list[float]()
    robot.rest()
    times = _drag_and_drop(robot, match)
    zooming = _zoom(robot) if game == "powerlines" else []
    robot.close()
    assert times is not None
    return Times(filling_in, *times, zooming)


def _zoom(robot: TimedRobot) -> list[float]:
    robot.times_ms = None
    robot.rest()
    robot.times_ms = zooming = list[float]()
    for key in (("zoom", "plus"), ("zoom", "minus")):
        robot.click(key)
        robot.wait(1, FRAME_S)
        robot.rest()
    return zooming


def _late_game(game: str, home: Path) -> Match:
    """Go back from the end to a position in which a drop makes a move, and so a save."""
    match = staged_match(game, rule_set(game).players[-1], moves=100_000)
    late, robot = len(match.history) * _LATE, TimedRobot(home)
    robot.stop_painting()
    while True:
        match.undo()
        if len(match.history) <= late:
            robot.open(trial := match.branch())
            robot.rest()
            if _drag_and_drop(robot, trial, frames=1):
                robot.close()
                return match


def _drag_and_drop(
    robot: TimedRobot, match: Match, frames: int = _FRAMES
) -> tuple[list[float], list[float]] | None:
    """None if that makes no move."""
    pieces = [control for control in robot.app.canvas.controls if control.piece]
    piece = max(pieces, key=lambda control: control.preferred).key if pieces else None
    steps, dragging, after_drop = len(match.history), list[float](), list[float]()
    # A piece that is dropped on another makes a pair, and the move comes with carrying that on.
    for _ in range(2):
        if not ((control := robot.find(piece)) and control.piece):
            break
        robot.times_ms = dragging
        piece = _drag_over_all(robot, piece, frames)
        robot.times_ms = after_drop
        robot.release()
        robot.wait(4, FRAME_S)
        if len(match.history) > steps:
            return dragging, after_drop
    return None


def _drag_over_all(robot: Robot, piece: Hashable, frames: int) -> Hashable:
    """Returns the key of the place at which the drag ends."""
    robot.press(piece)
    targets = [c for c in robot.app.canvas.controls if c.on_drop and c.contains(c.rect.center)]
    route = [robot.stage.input.pointer, *(target.rect.center for target in targets)]
    if not targets:
        return None
    steps = max(1, frames // len(targets))
    for start, end in pairwise(route):
        for step in range(1, steps + 1):
            robot.move_to(Spot(*tween.along(start, end, step / steps)))
    return targets[-1].key
