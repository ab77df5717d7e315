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
_BUTTONS = "main", "secondary"
_BY_KEYS = Message("The focus starts on the marked move.")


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
        self._aside: Text = ""
        self._card: Text = ""
        self._carrying = self._greeted = self._card_is_up = False

    def on_step(self, played: Played) -> None:
        """Say what was done, and what it did to everyone's numbers."""
        self.start_afresh()
        if self._stage.listeners:
            done = aloud.account(self._words, played.events, self._stats, self._table.players)
            begun = self._words.new_round(played.before, played.after)
            self._stage.announce(aloud.said(done, begun))

    def start_afresh(self) -> None:
        """Have the next prompt said whole, even if it is the same as the last."""
        self.on_show, self._title, self._details, self._aside = None, "", "", ""

    def update(self) -> None:
        """Say what is new in the prompt, once the table waits for a person."""
        if self.on_show is None or self.on_show is self._heard or not self._stage.listeners:
            return
        self._heard, table = self.on_show, self._table
        prompt, hint = self.on_show
        self._say_card()
        waits = table.person_to_move is not None or table.held_back or table.acting is None
        if prompt.refusal:
            self._carrying = self._stage.drag.carrying  # It may have sent a piece back.
        if table.playback.played or prompt.refusal or not (waits or table.is_review):
            return
        if self._taught and table.deciding is not None and not (hint or prompt.idle):
            return  # The lesson has yet to mark its move, which belongs with the question.
        self._say_question(prompt.beneath or prompt, hint)
        self._say_hint(prompt, hint)

    def question(self) -> tuple[Text, Text]:
        """Return the prompt's title and the rest, with a marked move, a hint or a town's card."""
        if self.on_show is None:
            return "", ""
        prompt, hint = self.on_show
        asked = prompt if prompt.refusal else prompt.beneath or prompt
        card = self._card if self._card_is_up and not self._table.directed else ""
        details = self._details_of(asked, hint)
        return asked.title, aloud.said(details, *self._hinted(prompt, hint), card)

    @property
    def _taught(self) -> bool:
        return self._table.directed and not self._table.is_review

    def _say_question(self, asked: Prompt, hint: Hint | None) -> None:
        if asked.aloud and not asked.aloud():
            return
        details, carrying = self._details_of(asked, hint), self._stage.drag.carrying
        if asked.title != self._title:
            greeting = () if self._greeted else (_BY_KEYS if self._taught else "", _KEYS)
            self._stage.announce(aloud.said(asked.title, details, *greeting))
        elif carrying and not self._carrying:
            held = (each for each in self._stage.input.controls if each.key == self._table.carried)
            names = (aloud.picked_up(each.name) for each in held)
            self._stage.announce(aloud.said(*names, aloud.PUT_DOWN))
        elif details != self._details or carrying != self._carrying:
            self._stage.announce(details)
        self._title, self._details = asked.title, details
        self._carrying, self._greeted = carrying, True

    def _details_of(self, asked: Prompt, hint: Hint | None) -> Text:
        if not (hint and self._taught):
            return aloud.said(asked.told)
        marked = Message("The marked move: {advice}", advice=hint.title)
        # The ring moves on to a button once all else is done, but the focus may stay behind.
        controls = self._stage.input.controls
        ringed = (each for each in controls if each.key in _BUTTONS and [each.rect] == hint.places)
        press = (Message("Now press “{button}”.", button=each.name) for each in ringed)
        return aloud.said(asked.told, marked, self._whereabouts(), *press)

    def _say_hint(self, prompt: Prompt, hint: Hint | None) -> None:
        aside, *rest = self._hinted(prompt, hint)
        if aside != self._aside:
            self._stage.announce(aloud.said(aside, *rest))
        self._aside = aside

    def _hinted(self, prompt: Prompt, hint: Hint | None) -> list[Text]:
        """A hint's title and the rest. It is told even while a piece in the hand hides it."""
        table = self._table
        if table.directed or hint is None:
            return [prompt.told if prompt.beneath else ""]
        if table.shares_screen and table.position.phase in table.secret_phases:
            # Announcements may be spoken to the whole room.
            return [Message("Hint"), Message("The focus is on the marked move.")]
        return [Message("Hint: {advice}", advice=hint.title), self._whereabouts(), *hint.why[:1]]

    def _whereabouts(self) -> Text:
        advice = self._table.advice
        return self._words.whereabouts(advice.moves[0]) if advice else ""

    def _say_card(self) -> None:
        table = self._table
        cards = [each.name for each in self._stage.input.controls if each.key == TEACHERS_CARD]
        if cards and cards[0] != self._card:
            self._card = cards[0]
            self._stage.announce(self._card)
        gave_way = table.carried is not None or table.advice or len(self._stage.scenes) != 1
        if self._card_is_up and not (cards or gave_way or table.directed):
            self._title = ""  # The last card was put away, so the question is asked again.
        self._card_is_up = bool(cards)
