"""Each person's games. Whose a seat is gets decided here, so no record is ever rewritten."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from game.bots.levels import LEVELS, Level
from game.table.records.record import Choice, Record
from game.table.seats import Seat


class Variant(NamedTuple):
    """Scores can be compared within one."""

    game: str
    edition: int
    players: int
    options: tuple[tuple[str, Choice], ...]


class Outing(NamedTuple):
    """One person's part in one game."""

    record: Record
    seat: int

    @property
    def score(self) -> int:
        """Their final score."""
        return self.record.scores[self.seat]

    @property
    def counts(self) -> bool:
        """Whether the result is their own, and not that of a computer that finished for them."""
        return not self.record.finished_for_them

    @property
    def won(self) -> bool:
        """Someone who plays against nobody at all has not won."""
        return self.counts and len(self.record.places) > 1 and not self.record.places[self.seat]

    @property
    def helped(self) -> bool:
        """Whether they had a helping hand or marked moves, or anyone had a hint or an undo."""
        record = self.record
        own = record.hands[self.seat] or record.seats[self.seat].marked_moves
        return bool(own or record.used_hints or record.used_undo)

    @property
    def levels_beaten(self) -> list[Level]:
        """Those of the computers that lost to them, in a win with no help and no change of seat."""
        record = self.record
        if not self.won or self.helped or record.changed_hands:
            return []
        seats = zip(record.seats, record.places, strict=False)
        return [seat.level for seat, place in seats if place and seat.level]

    @property
    def feats(self) -> Sequence[str]:
        """The ids of the badges for what they did in it."""
        feats = self.record.feats
        return feats[self.seat] if self.counts and self.seat < len(feats) else ()

    @property
    def variant(self) -> Variant:
        """What was played."""
        record = self.record
        options = tuple(sorted(record.variant.items()))
        return Variant(record.game, record.edition, len(record.seats), options)


@dataclass(frozen=True, slots=True)
class Tally:
    """Some of one person's games, the earliest first."""

    outings: list[Outing] = field(default_factory=list)

    @property
    def plays(self) -> int:
        """How many games were finished, by anyone."""
        return len(self.outings)

    @property
    def wins(self) -> int:
        """A shared win is one too."""
        return sum(each.won for each in self.outings)

    @property
    def counted(self) -> list[Outing]:
        """The games whose results are their own."""
        return [each for each in self.outings if each.counts]

    @property
    def average(self) -> float | None:
        """The mean of their own scores."""
        return fmean(each.score for each in counted) if (counted := self.counted) else None

    @property
    def best(self) -> Outing | None:
        """Their highest score. Of two alike, it is the one that had no help."""
        return max(self.counted, key=lambda each: (each.score, not each.helped), default=None)

    @property
    def unaided(self) -> "Tally":
        """The games in which they had no help."""
        return Tally([each for each in self.outings if not each.helped])

    @property
    def level_beaten(self) -> Level | None:
        """The strongest that they have beaten unaided."""
        levels = (level for each in self.outings for level in each.levels_beaten)
        return max(levels, key=LEVELS.index, default=None)

    def in_game(self, game: str) -> "Tally":
        """Return those of one game."""
        return Tally([each for each in self.outings if each.record.game == game])

    def by_variant(self) -> dict[Variant, "Tally"]:
        """Return the games that count, by variant, with the latest played first."""
        apart: dict[Variant, list[Outing]] = {}
        for each in reversed(self.counted):
            apart.setdefault(each.variant, []).append(each)
        return {variant: Tally(outings[::-1]) for variant, outings in apart.items()}


class Who(NamedTuple):
    key: str
    """The same for every seat of one person, or of one computer character."""
    seat: Seat
    """With their present name and face."""


@dataclass(slots=True)
class Rivalry:
    """How often one person has finished ahead of another player, level, and behind."""

    other: Who
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        """How often they have met."""
        return self.ahead + self.level + self.behind


class Careers:
    def __init__(self, records: Iterable[Record], identify: Callable[[Seat], Who]) -> None:
        """`records` come with the earliest first."""
        self.records, self._identify = list(records), identify
        self._known: dict[Seat, Who] = {}
        self.people: dict[str, Who] = {}
        """Everyone who has finished a game, as they last looked."""
        self._tallies: dict[str, Tally] = {}
        for record in self.records:
            for seat, who in self.players_of(record):
                if who.seat.is_person:
                    self.people[who.key] = who
                    self._tallies.setdefault(who.key, Tally()).outings.append(Outing(record, seat))

    def who(self, seat: Seat) -> Who:
        """Return who has a seat."""
        if (known := self._known.get(seat)) is None:
            known = self._known[seat] = self._identify(seat)
        return known

    def players_of(self, record: Record) -> Iterator[tuple[int, Who]]:
        """Return the seats that were one player's throughout.

        After a merge a person may have had two, and then the better is theirs, so no win is lost.
        """
        seats = enumerate(record.seats)
        players = [(n, self.who(seat)) for n, seat in seats if n not in record.changed_hands]
        best: dict[str, int] = {}
        for number, who in sorted(players, key=lambda each: record.places[each[0]]):
            best.setdefault(who.key, number)
        return ((n, who) for n, who in players if not who.seat.is_person or best[who.key] == n)

    def of(self, key: str) -> Tally:
        """Return all of one person's games."""
        return self._tallies.get(key) or Tally()

    def rivalries(self, tally: Tally) -> list[Rivalry]:
        """Return how some games went against each other player, the most often met first."""
        found: dict[str, Rivalry] = {}
        for record, own in reversed(tally.counted):
            for seat, who in self.players_of(record):
                if seat != own:
                    rivalry = found.get(who.key) or found.setdefault(who.key, Rivalry(who))
                    lead = record.places[seat] - record.places[own]
                    rivalry.ahead += lead > 0
                    rivalry.level += lead == 0
                    rivalry.behind += lead < 0
        return sorted(found.values(), key=lambda each: -each.games)
