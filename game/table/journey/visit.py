"""One sitting in a town: how its stars stand, and what they add to the travellers' journey."""

from collections.abc import Sequence
from typing import NamedTuple

from game.table.journey.progress import Earned, Journey, is_aided, is_forfeit
from game.table.journey.towns import Stop
from game.table.match import Match
from game.table.seats import Seat
from game.table.storage.family import Family


class Takings(NamedTuple):
    """What a finished town has brought."""

    earned: Earned
    new: frozenset[int]
    """The stars that some traveller did not have before."""
    opened: list[Stop]
    house_rule: bool
    """Whether the twist has just become one."""


class Visit:
    """It begins before the last move, and so knows what the travellers had without this game."""

    def __init__(self, journey: Journey, family: Family, match: Match, stop: Stop) -> None:
        self._journey, self._played, self.stop = journey, match, stop
        self.travellers = list(filter(None, map(family.owner_of, match.save.seats)))
        self._family = family
        self._had = [journey.earned([each], stop).stars for each in self.travellers]
        self._was_open = self._open()
        self._was_won = stop in journey.won(stop.game)

    @classmethod
    def of(cls, journey: Journey, family: Family, match: Match) -> "Visit | None":
        """Return the visit, if a match is played in a town."""
        stop = journey.stop_of(match)
        return cls(journey, family, match.reviewed or match, stop) if stop else None

    @property
    def forfeit(self) -> bool:
        """Whether this game can earn no star any more."""
        return is_forfeit(self._played)

    @property
    def aided(self) -> bool:
        """Whether its stars can no longer be unaided ones."""
        return is_aided(self._played)

    @property
    def profile_ids(self) -> list[str]:
        """Who travels."""
        return [each.id for each in self.travellers]

    @property
    def seats(self) -> list[Seat]:
        """The travellers' own. One that has changed hands is its first owner's."""
        return [self._family.as_now(seat) for seat in self._played.save.seats[:-1]]

    @property
    def hands(self) -> list[int]:
        """The travellers' helping hands in this game."""
        return self._played.save.setup.hands[:-1]

    def afresh(self, hands: Sequence[int] | None = None) -> Match:
        """Return a new game of the town, with the same helping hands unless others are given."""
        return self.stop.begin(self.seats, self.hands if hands is None else hands)

    def onward(self) -> Stop:
        """Return the next town if the travellers may go there, and otherwise this one."""
        following = self.stop.town.number + 1
        return next((each for each in self._open() if each.town.number == following), self.stop)

    def takings(self) -> Takings:
        """Return what the game has brought. Nothing, before its end."""
        earned = self._journey.verdict(self._played)
        return Takings(
            earned,
            frozenset(star for had in self._had for star in earned.stars - had),
            [each for each in self._open() if each not in (*self._was_open, self.stop)],
            not self._was_won and self.stop in self._journey.won(self.stop.game),
        )

    def _open(self) -> list[Stop]:
        now = list(filter(None, map(self._family.find, self.profile_ids)))
        return [each for each in self._journey.stops if self._journey.is_open(now, each)]
