"""The result to beat in a daily deal, as its board shows it."""

from typing import Any

from pygame import FRect

from game.scenes.common.par import MEANING, describe_par
from game.scenes.play.flow.hints import Adviser
from game.scenes.play.flow.session import Session
from game.scenes.play.parts.top_bar import Plaque
from game.scenes.play.state import TableState
from game.table.daily import Daily, Pacer
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import numeral

_WIDTH = 112


class Target:
    def __init__(
        self, session: Session, table: TableState[Any], adviser: Adviser, deal: Daily
    ) -> None:
        self._stage, self._table, self._adviser = session.stage, table, adviser
        self._pacer = Pacer(session.services.dailies, deal, session.services.worker)
        self.plaque = Plaque(_WIDTH, self._draw)

    def update(self) -> bool:
        """Work the target out while nobody else needs the worker. Return whether it has come."""
        table = self._table
        waiting = table.deciding is not None and not table.directed and not table.playback.played
        if not waiting or self._adviser.wanted or len(self._stage.scenes) != 1:
            return False
        return self._pacer.work() and self._pacer.result is not None

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        result = self._pacer.result
        name = describe_par(self._pacer) if result else Message("Working out the target…")
        tip = Tooltip(name, (Row(MEANING),))
        canvas.add(Control("target", rect, Role.NOTE, name, tip=lambda: tip, tip_below=True))
        canvas.paper(rect, 14)
        figure, room = numeral(result.rank[0]) if result else "…", rects.inset(rect, 8, 0)
        wordings: list[Text] = [
            Message("Target: {score}", score=figure),
            (glyph_icon("flag"), " ", figure),
        ]
        words = canvas.first_fitting(wordings, styles.PANEL_TITLE, room.w)
        canvas.text(words, room.center, styles.PANEL_TITLE, "centre")
