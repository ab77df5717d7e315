"""All saved games at a glance. Nothing is replayed, so a thousand are listed in a moment."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from game.bots.levels import LEVELS, Level
from game.rules import registry
from game.rules.ruleset import SetupError
from game.table import save as saves
from game.table.save import SUFFIX, Moment, Result, Save, SaveError, SeatChange
from game.table.seats import Seat, named
from game.table.storage import files
from game.words.message import Text


class _Glance(msgspec.Struct, kw_only=True):
    """The fields of a save that tell of the game as a whole. The steps stay unread."""

    format: int
    title: str
    created: Moment
    updated: Moment
    game: str
    seats: list[Seat]
    seat_changes: list[SeatChange] = []
    steps: list[msgspec.Raw]
    used_hints: bool = False
    used_undo: bool = False
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """It keeps nothing of the file's text, so that thousands fit in memory."""

    title: str
    created: datetime
    updated: datetime
    game: str
    seats: list[Seat]
    seat_changes: list[SeatChange]
    steps: int
    aided: bool
    """By a hint or an undo."""
    result: Result | None

    @classmethod
    def of(cls, save: Save | _Glance) -> "Summary":
        """Return what a save says of its game."""
        return cls(
            save.title,
            save.created,
            save.updated,
            save.game,
            named(save.seats),
            save.seat_changes,
            len(save.steps),
            save.used_hints or save.used_undo,
            save.result,
        )


@dataclass(frozen=True, slots=True)
class Listed:
    path: Path
    summary: Summary | None
    """None for a file that cannot be read. Opening it may still find its previous copy."""
    cause: Text = ""
    """Why it cannot."""


@dataclass(slots=True)
class Record:
    """How one person has done in one game."""

    name: str
    game: str
    plays: int = 0
    wins: int = 0
    best_score: int | None = None
    strongest_beaten: Level | None = None
    """Without hints or undo, and with every seat in the same hands throughout."""


def listing(folder: Path) -> list[Listed]:
    """The saves in a folder, last played first, and after them any that cannot be read."""
    paths = [path for path in files.visible_in(folder) if path.name.lower().endswith(SUFFIX)]
    # Of several names for one file, its own goes before a link.
    distinct: dict[object, Path] = {}
    for path in sorted(paths, key=os.path.islink):
        distinct.setdefault(_identity(path), path)
    return in_order(map(_listed, distinct.values()))


def in_order(games: Iterable[Listed]) -> list[Listed]:
    """Return games with the last played first, and the unreadable last."""
    return sorted(games, key=lambda each: -each.summary.updated.timestamp() if each.summary else 0)


def records(listed: Iterable[Listed]) -> list[Record]:
    """Derived afresh from the finished games, last played first, so they cannot drift."""
    by_player: dict[tuple[str, str], Record] = {}
    finished = [each.summary for each in listed if each.summary and each.summary.result]
    # Copies and other lines of one game share the moment at which it began. Its first end counts.
    first_ends = {summary.created: summary for summary in finished}
    for summary in first_ends.values():
        assert summary.result is not None
        for number, (seat, score) in enumerate(
            zip(summary.seats, summary.result.scores, strict=False)
        ):
            # A seat that the computer has had a hand in is nobody's achievement.
            if seat.is_person and all(change.seat != number for change in summary.seat_changes):
                key = seat.name.casefold(), summary.game
                record = by_player.setdefault(key, Record(seat.name, summary.game))
                _add(record, summary, score, won=number in summary.result.winners)
    return [by_player[key] for key in sorted(by_player)]


def _add(record: Record, summary: Summary, score: int, won: bool) -> None:
    assert summary.result is not None
    record.plays += 1
    record.best_score = score if record.best_score is None else max(record.best_score, score)
    # Someone who plays against nobody at all has not won.
    if not won or len(summary.result.scores) == 1:
        return
    record.wins += 1
    if not (summary.aided or summary.seat_changes):
        losers = (s for n, s in enumerate(summary.seats) if n not in summary.result.winners)
        levels = [seat.level for seat in losers] + [record.strongest_beaten]
        record.strongest_beaten = max(filter(None, levels), key=LEVELS.index, default=None)


def _listed(path: Path) -> Listed:
    try:
        glance = saves.decode_as(files.read_save(path), _Glance)
        registry.rule_set(glance.game)
    except (SaveError, SetupError) as error:
        return Listed(path, None, error.reason)
    return Listed(path, Summary.of(glance))


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return path
    # Some network drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else path
