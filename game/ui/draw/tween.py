"""Movement over time, under the player's choices of speed and reduced motion."""

from dataclasses import dataclass

from game.ui.draw.rects import Point


@dataclass(slots=True)
class Motion:
    """Shared by all that moves. The stage applies `speed`; each mover honours `reduced`."""

    speed: float = 1.0
    reduced: bool = False


def ease(t: float) -> float:
    """Start and stop gently."""
    t = min(max(t, 0.0), 1.0)
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    """Start fast, and stop gently."""
    return 1 - (1 - min(max(t, 0.0), 1.0)) ** 3


def spring(t: float) -> float:
    """Overshoot a little, then settle."""
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


def between(start: float, end: float, t: float) -> float:
    """Return the number that lies the share `t` of the way from one to another."""
    return start + (end - start) * t


def along(start: Point, end: Point, t: float) -> Point:
    """Return the point that lies the share `t` of the way from one to another."""
    return between(start[0], end[0], t), between(start[1], end[1], t)


class Tween:
    """Progress from 0 to 1 over some seconds. A new one is already finished."""

    def __init__(self) -> None:
        self._seconds = self._elapsed = 0.0

    @property
    def running(self) -> bool:
        """Whether it has yet to finish."""
        return self._elapsed < self._seconds

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self._elapsed / self._seconds if self.running else 1.0

    def start(self, seconds: float) -> None:
        """Run from the beginning, for so long."""
        self._seconds, self._elapsed = seconds, 0.0

    def finish(self) -> None:
        """Jump to the end."""
        self._elapsed = self._seconds

    def update(self, dt: float) -> bool:
        """Returns whether it moved."""
        moved = self.running
        self._elapsed += dt
        return moved
