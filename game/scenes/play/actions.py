"""What the parts of a board may do."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from game.rules.position import Move
from game.scenes.common.dialogs import Answer, Dialog, Sheet
from game.scenes.play.flow.marks import Marker
from game.scenes.play.flow.session import Session
from game.scenes.play.flow.turns import Flow
from game.scenes.play.notices import LookedAt, LookedBack
from game.scenes.play.state import TableState
from game.scenes.play.words import Confirmation
from game.ui.audio.sound import Cue
from game.ui.stage import Stage
from game.words.message import Message, Text


class Actions:
    """Every way in which a part can change the game or the table."""

    def __init__(
        self, session: Session, table: TableState[Any], flow: Flow, marker: Marker
    ) -> None:
        self._session, self._table, self._flow = session, table, flow
        self._stage, self._marker = session.stage, marker
        self._questioned: set[Text] = set()

    # Moves.

    def commit(self, *moves: Move) -> None:
        """Make legal moves as one step, unless a lesson or a review objects."""
        if objection := self._table.directors_objection(moves):
            self.refuse(objection)
            return
        self._session.refusal = self._session.looking_at = None
        self._flow.commit(moves)

    def attempt(self, move: Move) -> None:
        """Make a move or, if the rules object, give their reason."""
        if objection := self._table.objection(move):
            self.refuse(objection)
        else:
            self.commit(move)

    def confirm(self, confirmation: Confirmation, *moves: Move) -> None:
        """Ask before making moves that look like a mistake. Each question comes once in a game."""
        question = confirmation.question
        if question in self._questioned or self._table.directed or self.is_advised(moves):
            self.commit(*moves)
            return
        self._questioned.add(question)
        insist = Answer(confirmation.insisting, partial(self.commit, *moves))
        self._stage.push(
            Dialog(
                self._stage, question, confirmation.why, [insist, Answer(Message("Think again"))]
            )
        )

    def is_advised(self, moves: Sequence[Move]) -> bool:
        """Return whether a hint or a mark points at a turn that begins so, in any order."""
        turns = (advice.moves for advice in (self._table.advice, *self._marker.moves) if advice)
        return any(Counter(moves[: len(turn)]) == Counter(turn[: len(moves)]) for turn in turns)

    def refuse(self, reason: Text) -> None:
        """Say in the prompt why something cannot be done."""
        self._session.refusal = reason
        self.play_sound("refuse")
        self._stage.announce(reason, urgent=True)

    def end_turn(self) -> None:
        """Make the moves that strict undo is holding back."""
        self._flow.end_turn()

    def undo(self) -> None:
        """Take back what is held back or, failing that, a person's last step."""
        self._flow.undo()

    # What is on show.

    def look_at(self, seat: int) -> None:
        """Show a player's side of the table."""
        self._session.notify(LookedAt())
        self.cancel_drag()
        self._session.looking_at = None if seat == self._table.acting else seat

    def look_back(self) -> None:
        """Stop looking at another player's side of the table."""
        self._session.looking_at = None
        self._session.notify(LookedBack())

    def open_tab(self, tab: str | None) -> None:
        """Show another of the things that share a place."""
        self._session.tab = tab

    def open_sheet(self, make: Callable[[Stage], Sheet]) -> None:
        """Lay a sheet over the board."""
        self._stage.push(make(self._stage))

    def lift_curtain(self) -> None:
        """Show the seat to move its secret, until the position changes."""
        self._session.curtain_lifted = True

    def hand_mouse_to(self, seat: int) -> None:
        """Count a person as having the mouse, though they are not asked anything."""
        self._session.person = seat

    def set_pace(self, pace: float) -> None:
        """Show steps so many times as fast."""
        self._session.pace = pace

    def play_sound(self, cue: Cue) -> None:
        """Play one of the short sounds."""
        self._stage.sounds.play(cue)

    # The pointer and the keyboard.

    def cancel_drag(self) -> None:
        """Send the piece in the hand back to its place."""
        self._stage.drag.cancel()

    def ignore_second_click(self) -> None:
        """Ignore the rest of a double click, since something else now lies under the pointer."""
        self._stage.input.guard()

    def lead_focus_to(self, key: Hashable) -> None:
        """Put the keyboard's focus on a control of the next frame, or on the best with None."""
        self._stage.input.lead_focus_to(key)

    def turn_to_field(self, key: Hashable) -> bool:
        """Focus a text field, and return whether that moved the focus."""
        return self._stage.input.turn_to_field(key)
