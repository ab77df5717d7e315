"""Finds a few good moves for a seat that has them always marked."""

import random
from collections.abc import Sequence
from typing import Any

from game.bots import search
from game.scenes.play.advice import Advice, advice_on
from game.scenes.play.state import TableState
from game.table.match import Match

_MOST = 3


class Marker:
    def __init__(self, match: Match, table: TableState[Any]) -> None:
        self._match, self._table = match, table

    @property
    def moves(self) -> Sequence[Advice]:
        """The moves to mark just now, the best first."""
        table = self._table
        if (seat := table.deciding) is None or table.directed or table.viewed != seat:
            return ()
        if not self._match.seats[seat].marked_moves or table.playback.played:
            return ()
        if table.shares_screen and table.position.phase in table.secret_phases:
            return ()
        return table.derive(self._find)

    def _find(self, table: TableState[Any]) -> list[Advice]:
        # The others see the marks too, so those then go by what the next seat knows.
        onlooker = (table.person + table.shares_screen) % len(self._match.seats)
        guess = table.position.guess(onlooker, random.Random(len(table.history)))
        turns = search.good_turns(guess, _MOST)
        return [advice_on(self._match, [str(move) for move in turn]) for turn in turns]
