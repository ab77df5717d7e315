"""The tray under the players' cards, in which the money of whoever has the mouse piles up."""

from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.scenes.play.state import TableState
from game.scenes.play.words import Stat
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.physics.tray import Tray
from game.ui.text.typography import Style

_LABEL = Style(14, theme.CHALK)


class MoneyTray:
    """Keeps the coins in step with one of a person's numbers."""

    def __init__(self, table: TableState[Any], money: Stat, tokens_name: str) -> None:
        self._table, self._money, self._tokens_name = table, money, tokens_name
        self.coins = Tray(table.motion)
        self._rect: FRect | None = None
        self._tokens: Mapping[str, int] = {}

    def settle(self, rect: FRect | None, tokens: Mapping[str, int]) -> None:
        """Take a place, if there is room for one, and follow the money and these tokens."""
        table, self._rect, self._tokens = self._table, rect, tokens
        if rect:
            amount = table.number(table.person, self._money.track)
            self.coins.hold(table.person, amount, _well(rect).size, tokens)

    def draw(self, canvas: Canvas) -> None:
        """Draw the tray under its label."""
        if not (rect := self._rect):
            return
        table, money = self._table, self._money.name
        alone = table.people == [table.person]
        label = f"Your {money}" if alone else f"{table.players[table.person].name}’s {money}"
        wordings = [label, money.capitalize()]
        if self._tokens:
            wordings = [f"{words} and {self._tokens_name}" for words in wordings]
        canvas.text(
            canvas.first_fitting(wordings, _LABEL, rect.w - 8), (rect.x + 4, rect.y + 10), _LABEL
        )
        self.coins.draw(canvas, _well(rect))


def _well(tray: FRect) -> FRect:
    return rects.cut_top(tray, 24)[1]
