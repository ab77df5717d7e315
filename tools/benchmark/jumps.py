"""The CPU time of resuming and of undoing. Each run needs a process of its own, to start cold."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.table.storage import files
from tools.robot import FRAME_S, Robot

_SIZE = 1920, 1080
_AT_HOME_S = 1


def print_from_home() -> None:
    """Continue the latest game, up to its first picture. Then undo."""
    robot = Robot(files.user_folder(), _SIZE)
    robot.rest()
    robot.wait(_AT_HOME_S, FRAME_S)
    with _printing_milliseconds():
        robot.click(("continue", 0))

    robot.key(pygame.K_ESCAPE)
    robot.rest()
    with _printing_milliseconds():
        robot.key(pygame.K_z, pygame.KMOD_CTRL)
    robot.close()


def print_from_file(path: Path) -> None:
    """Open a save of which nothing has been drawn ahead, up to its first picture."""
    robot = Robot(files.user_folder(), _SIZE)
    with _printing_milliseconds():
        robot.shell.open_file(path)
        robot.send()
    robot.close()


@contextmanager
def _printing_milliseconds() -> Iterator[None]:
    began = time.thread_time()
    yield
    print((time.thread_time() - began) * 1000)
