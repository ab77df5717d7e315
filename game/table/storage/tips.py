"""Who has yet to see a tip. Each profile keeps its own count, and guests share one."""

from collections.abc import Iterable

from game.table.seats import Seat
from game.table.storage.family import Family
from game.table.storage.settings import SettingsFile


def is_news(tip: str, seats: Iterable[Seat], family: Family, settings: SettingsFile) -> bool:
    """Return whether a person in these seats wants a tip, and note that they have now seen it."""
    if not settings.values.tips:
        return False
    news = False
    for owner in (family.owner_of(seat) for seat in seats if seat.is_person):
        if owner is None and tip not in settings.values.tips_seen:
            settings.values.tips_seen.add(tip)
            settings.write()
            news = True
        elif owner and owner.tips and tip not in owner.tips_seen:
            family.note_tip(owner.id, tip)
            news = True
    return news
