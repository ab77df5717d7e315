"""Made-up records, and a logbook to keep them in."""

import itertools
import random
from datetime import UTC, datetime, timedelta

from game.rules import registry
from game.table.match import Match
from game.table.records.record import Record, places_of
from game.table.seats import Seat
from game.table.storage.family import Family
from game.table.storage.logbook import Logbook
from game.table.storage.store import Store

ANA, BO = Seat("Ana", "orange"), Seat("Bo", "sky")

_hours = itertools.count()


def computer(level):
    return Seat("Cog", "green", level, "cog")


def record(seats, scores, **facts):
    """Each is an hour later than the last."""
    moment = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=next(_hours))
    usual = {
        "game": "townwright",
        "hands": [0] * len(seats),
        "places": places_of([(score,) for score in scores]),
    }
    return Record(
        created=moment, ended=moment, edition=1, seats=seats, scores=list(scores), **usual | facts
    )


class Window:
    """All that one running copy of Citybox keeps."""

    def __init__(self, home, records=()):
        self.store, self.family = Store(home / "saves"), Family(home / "profiles")
        self.logbook = Logbook(
            home / "records", self.store, self.family, lambda game, history: [["feat"], []]
        )
        for each in records:
            self.logbook.cabinet.add(each.key, each)

    def attend(self, match):
        self.store.attend(match)
        self.logbook.attend(match)
        return match

    def catch_up(self):
        self.store.listing()
        while self.logbook.catching_up:
            self.logbook.work()

    def tally(self, seat):
        return self.logbook.careers.of(self.logbook.who(seat).key)

    def rating(self, seat):
        return self.logbook.ratings("townwright")[self.logbook.who(seat).key]


def new_match(game="townwright", options=None):
    return Match.begin(registry.prepare(game, 2, 1, options), [ANA, BO])


def play_out(match, seed=1):
    rng = random.Random(seed)
    while match.position.to_move is not None:
        match.play([rng.choice(match.position.legal_moves())])
    return match
