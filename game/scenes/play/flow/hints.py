"""Hint: asks what Expert would do, and points it out. It never plays for anyone."""

from dataclasses import replace
from typing import Any

from game.rules.position import Position
from game.scenes.play.advice import Advice, Alternative, advice_on
from game.scenes.play.flow.session import Session
from game.scenes.play.notices import Advised
from game.scenes.play.state import TableState
from game.table.questions import HINT, Answer
from game.words.message import Message

PROMISE = Message("A hint comes with your turn.")


class Adviser:
    def __init__(self, session: Session, table: TableState[Any]) -> None:
        self._session, self._services, self._match = session, session.services, session.match
        self._table = table
        self._asked_in: Position | None = None
        self._promised = False

    @property
    def wanted(self) -> bool:
        """Whether a hint was asked for in the present position."""
        return self._asked_in is self._match.position

    @property
    def promised(self) -> bool:
        """Whether a hint was asked for during the computer's turn, and waits for a person's."""
        return self._promised and self._match.position.to_move is not None

    def toggle(self) -> None:
        """Ask for a hint, or put the one on show away. Asking again while it comes keeps it."""
        if self.wanted and self._session.hinted:
            self.put_away()
        elif self._table.deciding is None or self._table.behind_curtain:
            self._promised = True
            self._session.stage.announce(PROMISE)
        elif not self.wanted:
            self._ask()

    def _ask(self) -> None:
        self._asked_in, self._session.hinted, self._promised = self._match.position, None, False
        # The same position always gets the same hint.
        self._services.worker.ask(self._match.position, HINT, seed=len(self._match.history))
        self._match.note_hint()

    def put_away(self) -> None:
        """Dismiss the hint at a player's wish, and tell a listener so."""
        self.dismiss()
        self._session.stage.announce(Message("The hint is put away."))

    def dismiss(self) -> None:
        """Drop the hint, whether it is on show or still to come."""
        self._asked_in, self._session.hinted, self._promised = None, None, False

    def update(self, dt: float) -> bool:
        """Returns whether the advice has just arrived."""
        if not self.wanted and (rest := self._rest_of_turn()):
            self._asked_in = self._match.position
            self._advise(rest)
            return True
        if not self.wanted and (self._promise_is_due() or self._followed_to_a_reveal()):
            self._ask()
            return True
        if not self.wanted:
            self._asked_in = self._session.hinted = None
        if not self.wanted or self._session.hinted:
            return False
        self._services.worker.work()
        if answer := self._services.worker.answer():
            self._advise(self._advice_in(answer))
        return self._session.hinted is not None

    def _promise_is_due(self) -> bool:
        table = self._table
        at_rest = not (table.playback.played or table.behind_curtain)
        return self._promised and table.deciding is not None and at_rest

    def _advice_in(self, answer: Answer) -> Advice:
        advice = advice_on(self._match, answer.moves, answer.reasons)
        if (second := answer.runner_up) is None:
            return advice
        other = Alternative(advice_on(self._match, second.moves), second.reasons, second.gap)
        return replace(advice, runner_up=other)

    def _advise(self, advice: Advice) -> None:
        self._session.hinted = advice
        self._session.notify(Advised(advice))
        self._session.stage.input.lead_focus_to(None)

    def _followed_to_a_reveal(self) -> bool:
        """Advice ends where something is turned up, so the rest of that turn needs more."""
        history, advice, now = self._match.history, self._session.hinted, self._match.position
        if advice is None or not history or (last := history[-1]).before is not self._asked_in:
            return False
        same_phase = (now.round, now.phase) == (last.before.round, last.before.phase)
        same_turn = same_phase and now.to_move == last.seat
        return same_turn and last.reveals and last.step.moves == tuple(map(str, advice.moves))

    def _rest_of_turn(self) -> Advice | None:
        """A hint that has been followed so far carries on."""
        history, advice = self._match.history, self._session.hinted
        if advice is None or not history or history[-1].before is not self._asked_in:
            return None
        made, advised = history[-1].step.moves, tuple(map(str, advice.moves))
        if made != advised[: len(made)] or made == advised:
            return None
        return advice_on(self._match, advised[len(made) :], advice.reasons)
