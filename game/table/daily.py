"""Today's deal: one for each game and day, the result to beat, and how the family has done.

A day's deal is the same on every machine for good. So `seed_of`, and each game's `Terms.options`,
never change.
"""

import hashlib
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.rules import registry
from game.rules.ruleset import SHORT, PlainData, Setup
from game.table.bot_worker import BotWorker
from game.table.match import Match
from game.table.questions import Question
from game.table.records.careers import Outing, Who
from game.table.records.record import Figure, Record
from game.table.save import FORMAT, YEARS
from game.table.seats import MEDIUM, Colour, Seat
from game.table.storage.cabinet import Cabinet
from game.table.storage.logbook import Logbook
from game.words.message import Message, Text
from game.words.phrases import POINTS

FIRST_DAY = date(YEARS[0], 1, 1)

_PREFIX = "daily:"


class Result(msgspec.Struct, frozen=True):
    """How the first seat did."""

    rank: Annotated[tuple[Figure, ...], msgspec.Meta(min_length=1)]
    """The score, and the rules' tie-breaks."""
    rounds: Figure | None
    """None for a record that knows only the score."""
    format: int = FORMAT

    @classmethod
    def of(cls, match: Match) -> "Result":
        """Return that of a finished match."""
        return cls(match.position.ranks()[0], match.history[-1].before.round)


@dataclass(frozen=True, slots=True)
class Terms:
    """How one game plays its daily deals, and how it compares their results."""

    options: tuple[PlainData, ...] = ({SHORT: True},)
    """The day's seed picks one."""
    score: Message = POINTS
    tie_breaks: Callable[[Result], tuple[int, ...]] = lambda result: ()
    """Of two equal scores, the greater of these wins."""
    details: Callable[[Result], Text] = lambda result: ""
    """Those in words."""
    order_words: Text = ""
    """Says how results compare, if it is by more than the score."""


@dataclass(frozen=True)
class Daily:
    """One game's deal of one day."""

    game: str
    day: date
    terms: Terms

    @property
    def challenge(self) -> str:
        """How a save names it."""
        return _PREFIX + self.day.isoformat()

    @property
    def key(self) -> str:
        """Tells it from every other."""
        return f"{self.game}-{self.day.isoformat()}"

    @cached_property
    def setup(self) -> Setup:
        """The deal, for two seats."""
        seed, choices = seed_of(self.game, self.day), self.terms.options
        return registry.prepare(self.game, 2, seed, choices[seed % len(choices)] | {"edition": 1})

    def begin(self, player: Seat) -> Match:
        """Seat someone before a Medium who is no character, and so plays plainly."""
        colour: Colour = "sky" if player.colour in ("green", "red") else "green"
        medium = Seat(MEDIUM, colour, "medium")
        return Match.begin(self.setup, [player, medium], challenge=self.challenge)

    def merit(self, result: Result) -> tuple[int, ...]:
        """Return what results are compared by. The greatest is the best."""
        return result.rank[0], *(self.terms.tie_breaks(result) if result.rounds else ())

    def describe(self, result: Result) -> tuple[Message, Text]:
        """Return the score with its unit, and whatever else counts."""
        details = self.terms.details(result) if result.rounds else ""
        return self.terms.score.given(n=result.rank[0]), details


class Attempt(NamedTuple):
    """A line of the family's table."""

    who: Who
    result: Result
    number: int
    """Among this person's attempts at the deal, from 1."""
    aided: bool
    place: int | None
    """From 1. Only a first attempt has one."""


class Dailies:
    def __init__(self, terms: Mapping[str, Terms], logbook: Logbook, folder: Path) -> None:
        self._terms, self._logbook = terms, logbook
        self._cabinet = Cabinet(folder, Result)
        self._pars: dict[str, Result | None] = {}
        self.today: Callable[[], date] = date.today

    def deal(self, game: str, day: date) -> Daily:
        """Return a game's deal of some day."""
        return Daily(game, day, self._terms[game])

    def deal_of(self, match: Match) -> Daily | None:
        """Return the deal at which a match is an attempt, if it really is one."""
        save, day = match.save, day_of(match.save.challenge)
        deal = self.deal(save.game, day) if day else None
        return deal if deal and save.code == deal.setup.code and _is_duel(save.seats) else None

    def par(self, deal: Daily) -> Result | None:
        """Return Hard's result, if it has been worked out."""
        if deal.key not in self._pars:
            self._pars[deal.key] = self._cabinet.get(deal.key)
        return self._pars[deal.key]

    def keep_par(self, deal: Daily, result: Result) -> None:
        """Remember Hard's result. If the disk refuses, it is worked out again another time."""
        self._pars[deal.key] = result
        self._cabinet.add(deal.key, result)

    def records(self) -> list[Record]:
        """Return the attempts that count, in every game and with the earliest first."""
        return [each for each in self._logbook.careers.records if counts(each)]

    def table(self, deal: Daily) -> list[Attempt]:
        """Return everyone's first attempts with the best on top, and then all the later ones."""
        attempts: list[Attempt] = []
        for record in self.records():
            if (record.challenge, record.code) == (deal.challenge, deal.setup.code):
                who = self._logbook.careers.who(record.seats[0])
                rank = record.ranks[0] if record.ranks and record.ranks[0] else record.scores[:1]
                number = 1 + sum(each.who.key == who.key for each in attempts)
                result = Result(tuple(rank), record.rounds)
                attempts.append(Attempt(who, result, number, Outing(record, 0).helped, None))
        attempts.sort(key=lambda each: (each.number == 1, deal.merit(each.result)), reverse=True)
        firsts = [deal.merit(each.result) for each in attempts if each.number == 1]
        return [
            each._replace(place=1 + firsts.index(deal.merit(each.result)))
            if each.number == 1
            else each
            for each in attempts
        ]


class Pacer:
    """Has Hard play a deal from the person's seat, a turn at a time, unless that is known."""

    def __init__(self, dailies: Dailies, deal: Daily, worker: BotWorker) -> None:
        self.deal, self._dailies, self._worker = deal, dailies, worker
        self._match: Match | None = None
        self._asked: Question | None = None

    @property
    def result(self) -> Result | None:
        """The result to beat, once it is known."""
        return self._dailies.par(self.deal)

    @property
    def round(self) -> int:
        """How far Hard has come."""
        return max(1, self._match.position.round) if self._match else 1

    def work(self) -> bool:
        """Ask for a turn or take one in, and return whether one was played. It never waits."""
        if self.result:
            return False
        match = self._match = self._match or self.deal.begin(Seat("Hard", "orange", "hard"))
        assert match.position.to_move is not None
        level = match.seats[match.position.to_move].level
        assert level is not None
        if self._asked is None:
            seed = match.seed_for_computer(random.Random())
            self._asked = Question.about(match.position, level, seed, None)
        # If someone else has used the worker meanwhile, this asks again.
        if (answer := self._worker.result(self._asked)) is None:
            return False
        self.pause()
        match.play(answer.moves, level)
        if match.save.result:
            self._dailies.keep_par(self.deal, Result.of(match))
        return True

    def pause(self) -> None:
        """Leave the worker free for others. `work` goes on from the same turn."""
        if self._asked:
            self._worker.withdraw()
        self._asked = None


def seed_of(game: str, day: date) -> int:
    """Return the first 32 bits of the SHA-256 of "GAME YYYY-MM-DD"."""
    return int.from_bytes(hashlib.sha256(f"{game} {day.isoformat()}".encode()).digest()[:4])


def day_of(challenge: str | None) -> date | None:
    """Return the day that a challenge names, if it is a daily deal."""
    try:
        day = date.fromisoformat((challenge or "").removeprefix(_PREFIX))
    except ValueError:
        return None
    return day if challenge == _PREFIX + day.isoformat() and day >= FIRST_DAY else None


def counts(record: Record) -> bool:
    """Return whether a record is of a daily deal that one person played out against Medium."""
    return (
        day_of(record.challenge) is not None
        and _is_duel(record.seats)
        and not (record.finished_for_them or record.changed_hands or any(record.hands))
    )


def _is_duel(seats: Sequence[Seat]) -> bool:
    return [(seat.level, seat.character) for seat in seats] == [(None, None), ("medium", None)]
