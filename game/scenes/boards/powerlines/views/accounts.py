"""Draws the players' cards and the ledger, and repeats them while nothing on them changes."""

from collections.abc import Hashable
from functools import partial

from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import companies, ledger
from game.scenes.play.actions import Actions
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.memo import Memo


class Accounts:
    def __init__(self, table: PowerLinesTable, actions: Actions) -> None:
        self._table, self._actions = table, actions
        self._memo = Memo()

    def draw_ledger(self, canvas: Canvas, powered: int, on_switch: Action) -> None:
        """Draw the ledger, marking the income for so many cities."""
        table = self._table
        places = table.layout.plants is None, table.frame.side_panel is None, *table.layout.notes
        draw = partial(ledger.draw_ledger, canvas, table, powered, on_switch)
        self._memo.draw(canvas, "ledger", (self._on_show(canvas), places, powered), draw)

    def draw_companies(self, canvas: Canvas) -> None:
        """Draw each player's card."""
        table = self._table
        on_show = self._on_show(canvas)
        for seat, card in enumerate(table.frame.players):
            draw = partial(companies.draw_company, canvas, table, self._actions, seat, card)
            self._memo.draw(canvas, seat, (on_show, tuple(card), table.mood(seat)), draw)

    def _on_show(self, canvas: Canvas) -> Hashable:
        """All that the ledger and the players' cards depend on, besides their places."""
        table = self._table
        seats = table.acting, table.deciding, table.looking_at, table.viewed, tuple(table.players)
        attention = [
            key if _is_theirs(key) else None
            for key in (canvas.attention.hovered, canvas.attention.pressed)
        ]
        step = table.moment, table.playback.played is None, table.phase
        return step, seats, table.purses.hidden, tuple(attention)


def _is_theirs(key: Hashable) -> bool:
    """Whether a control changes the look of the ledger or of a player's card."""
    return key == "switch" or (isinstance(key, tuple) and key[0] in ("player", companies.PEEK))
