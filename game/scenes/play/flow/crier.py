"""Tells a screen reader what happens at the table: each step, and each new question."""

from collections.abc import Sequence
from typing import Any

from game.scenes.play import aloud
from game.scenes.play.advice import Hint
from game.scenes.play.director import TEACHERS_CARD
from game.scenes.play.flow.session import Session
from game.scenes.play.state import TableState
from game.scenes.play.words import Prompt, Stat, Words
from game.table.match import Played
from game.words.message import Message, Text

# Translators: the letters are keys, and stay the same in every language.
_KEYS = Message(
    "Press I for your state, M for the market, S for the scores, L for the last turns, and P for "
    "what to do."
)


class Crier:
    """Says nothing twice, and nothing that is not in the log or on the screen."""

    def __init__(
        self, session: Session, table: TableState[Any], words: Words, stats: Sequence[Stat]
    ) -> None:
        self._stage, self._table, self._words, self._stats = session.stage, table, words, stats
        self.on_show: tuple[Prompt, Hint | None] | None = None
        """What the latest frame asked, and pointed out."""

        self._heard: object = None
        self._title: Text = ""
        self._details: Text = ""
        self._card: Text = ""
        self._greeted = False

    def on_step(self, played: Played) -> None:
        """Say what was done, and what it did to people's numbers."""
        table = self._table
        self.start_afresh()
        if self._stage.listeners:
            told = (
                aloud.changes(played.events, self._stats, seat, table.players[seat])
                for seat in table.people
            )
            self._stage.announce(aloud.said(aloud.deeds(self._words, played.events), *told))

    def start_afresh(self) -> None:
        """Have the next prompt said whole, even if it is the same as the last."""
        self.on_show, self._title, self._details = None, "", ""

    def update(self) -> None:
        """Say what is new in the prompt, once the table waits for a person."""
        if self.on_show is None or self.on_show is self._heard or not self._stage.listeners:
            return
        self._heard, table, prompt = self.on_show, self._table, self.on_show[0]
        self._say_card()
        waits = table.person_to_move is not None or table.held_back or table.acting is None
        if table.playback.played or prompt.refusal or not (waits or table.is_review):
            return
        if prompt.aloud and not prompt.aloud():
            return
        title, details = self.question()
        if title != self._title:
            self._stage.announce(aloud.said(title, details, None if self._greeted else _KEYS))
        elif details != self._details:
            self._stage.announce(details)
        self._title, self._details, self._greeted = title, details, True

    def question(self) -> tuple[Text, Text]:
        """Return the prompt's title and the rest, with the move that a lesson has marked."""
        if self.on_show is None:
            return "", ""
        prompt, hint = self.on_show
        table = self._table
        if hint and table.shares_screen and table.position.phase in table.secret_phases:
            # Announcements may be spoken to the whole room.
            return Message("Hint"), Message("The focus is on the marked move.")
        taught = table.directed and not table.is_review
        marked = Message("The marked move: {advice}", advice=hint.title) if hint and taught else ""
        return prompt.title, aloud.said(prompt.told, marked)

    def _say_card(self) -> None:
        cards = (each.name for each in self._stage.input.controls if each.key == TEACHERS_CARD)
        if (card := next(cards, self._card)) != self._card:
            self._card = card
            self._stage.announce(card)
