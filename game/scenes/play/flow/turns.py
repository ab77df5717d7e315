"""Keeps a match moving: people's steps, computer turns, forced moves, undo and redo."""

from collections.abc import Sequence

from game.rules.position import Move
from game.scenes.play.flow.session import Session
from game.scenes.play.notices import GameEnded, Jumped, Landed, Stepped, TurnCame
from game.scenes.play.view import GameView
from game.table.save import Author

_COMPUTER_PAUSE_S = 0.5
"""A computer player waits this long even if it is ready, so that its turn can be seen to start."""

_COMPUTER_LINGER_S = 0.7


class Flow:
    def __init__(self, session: Session) -> None:
        self._session, self._services, self._match = session, session.services, session.match
        self._stage, self._playback = session.stage, session.playback
        self._view: GameView
        self._held_for: Author = "person"
        self._thought_s: float | None = None
        """How long the computer has been thinking, if it has been asked."""
        self._announced: int | None = -1
        self._settled = self._jumped = False

    def show_on(self, view: GameView) -> None:
        """Name the view that times the events. It is made after the flow, which it needs."""
        self._view = view

    def commit(self, moves: Sequence[Move], by: Author = "person") -> None:
        """Play a person's moves, unless strict undo makes them wait for End turn."""
        self.hurry()
        if (
            not self._session.director
            and self._match.save.strict_undo
            and self._match.preview(moves).reveals
        ):
            self._session.held_back, self._held_for = moves, by
            self._stage.sounds.play("place")
            self._stage.input.guard()
        else:
            self._play(moves, by)

    def end_turn(self) -> None:
        """Play the moves that strict undo is holding back."""
        moves, self._session.held_back = self._session.held_back, ()
        self._play(moves, self._held_for)

    def undo(self) -> None:
        """Take back what is held back or, failing that, a person's last step."""
        if not self._session.held_back or self._held_for == "table":
            self._match.undo()
        self._after_jump()

    def redo(self) -> None:
        """Restore what the last undo took back."""
        self._match.redo()
        self._after_jump()

    def hurry(self) -> None:
        """Finish all animation at once."""
        for event in self._playback.finish():
            self._session.notify(Landed(event))
        if self._thought_s is not None:
            self._thought_s = _COMPUTER_PAUSE_S

    def stop(self) -> None:
        """Withdraw the question that the computer is thinking about."""
        self._services.worker.withdraw()
        self._thought_s = None

    def seek(self, steps: int, animated: bool) -> None:
        """For a review. A single step forward is shown as it happened."""
        forward = steps == len(self._match.history) + 1
        self._match.seek(steps)
        self._playback.finish()
        self._stage.drag.clear()
        self._announced = self._match.position.to_move
        if forward and animated:
            played, self._session.by_hand = self._match.history[-1], False
            self._playback.start(played, lambda event: self._view.timing(event, False), linger=0)

    def reconsider(self) -> None:
        """A seat has changed hands, so whatever it was about to do no longer holds."""
        self._after_jump()

    def update(self, dt: float) -> bool:
        """Returns whether anything on show has changed."""
        dt *= self._stage.motion.speed * self._session.pace
        changed, moving = self._playback.played is not None, bool(self._playback.unlanded)
        if changed:
            landed = self._playback.advance(dt * (2.5 if self._stage.motion.reduced else 1))
            for event, _ in landed:
                self._session.notify(Landed(event))
            for sound in {sound for _, sound in landed if sound}:
                self._stage.sounds.play(sound)
        if self._playback.played:
            return moving  # Nothing does while a step lingers.
        if not self._settled:
            self._settled = changed = True
            self._come_to_rest()
        return self._follow_script() or self._await_computer(dt) or changed

    def _come_to_rest(self) -> None:
        position = self._match.position
        seat, announced, self._announced = position.to_move, self._announced, position.to_move
        if seat is None:
            if announced is not None:
                self._session.notify(GameEnded())
            return
        if seat != announced:
            self._session.notify(TurnCame(seat, by_play=not self._jumped))
        if self._session.director:
            return
        if level := self._match.seats[seat].level:
            seed = self._match.seed_for_computer(self._services.rng)
            character = self._match.seats[seat].character
            self._services.worker.ask(position, level, seed, character=character)
            self._thought_s = 0.0
        elif moves := self._view.forced_moves():
            self.commit(moves, by="table")

    def _follow_script(self) -> bool:
        """Under a director, the computer and the table make only the moves that it gives them."""
        director, position = self._session.director, self._match.position
        if director is None or position.to_move is None or not (moves := director.script()):
            return False
        level = self._match.seats[position.to_move].level
        if level is None and not self._view.forced_moves():
            return False
        self._play(moves if level else moves[:1], level or "table")
        return True

    def _await_computer(self, dt: float) -> bool:
        seat = self._match.position.to_move
        if self._thought_s is None or seat is None:
            return False
        self._thought_s += dt
        self._services.worker.work()
        if self._thought_s < _COMPUTER_PAUSE_S or not (answer := self._services.worker.answer()):
            return False
        self._thought_s = None
        level = self._match.seats[seat].level
        assert level is not None
        self._play(answer.moves, level)
        return True

    def _play(self, moves: Sequence[Move | str], by: Author) -> None:
        played = self._match.play(moves, by)
        self._session.by_hand = by_hand = by == "person"
        linger = 0 if by in ("person", "table") else _COMPUTER_LINGER_S
        self._playback.start(played, lambda event: self._view.timing(event, by_hand), linger)
        self._settled = self._jumped = False
        self._session.notify(Stepped(played))
        if by_hand:
            self._stage.input.guard()

    def _after_jump(self) -> None:
        self._playback.finish()
        self.stop()
        self._stage.drag.clear()
        self._session.held_back, self._settled, self._jumped = (), False, True
        self._session.curtain_lifted = False
        self._session.notify(Jumped())
