"""How many games lie behind a profile, or behind a name that was only typed."""

from collections import defaultdict

from game.scenes.common.services import Services
from game.table.records.record import key_of
from game.table.seats import Seat
from game.ui.memo import Latest, Same
from game.words.message import Message, plural

_Games = dict[str, set[str]]
"""By a person's key, the keys of their games."""


class History:
    """It counts a game once, whether it has a save, a record or both."""

    def __init__(self, services: Services) -> None:
        self._family, self._logbook = services.family, services.logbook
        saved = (each.summary for each in services.store.listing() if each.summary)
        self._saved = {key_of(summary.created): summary.seats for summary in saved}
        self._counted = Latest[tuple[_Games, list[Seat]]]()

    def games_of(self, seat: Seat) -> Message:
        """Return how many games the person in a seat has."""
        return plural("{n} game", "{n} games", n=len(self._keys_of(seat)))

    def meetings(self, one: Seat, other: Seat) -> int:
        """Return in how many games the people in two seats both played."""
        return len(self._keys_of(one) & self._keys_of(other))

    def offered(self) -> list[tuple[Seat, Message]]:
        """Return each name that could become a profile, the latest first, with its games."""
        return [(seat, self.games_of(seat)) for seat in self._count()[1]]

    def _keys_of(self, seat: Seat) -> set[str]:
        return self._count()[0].get(self._logbook.who(seat).key, set())

    def _count(self) -> tuple[_Games, list[Seat]]:
        careers = self._logbook.careers

        def count() -> tuple[_Games, list[Seat]]:
            games = self._saved | {record.key: record.seats for record in careers.records}
            tally: _Games = defaultdict(set)
            for key, seats in games.items():
                for seat in seats:
                    tally[careers.who(seat).key].add(key)
            # Someone whose profile was removed has asked not to be listed again. One whose
            # profile is lost, or is in another house, has not.
            everyone = dict.fromkeys(self._logbook.seats())
            typed = (seat for seat in everyone if not self._family.knows(seat.profile))
            return tally, self._family.unclaimed(typed)

        return self._counted.get((Same(careers), tuple(map(Same, self._family.members))), count)
