"""The helping hands that would make a game closer, and the button that gives them all."""

from functools import partial

from pygame import FRect

from game.scenes.common.helping_hand import HAND
from game.scenes.menus.setup.party import Party
from game.table.storage.logbook import Logbook
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.memo import Latest, Same
from game.ui.text import styles
from game.words.message import Message


class Suggestions:
    def __init__(self, logbook: Logbook, party: Party) -> None:
        self._logbook, self._party = logbook, party
        self._hands = Latest[list[int]]()

    def by_seat(self) -> list[int | None]:
        """Return each seat's suggested hand, or None where there is nothing to change."""
        party, logbook = self._party, self._logbook
        seats = party.seats
        key = party.game, tuple(seats), Same(logbook.careers)
        hands = self._hands.get(key, partial(logbook.suggest_hands, party.game, seats))
        # Of a stranger nothing is known, so a hand that was chosen for one stands.
        rated = (logbook.who(seat).key in logbook.ratings(party.game) for seat in seats)
        return [
            hand if any(hands) and known and hand != place.hand else None
            for place, hand, known in zip(party.places, hands, rated, strict=True)
        ]

    def draw_button(self, canvas: Canvas, view: FRect) -> None:
        """Draw it at the top of the view."""
        label = HAND, " ", Message("Use the suggested helping hands")
        tip = Message("They come from the games that you have played, and make this one closer.")
        size = canvas.measure(label, styles.PANEL_TITLE) + 32, 38
        rect = rects.centred(*size, (view.centerx, view.top + 24))
        widgets.button(canvas, "suggested", rect, label, self._accept, widgets.FLOATING, tip, 15)

    def _accept(self) -> None:
        for place, hand in zip(self._party.places, self.by_seat(), strict=True):
            if hand is not None:
                self._party.set_hand(place, hand)
