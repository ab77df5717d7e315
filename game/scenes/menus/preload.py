"""Draws a saved game's table where nobody sees it, so that resuming finds every picture ready."""

import copy
import logging
from collections.abc import Iterator

from game.scenes.boards.registry import BOXES
from game.scenes.common.services import Services
from game.scenes.play.scene import BoardScene
from game.table.match import Match
from game.ui.canvas import Canvas

_log = logging.getLogger(__name__)


def preload(services: Services, match: Match) -> Iterator[None]:
    """Each step is the work of one idle frame."""
    stage = services.stage
    try:
        yield  # The screen that asked comes first.
        # A board hooks itself into its match, so it gets a copy.
        board = BoardScene(services, copy.copy(match), BOXES[match.save.game].board)
        board.settle()
        yield
        while board.view.preload():
            yield
        for scene in (board, board.recap()):
            scene.draw(Canvas(*stage.bounds.size, stage.scale))
            yield
    except Exception:
        # The error dialog leads home, so a game that cannot be drawn must not break that too.
        _log.exception("A saved game could not be drawn ahead")
