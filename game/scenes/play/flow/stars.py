"""Follows a town's stars as the game is shown, and says when one first comes within reach."""

from typing import Any

from game.rules.position import Position
from game.scenes.common.aims import Aim, aims_in
from game.scenes.common.stars import STAR
from game.scenes.play.flow.session import Session
from game.scenes.play.state import TableState
from game.scenes.play.words import Banner
from game.table.journey.visit import Visit
from game.ui.draw import theme
from game.ui.memo import Latest, Same
from game.words.message import Message

_REACHED, _ON_COURSE = Message("{star} Reached: {aim}"), Message("{star} On course: {aim}")


class StarWatch:
    def __init__(self, session: Session, table: TableState[Any], visit: Visit) -> None:
        self._session, self._table, self._visit = session, table, visit
        self._aims = Latest[list[Aim]]()
        history = session.match.history
        opening = history[0].before if history else table.position
        self._noticed = {n for n, each in enumerate(visit.stop.standings(opening)) if each.met}
        for played in history:
            self._noticed.update(self._reached(played.after, aims_in(visit, played.after)))

    @property
    def aims(self) -> list[Aim]:
        """How the stars stand. A step counts once all of it has been shown."""
        position, visit = self._table.before or self._table.position, self._visit
        return self._aims.get((Same(position), visit.forfeit), lambda: aims_in(visit, position))

    def update(self, dt: float) -> bool:
        """Returns whether a star has just been announced. Other news goes first."""
        session, table = self._session, self._table
        busy = table.playback.played or session.banners.showing
        if busy or table.directed or self._visit.forfeit or table.position.to_move is None:
            return False
        for number in self._reached(table.position, self.aims):
            self._noticed.add(number)
            star = self._visit.stop.town.stars[number]
            news = _REACHED if star.is_a_count else _ON_COURSE
            words = news.given(star=STAR, aim=star.say)
            session.banners.announce(Banner(words, fill=theme.HIGHLIGHT, important=True))
            session.stage.sounds.play("star")
            return True
        return False

    def _reached(self, position: Position, aims: list[Aim]) -> list[int]:
        """A lead is no news until the character has had its answer."""
        answered = position.round > 1 and position.to_move in self._session.match.people
        return [
            number
            for number, star in enumerate(self._visit.stop.town.stars)
            if aims[number].met and number not in self._noticed
            if answered or not star.is_a_race
        ]
