"""The tray under the players' cards, in which the money of whoever has the mouse piles up."""

from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.scenes.play.state import TableState
from game.scenes.play.words import TrayWords
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.physics.tray import Tray
from game.ui.text import styles


class MoneyTray:
    """Keeps the coins in step with one of a person's numbers."""

    def __init__(self, table: TableState[Any], words: TrayWords) -> None:
        self._table, self._words = table, words
        self.coins = Tray(table.motion)
        self._rect: FRect | None = None

    def settle(self, rect: FRect | None, tokens: Mapping[str, int]) -> None:
        """Take a place, if there is room for one, and follow the money and these tokens."""
        table, self._rect = self._table, rect
        if rect:
            amount = table.number(table.person, self._words.track)
            self.coins.hold(table.person, amount, _well(rect).size, tokens)

    def draw(self, canvas: Canvas) -> None:
        """Draw the tray, with its label on the rim."""
        if not (rect := self._rect):
            return
        table, words, style = self._table, self._words, styles.NOTE_BOLD
        owner = words.another.given(name=table.players[table.person].name)
        wordings = [words.own if table.people == [table.person] else owner, words.brief]
        canvas.paper(rect)
        self.coins.draw(canvas, _well(rect))
        label = canvas.first_fitting(wordings, style, rect.w - 24)
        canvas.text(label, (rect.x + 12, rect.y + 14), style)


def _well(tray: FRect) -> FRect:
    return rects.cut_top(rects.inset(tray, 5), 21)[1]
