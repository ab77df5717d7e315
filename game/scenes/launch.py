"""Opens the window and runs Citybox until it is closed."""

import contextlib
import logging
import os
import random
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from game.alert import alert
from game.scenes.shell import LOG_FILE, Shell
from game.table.bot_worker import BotWorker
from game.table.match import Match
from game.table.storage import files
from game.ui import desktop
from game.ui.access.voice import SystemSpeaker
from game.ui.app import App
from game.words import languages
from game.words.message import Message, plain

_log = logging.getLogger(__name__)


def run(opening: Match | Path | None) -> int:
    """Start on a new game, on a saved file, or at home. Returns the exit code."""
    folder = files.user_folder()
    _log_to(folder)
    worker, speaker = BotWorker(), SystemSpeaker()
    try:
        app = App("Citybox")
        _insist_on_a_screen()
        language = languages.closest(desktop.preferred_locales())
        shell = Shell(app, folder, worker, random.Random(), speaker, language)
    except Exception as error:
        _log.error("Could not start", exc_info=error)
        if isinstance(error, ImportError | FileNotFoundError):
            raise  # The installation is damaged, which the caller says.
        alert(plain(Message("Citybox cannot open a window: {cause}.", cause=str(error))))
        return 1
    settings = shell.services.settings
    try:
        _open(shell, opening)
        app.run(on_error=shell.recover)
        settings.values.window = app.placement.ordinary
        settings.values.maximised = app.placement.maximised
        settings.write()
    finally:
        app.close()
        worker.close()
        speaker.close()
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
    handler: logging.Handler = logging.NullHandler()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if not files.oddity(folder / LOG_FILE):
            handler = RotatingFileHandler(folder / LOG_FILE, "a", 500_000, 1, "utf-8")
    # A full disk must not make the logging module print tracebacks of its own.
    logging.raiseExceptions = False
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")
