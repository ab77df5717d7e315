"""Shows a step's events one after another.

The position has already moved on. A board draws it less whatever has not landed yet, so it never
needs a second copy of the game.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.rules.events import Change, Event
from game.scenes.play.view import Timing
from game.table.match import Played
from game.ui.audio.sound import Cue


@dataclass(frozen=True, slots=True)
class _Flight:
    event: Event
    start: float
    end: float
    sound: Cue | None


class OnShow(Protocol):
    """A playback, as those see it who only draw."""

    @property
    def played(self) -> Played | None:
        """The step being shown, or None at rest."""

    @property
    def started(self) -> tuple[Event, ...]:
        """The step's events so far, landed or not."""

    @property
    def in_flight(self) -> list[tuple[Event, float]]:
        """The events under way, each with its progress from 0 to 1."""

    @property
    def upcoming(self) -> list[Event]:
        """The events that have not started."""

    @property
    def unlanded(self) -> list[Event]:
        """The events that are under way or have not started."""


class Playback:
    def __init__(self) -> None:
        self.played: Played | None = None
        """The step being shown, or None at rest."""

        self._flights: list[_Flight] = []
        self._clock = self._end = 0.0

    def start(self, played: Played, timing_of: Callable[[Event], Timing], linger: float) -> None:
        """`linger` keeps the result in view for a moment after the last landing."""
        self.played, self._flights, self._clock = played, [], 0.0
        start = end = 0.0
        for event in played.events:
            timing = timing_of(event)
            start = max(start, end) if timing.waits else start
            # Events land in order, or the numbers on show would pass through impossible values.
            end = max(end, start + timing.seconds)
            self._flights.append(_Flight(event, start, end, timing.sound))
            start = end if timing.gap is None else start + timing.gap
        self._end = end + linger

    def advance(self, seconds: float) -> list[tuple[Event, Cue | None]]:
        """Returns the events that have just landed, with their sounds."""
        self._clock += seconds
        landed = [(each.event, each.sound) for each in self._flights if each.end <= self._clock]
        del self._flights[: len(landed)]
        if self._clock >= self._end:
            self.played = None
        return landed

    def finish(self) -> list[Event]:
        """Land everything at once."""
        return [event for event, _ in self.advance(self._end)]

    @property
    def unlanded(self) -> list[Event]:
        """The events that are under way or have not started."""
        return [flight.event for flight in self._flights]

    @property
    def upcoming(self) -> list[Event]:
        """The events that have not started."""
        return [flight.event for flight in self._flights if flight.start > self._clock]

    @property
    def in_flight(self) -> list[tuple[Event, float]]:
        """The events under way, each with its progress from 0 to 1."""
        return [
            (each.event, (self._clock - each.start) / max(each.end - each.start, 1e-9))
            for each in self._flights
            if each.start <= self._clock
        ]

    @property
    def started(self) -> tuple[Event, ...]:
        """The step's events so far, landed or not."""
        if self.played is None:
            return ()
        return self.played.events[: len(self.played.events) - len(self.upcoming)]

    def still_to_come(self, seat: int, track: str) -> int:
        """How much of a number's true value has yet to land."""
        return sum(
            event.amount
            for event in self.unlanded
            if isinstance(event, Change) and (event.seat, event.track) == (seat, track)
        )
