"""The records of all finished games, which outlive their saves.

A finished save that has no record counts at once, by what it says of itself. `work` replays such
saves a little at a time, and writes their records.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from game.rules.registry import RULE_SETS
from game.table import save as saves
from game.table.match import Match, Played, replaying
from game.table.profiles import Profile
from game.table.records import ratings
from game.table.records.careers import Careers, Who
from game.table.records.ratings import Rating
from game.table.records.record import Record, key_of, places_of
from game.table.save import SaveError
from game.table.seats import Seat, named
from game.table.storage import files
from game.table.storage.cabinet import Cabinet
from game.table.storage.family import Family
from game.table.storage.library import Listed, Summary
from game.table.storage.store import Store

Judge = Callable[[str, Sequence[Played]], list[list[str]]]
"""Takes a game's id and all its steps, and returns the ids of each seat's feats."""

_SPELL_S = 0.005
"""How much of a frame `work` takes."""


class Logbook:
    def __init__(self, folder: Path, store: Store, family: Family, judge: Judge) -> None:
        self.cabinet = Cabinet(folder, Record)
        self._store, self._family, self._judge = store, family, judge
        self._saved: list[Summary] | None = None
        self._first_ends: dict[str, tuple[Path, Record]] = {}
        """By key, the earliest finished save, and what it says of itself."""
        self._chores: Iterator[None] = iter(())
        self.catching_up = False
        """Whether some finished saves may still be waiting for their records, and their badges."""
        self._records: dict[str, Record] | None = None
        self._careers: tuple[list[Profile], Careers] | None = None
        self._ratings: dict[str, dict[str, Rating]] = {}
        store.on_listing = self._take_in

    def refresh(self) -> None:
        """Take in the records that another window has written."""
        self._records = self._careers = None

    @property
    def careers(self) -> Careers:
        """Everyone's games, as the family stands now."""
        members = self._family.members
        if self._careers is None or self._careers[0] != members:
            in_order = sorted(self._all().values(), key=lambda record: record.ended)
            self._careers, self._ratings = (members, Careers(in_order, self.who)), {}
        return self._careers[1]

    def who(self, seat: Seat) -> Who:
        """Return who has a seat. A guest goes by name."""
        (seat,) = named([seat])  # A record may have been edited.
        if owner := self._family.owner_of(seat):
            return Who(owner.id, replace(self._family.as_now(seat), colour=owner.colour))
        if seat.is_person:
            return Who(f"guest {seat.name.casefold()}", seat)
        return Who(f"computer {seat.character or seat.name.casefold()}", seat)

    def wins(self, profile: Profile) -> int:
        """Return how many games a person has won."""
        return self.careers.of(profile.id).wins

    def has_played(self, seat: Seat, game: str) -> bool:
        """Return whether the person in a seat has been to the end of a game of this kind."""
        return bool(self.careers.of(self.who(seat).key).in_game(game).plays)

    def seats(self) -> list[Seat]:
        """Return every seat of every saved or recorded game, the latest game's first."""
        games = [(record.ended, record.seats) for record in self._all().values()]
        games += ((summary.updated, summary.seats) for summary in self._saved or ())
        games.sort(key=lambda game: game[0], reverse=True)
        return [seat for _, seats in games for seat in seats]

    def ratings(self, game: str) -> dict[str, Rating]:
        """Return each person's rating in a game, by the key that `who` gives them."""
        careers = self.careers
        if game not in self._ratings:
            played = any(record.game == game for record in careers.records)
            self._ratings[game] = ratings.rate(careers, game) if played else {}
        return self._ratings[game]

    def suggest_hands(self, game: str, seats: Sequence[Seat]) -> list[int]:
        """Return the hands that would make a game closest. Strangers and computers get none."""
        return ratings.closest_hands([self.who(seat) for seat in named(seats)], self.ratings(game))

    def record_of(self, match: Match) -> Record | None:
        """Return a game's record, if this line of play is the one that ended first."""
        record = self._all().get(key_of(match.save.created))
        return record if record and record.ended == match.save.updated else None

    def attend(self, match: Match) -> None:
        """Record a match when it ends. Its save is written first, so a crash loses neither."""
        save_it = match.on_change

        def on_change() -> None:
            save_it()
            self._note(match)

        match.on_change = on_change
        self.secure(match.save.created)
        self._note(match)

    def secure(self, created: datetime) -> None:
        """Write a game's record now, if it has ended, since its save may be about to change."""
        key = key_of(created)
        if key in self._first_ends and self.cabinet.get(key) is None:
            path, outline = self._first_ends[key]
            for _ in self._replay(path, outline):
                pass
            self._add(outline)  # A save that cannot be replayed still counts as it always did.

    def work(self) -> None:
        """Spend a small part of a frame on the records that are unread or unwritten."""
        until = time.perf_counter() + _SPELL_S
        for _ in self._chores:
            if time.perf_counter() >= until:
                return
        self.catching_up = False

    def _note(self, match: Match) -> None:
        if match.save.result and (outline := Summary.of(match.save).record):
            self.secure(match.save.created)
            if self.cabinet.get(outline.key) is None:
                self._add(self._completed(outline, match.history))
                self._careers = None

    def _add(self, record: Record) -> None:
        if self.cabinet.add(record.key, record) and self._records is not None:
            self._records[record.key] = record

    def _completed(self, outline: Record, history: Sequence[Played]) -> Record:
        ranks = history[-1].after.ranks()
        return replace(
            outline,
            places=places_of(ranks),
            ranks=ranks,
            rounds=history[-1].before.round,
            feats=[] if outline.finished_for_them else self._judge(outline.game, history),
        )

    def _all(self) -> dict[str, Record]:
        if self._saved is None:
            self._store.listing()
        if self._records is None:
            self._records = {key: outline for key, (_, outline) in self._first_ends.items()}
            for record in self.cabinet.all().values():
                if record.game in RULE_SETS:
                    self._records[record.key] = record
        return self._records

    def _take_in(self, listing: Sequence[Listed]) -> None:
        """`listing` has the last played first, so a game's first ending is the one that stays."""
        self._saved = [each.summary for each in listing if each.summary]
        self._first_ends = {
            each.summary.record.key: (each.path, each.summary.record)
            for each in listing
            if each.summary and each.summary.record
        }
        self._chores, self.catching_up = self._catch_up(), True
        self.refresh()

    def _catch_up(self) -> Iterator[None]:
        for key, (path, outline) in self._first_ends.items():
            if self.cabinet.get(key) is None:
                yield from self._replay(path, outline)
            yield

    def _replay(self, path: Path, outline: Record) -> Iterator[None]:
        """Write the record of a save, unless it is unsound or has changed since it was listed."""
        history = []
        try:
            save = saves.decode(files.read_save(path))
            yield
            for played in replaying(save):
                history.append(played)
                yield
        except SaveError:
            return
        end = history[-1].after if history else None
        ended_so = end and end.to_move is None and end.scores() == outline.scores
        if ended_so and Summary.of(save).record == outline:
            record = self._completed(outline, history)
            yield
            self._add(record)
