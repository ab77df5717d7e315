"""The short pan with which one player's city gives way to another's."""

from game.ui.draw import tween
from game.ui.draw.tween import Motion, Tween

_SECONDS = 0.35
_REACH = 70


class Pan:
    def __init__(self, motion: Motion) -> None:
        self._motion, self._tween = motion, Tween()
        self._seat: int | None = None
        self._side = 1

    @property
    def offset(self) -> float:
        """How far to the right of its place the city on show still is."""
        return self._side * _REACH * (1 - tween.ease_out(self._tween.progress))

    def follow(self, seat: int) -> None:
        """Start a pan if this is not the seat that was on show."""
        if self._seat not in (None, seat) and not self._motion.reduced:
            self._side = 1 if seat > (self._seat or 0) else -1
            self._tween.start(_SECONDS)
        self._seat = seat

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether it moved."""
        return self._tween.update(dt * self._motion.speed)
