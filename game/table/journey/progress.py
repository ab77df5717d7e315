"""The two roads, and how far along them each person has come."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.table.journey.towns import Stop
from game.table.match import Match
from game.table.profiles import Profile
from game.table.storage.family import Family
from game.words.message import Message

ROAD_LENGTH = 12
ROAD_NAMES = Message("The Long Road"), Message("The road home")


class Earned(NamedTuple):
    """Which of a town's stars 1 to 3."""

    stars: frozenset[int]
    unaided: frozenset[int]


def road_of(stop: Stop) -> int:
    """Return 0 for a town of the Long Road, and 1 for one of the road home."""
    return (stop.town.number - 1) // ROAD_LENGTH


def place_of(stop: Stop) -> int:
    """Return how many towns come before one on its road."""
    return (stop.town.number - 1) % ROAD_LENGTH


def is_forfeit(match: Match) -> bool:
    """Return whether a seat has changed hands, or the computer has finished for everyone."""
    return bool(match.save.seat_changes) or match.finished_for_them


def is_aided(match: Match) -> bool:
    """Return whether anyone has had a helping hand, a hint, an undo or marked moves."""
    save, marked = match.save, any(seat.marked_moves for seat in match.seats)
    return any(save.setup.hands) or save.used_hints or save.used_undo or marked


class Journey:
    def __init__(self, stops: Iterable[Stop], family: Family) -> None:
        self._known = sorted(stops, key=lambda stop: stop.town.number)
        self.stops = [stop for stop in self._known if stop.town.number <= 2 * ROAD_LENGTH]
        """The Long Road, and then the road home. The map has no place for a town beyond them."""
        self._family = family

    def stop_of(self, match: Match) -> Stop | None:
        """Return the town in which a match is played, if it is in one that this release knows."""
        save = match.save
        here = (stop for stop in self._known if stop.town.challenge == save.challenge)
        return next((stop for stop in here if stop.game == save.game and len(save.seats) > 1), None)

    def earned(self, travellers: Sequence[Profile], stop: Stop) -> Earned:
        """Return the stars that any of some people has in a town."""
        profiles = [each for member in travellers for each in self._family.merged_into(member)]
        id = stop.town.id
        return Earned(
            frozenset(star for each in profiles for star in each.stars.get(id, ())),
            frozenset(star for each in profiles for star in each.unaided_stars.get(id, ())),
        )

    def count(self, people: Sequence[Profile], road: int | None = None) -> int:
        """Return how many stars some people have between them, on one road or on both."""
        towns = {stop.town.id for stop in self.stops if road in (None, road_of(stop))}
        profiles = (each for member in people for each in self._family.merged_into(member))
        earned = (each for profile in profiles for each in profile.stars.items())
        return len({(id, n) for id, stars in earned if id in towns for n in stars & {1, 2, 3}})

    def openers(self, stop: Stop) -> list[Stop]:
        """Return the towns in which a star opens this one: none, for a game's first."""
        before = self.stops[: self.stops.index(stop)]
        # Its game's last town does too, so that a game that one dislikes bars no other.
        own = [each for each in before if each.game == stop.game]
        if not own:
            return []
        return [own[-1]] if own[-1] is before[-1] else [own[-1], before[-1]]

    def is_open(self, travellers: Sequence[Profile], stop: Stop) -> bool:
        """Return whether some people may set off for a town."""
        openers = self.openers(stop)
        return not openers or any(self.earned(travellers, each).stars for each in (stop, *openers))

    def won(self, game: str) -> list[Stop]:
        """Return a game's towns in which anyone has a star. Their twists can be house rules."""
        family = self._family.members
        return [s for s in self._known if s.game == game and self.earned(family, s).stars]

    def verdict(self, match: Match) -> Earned:
        """Return what a match has earned. The computer earns nothing for anyone."""
        stop = self.stop_of(match)
        if stop is None or is_forfeit(match):
            return Earned(frozenset(), frozenset())
        stars = stop.stars_in(match.position)
        return Earned(stars, frozenset() if is_aided(match) else stars)

    def attend(self, match: Match) -> None:
        """Give a match's travellers its stars when it ends, or now if it has."""
        write = match.on_change

        def on_change() -> None:
            # Stars first: a crash between the two then only repeats the last move.
            self._award(match)
            write()

        match.on_change = on_change
        self._award(match)

    def _award(self, match: Match) -> None:
        if match.save.result and (stop := self.stop_of(match)):
            stars, unaided = self.verdict(match)
            for owner in filter(None, map(self._family.owner_of, match.seats) if stars else ()):
                self._family.note_stars(owner.id, stop.town.id, stars, bool(unaided))
