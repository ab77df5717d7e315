"""The one way in which pieces are picked up and put down. It never touches a game.

A drag, two clicks and the keyboard all end in the same `on_drop`.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from game.ui.access.controls import Control, Piece
from game.ui.audio.sound import Sounds
from game.ui.canvas import Canvas
from game.ui.draw import tween
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion, Tween
from game.ui.physics.swing import HANG, Swing

_LIFT_S = 0.1
_RETURN_S = 0.3


@dataclass(slots=True)
class _Hold:
    key: Hashable
    piece: Piece
    hand: Point
    swing: Swing
    carried: bool = False
    """False while a press may yet turn out to be a tap that leaves the piece where it lies."""


class DragController:
    def __init__(self, motion: Motion, sounds: Sounds) -> None:
        self._motion, self._sounds = motion, sounds
        self._hold: _Hold | None = None
        self._returning: _Hold | None = None
        self._flight = Tween()

    @property
    def held(self) -> Hashable:
        """The key of the control whose piece is in the hand, or None."""
        return self._hold.key if self._hold else None

    @property
    def hand(self) -> Point | None:
        """Where the piece is held, if one is."""
        return self._hold.hand if self._hold else None

    @property
    def carrying(self) -> bool:
        """Whether a piece has left its place for the hand."""
        return bool(self._hold and self._hold.carried)

    def is_away(self, key: Hashable) -> bool:
        """Whether a control's piece is in the hand or on its way back."""
        return any(h and h.carried and h.key == key for h in (self._hold, self._returning))

    def lift(self, control: Control, hand: Point) -> None:
        """Pick up a control's piece."""
        assert control.piece is not None
        self._hold = _Hold(control.key, control.piece, hand, Swing(hand))
        self._returning = None
        self._sounds.play("lift")
        if control.piece.on_tap is None:
            self.carry()
        control.piece.on_lift()

    def carry(self) -> None:
        """The held piece leaves its place, if it has not yet."""
        if self._hold and not self._hold.carried:
            self._hold.carried = True
            self._flight.start(_LIFT_S)

    def tap(self) -> None:
        """The press that lifted the piece was no drag."""
        if self._hold and (on_tap := self._hold.piece.on_tap):
            self.clear()
            on_tap()

    def move(self, hand: Point) -> None:
        """Take the piece to another point."""
        if self._hold:
            self._hold.hand = hand

    def drop(self, target: Control | None) -> None:
        """Let go: onto a control that takes the piece, or else back to where it came from."""
        hold = self._hold
        if hold is None:
            return
        if target and target.on_drop:
            self._hold = None
            target.on_drop()
        else:
            self.cancel()
            hold.piece.on_miss(hold.hand)

    def cancel(self) -> None:
        """Send the piece back to its place."""
        if self._hold:
            self._returning, self._hold = self._hold, None
            self._flight.start(_RETURN_S)

    def clear(self) -> None:
        """Cancel at once, for when the piece's home may no longer be where it was."""
        self._hold = self._returning = None

    def follow(self, controls: list[Control]) -> None:
        """Keep up with the latest frame. A piece that it no longer offers leaves the hand."""
        if hold := self._hold:
            piece = next((each.piece for each in controls if each.key == hold.key), None)
            if piece:
                hold.piece = piece
            else:
                self.clear()

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        moved = self._flight.update(dt * self._motion.speed)
        if not self._flight.running:
            self._returning = None
        if self._hold and not self._motion.reduced:
            moved |= self._hold.swing.update(self._hold.hand, dt)
        return moved

    def draw(self, canvas: Canvas) -> None:
        """Draw the piece that is carried, or is on its way back."""
        t, reduced = self._flight.progress, self._motion.reduced
        if (hold := self._hold) and hold.carried:
            at = tween.along(hold.piece.home, _hanging(hold), 1 if reduced else tween.ease_out(t))
            canvas.picture(hold.piece.picture, at, degrees=hold.swing.degrees, shadow=8)
        elif (hold := self._returning) and hold.carried:
            at = tween.along(_hanging(hold), hold.piece.home, 0 if reduced else tween.spring(t))
            canvas.picture(hold.piece.picture, at, opacity=1 - t if reduced else 1)


def _hanging(hold: _Hold) -> Point:
    return hold.hand[0], hold.hand[1] + HANG
