"""What `play` reports: small frozen records from which all animation and wording is made."""

from collections.abc import Iterable

import msgspec


class Event(msgspec.Struct, frozen=True, kw_only=True):
    """Something that happened. Each game adds its own kinds.

    A struct, since a frozen dataclass takes many times as long to make.
    """

    seat: int | None
    """Whom it happened to, or None for the table as a whole."""

    phase: str

    private: bool = False
    """Only `seat` may learn of it. `known_to` is the one reader of this."""

    reveals: bool = False
    """It shows something that was hidden, so a preview stops here and undo asks first."""


class Cause:
    """Why a number changed. Each game adds its own kinds, as frozen records."""

    __slots__ = ()


class Change(Event, frozen=True, kw_only=True):
    """One of a seat's numbers moved by `amount`."""

    seat: int
    track: str
    amount: int
    cause: Cause

    lost: int = 0
    """The further amount that a limit of the track swallowed."""


def known_to(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """Return the events that a seat may learn of or, for None, that the whole table may."""
    return [event for event in events if not event.private or event.seat == seat]


def foreseeable(events: Iterable[Event]) -> list[Event]:
    """The events before the first reveal: all that a player can know before making the move."""
    known = []
    for event in events:
        if event.reveals:
            break
        known.append(event)
    return known
