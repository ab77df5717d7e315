"""How many games lie behind a profile, or behind a name that was only typed."""

from collections import Counter

from game.scenes.common.services import Services
from game.table.records.record import key_of
from game.table.seats import Seat
from game.ui.memo import Latest, Same
from game.words.message import Message, plural


class History:
    """It counts a game once, whether it has a save, a record or both."""

    def __init__(self, services: Services) -> None:
        self._family, self._logbook = services.family, services.logbook
        saved = (each.summary for each in services.store.listing() if each.summary)
        self._saved = {key_of(summary.created): summary.seats for summary in saved}
        self._counted = Latest[tuple[Counter[str], list[Seat]]]()

    def games_of(self, seat: Seat) -> Message:
        """Return how many games the person in a seat has."""
        return plural("{n} game", "{n} games", n=self._count()[0][self._logbook.who(seat).key])

    def offered(self) -> list[tuple[Seat, Message]]:
        """Return each name that could become a profile, the latest first, with its games."""
        return [(seat, self.games_of(seat)) for seat in self._count()[1]]

    def _count(self) -> tuple[Counter[str], list[Seat]]:
        careers = self._logbook.careers

        def count() -> tuple[Counter[str], list[Seat]]:
            games = self._saved | {record.key: record.seats for record in careers.records}
            seats = Counter(seat for each in games.values() for seat in each)
            tally = Counter[str]()
            for seat, times in seats.items():
                tally[self._logbook.who(seat).key] += times
            # Someone whose profile was removed has asked not to be listed again.
            typed = (seat for seat in dict.fromkeys(self._logbook.seats()) if not seat.profile)
            return tally, self._family.unclaimed(typed)

        return self._counted.get((Same(careers), tuple(map(Same, self._family.members))), count)
