"""Tells the people at the table what they should notice: whose turn it is, news and tips."""

from collections.abc import Callable

from game.rules.events import Event
from game.scenes.play.flow.session import Session
from game.scenes.play.words import Banner, Words
from game.table.match import Played
from game.table.storage import tips
from game.ui.draw import theme
from game.ui.draw.tween import Tween
from game.words.message import Message

_HAND_OVER_S = 1.5
"""For this long after the mouse passes to another person, a press on the same spot is ignored."""
_BECKONING_S = 1.2
"""For this long after a person's turn has come, the prompt glows."""

Tipper = Callable[[Event, Played], tuple[str, Message] | None]
"""For an unusual event of a step: a name for the tip, which is shown once, and its line."""


class Announcer:
    """Passes the mouse from person to person, and fills the queue of banners."""

    def __init__(self, session: Session, words: Words, tip_for: Tipper) -> None:
        self._session, self._match = session, session.match
        self._words, self._tip_for = words, tip_for
        self._hand_over, self.beckoning = Tween(), Tween()
        self._last_asked = session.person

    @property
    def handing_over(self) -> bool:
        """Whether a press now would most likely be the last person's second."""
        return self._hand_over.running and self._session.stage.input.unmoved

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        moved = self._hand_over.update(dt)
        if not self.handing_over:
            self._hand_over.finish()
        return self.beckoning.update(dt) or moved

    def pass_mouse_to(self, seat: int) -> None:
        """Note that it is a person's turn."""
        self._session.person = seat
        if seat != self._last_asked:
            self._last_asked = seat
            self._hand_over.start(_HAND_OVER_S)

    def on_landed(self, event: Event) -> None:
        """Announce an event if it is news, and explain it if it is new to these players."""
        session, services = self._session, self._session.services
        if banner := self._words.announcement(event):
            session.banners.announce(banner)
        if not session.director and (tip := self._tip_for(event, self._match.history[-1])):
            name = f"{self._match.save.game}: {tip[0]}"
            if tips.is_news(name, self._match.seats, services.family, services.settings):
                session.banners.announce(Banner("", tip[1], important=True))

    def on_turn(self, seat: int, by_play: bool) -> None:
        """Call a person to their turn."""
        session = self._session
        if seat not in self._match.people:
            return
        session.looking_at = None
        # While others played, the focus could only rest on something beside the point.
        session.stage.input.lead_focus_to(None)
        if not by_play or len(self._match.seats) == 1 or session.director:
            return
        session.stage.sounds.play("turn")
        self.beckoning.start(_BECKONING_S)
        # Someone who has the mouse to themselves need not be named in every turn.
        if len(self._match.people) > 1:
            player = session.players[seat]
            fill = theme.mix(theme.SEATS[player.colour], theme.PAPER, 0.6)
            session.banners.announce(
                Banner(Message("{player}’s turn", player=player.tag), fill=fill)
            )
