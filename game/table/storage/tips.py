"""Who has yet to see a tip. Each profile keeps its own count, and guests share one."""

from collections.abc import Iterable, Iterator

from game.table.profiles import Profile
from game.table.seats import Seat
from game.table.storage.family import Family
from game.table.storage.settings import SettingsFile

_LESSON = "a lesson"


def note_lesson(settings: SettingsFile) -> None:
    """Remember that someone in the house has come to the end of a lesson."""
    if not has_had_a_lesson(settings):
        settings.values.tips_seen.add(_LESSON)
        settings.write()


def has_had_a_lesson(settings: SettingsFile) -> bool:
    """Return whether anyone has."""
    return _LESSON in settings.values.tips_seen


def is_unseen(tip: str, seats: Iterable[Seat], family: Family, settings: SettingsFile) -> bool:
    """Return whether a person in these seats wants a tip."""
    return any(True for _ in _wanting(tip, seats, family, settings))


def is_news(tip: str, seats: Iterable[Seat], family: Family, settings: SettingsFile) -> bool:
    """Return whether a person in these seats wants a tip, and note that they have now seen it."""
    news = False
    for owner in _wanting(tip, seats, family, settings):
        if owner:
            family.note_tip(owner.id, tip)
        else:
            settings.values.tips_seen.add(tip)
            settings.write()
        news = True
    return news


def _wanting(
    tip: str, seats: Iterable[Seat], family: Family, settings: SettingsFile
) -> Iterator[Profile | None]:
    """None stands for a guest."""
    for owner in (family.owner_of(seat) for seat in seats if seat.is_person):
        seen = owner.tips_seen if owner else settings.values.tips_seen
        if settings.values.tips and (owner is None or owner.tips) and tip not in seen:
            yield owner
