"""Opens the window and runs Citybox until it is closed."""

import logging
import os
import random
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from game.scenes.shell import LOG_FILE, Shell
from game.table.bot_worker import BotWorker
from game.table.match import Match
from game.table.storage import files
from game.ui.app import App


def run(opening: Match | Path | None) -> int:
    """Start on a new game, on a saved file, or at home. Returns the exit code."""
    folder = files.user_folder()
    _log_to(folder)
    try:
        app = App("Citybox")
        _insist_on_a_screen()
    except pygame.error as error:
        print(f"Citybox cannot open a window: {error}.", file=sys.stderr)
        return 1
    worker = BotWorker()
    shell = Shell(app, folder, worker, random.Random())
    settings = shell.services.settings
    try:
        _open(shell, opening)
        app.run(on_error=shell.recover)
        settings.values.window = app.place or settings.values.window
        settings.write()
    finally:
        app.close()
        worker.close()
    return 0


def _insist_on_a_screen() -> None:
    """SDL would rather run unseen than fail."""
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise pygame.error("there is no screen")


def _open(shell: Shell, opening: Match | Path | None) -> None:
    try:
        if isinstance(opening, Match):
            shell.play(opening)
            return
        shell.home()
        if opening:
            shell.open_file(opening)
    except Exception as error:
        shell.recover(error)


def _log_to(folder: Path) -> None:
    handler: logging.Handler
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_FILE, "a", 500_000, 1, "utf-8")
    except OSError:
        handler = logging.NullHandler()
    # A full disk must not make the logging module print tracebacks of its own.
    logging.raiseExceptions = False
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")
