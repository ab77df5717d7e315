"""Finds a few good moves for a seat that has them always marked."""

import random
from collections.abc import Sequence
from typing import Any

from game.bots import search
from game.scenes.play.advice import Advice, advice_on
from game.scenes.play.flow.session import Session
from game.scenes.play.parts.marks import is_mark
from game.scenes.play.state import TableState
from game.scenes.play.words import Banner
from game.table.storage import tips
from game.words.message import Message

_MOST = 3


class Marker:
    def __init__(self, session: Session, table: TableState[Any]) -> None:
        self._session, self._match, self._table = session, session.match, table
        self._explained_to: set[int] = set()

    def update(self, dt: float) -> bool:
        """Explain the marks to someone who sees their first. Returns whether it did."""
        session, seat = self._session, self._table.person
        if seat in self._explained_to or not self.moves:
            return False
        if not any(map(is_mark, session.stage.input.controls)):
            return False  # A board may keep them back.
        self._explained_to.add(seat)
        family, settings = session.services.family, session.services.settings
        if news := tips.is_news("marks", [self._match.seats[seat]], family, settings):
            line = Message("The numbers mark good moves. Choose just one. Hint may find a better.")
            session.banners.announce(Banner("", line, important=True))
        return news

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
