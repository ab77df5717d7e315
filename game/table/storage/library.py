"""All saved games at a glance. Nothing is replayed, so a thousand are listed in a moment."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game.bots.levels import LEVELS, Level
from game.table.save import SUFFIX, Moment, Result, SaveError, SeatChange
from game.table.seats import Seat, named
from game.table.storage import files


class Summary(msgspec.Struct, kw_only=True):
    """The fields of a save that tell of the game as a whole."""

    title: str
    created: Moment
    updated: Moment
    game: str
    seats: list[Seat]
    seat_changes: list[SeatChange] = []
    steps: list[msgspec.Raw] = []
    used_hints: bool = False
    used_undo: bool = False
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Listed:
    path: Path
    summary: Summary | None
    """None for a file that cannot be read. Opening it may still find its previous copy."""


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
    found = [Listed(path, summary_of(path)) for path in sorted(folder.glob(f"*{SUFFIX}"))]
    return sorted(found, key=lambda each: -each.summary.updated.timestamp() if each.summary else 0)


def records(listed: Iterable[Listed]) -> list[Record]:
    """Derived afresh from the finished games, last played first, so they cannot drift."""
    by_player: dict[tuple[str, str], Record] = {}
    counted = set()
    for summary in (each.summary for each in listed):
        # Copies and abandoned lines of one game share the moment at which it began.
        if summary is None or summary.result is None or summary.created in counted:
            continue
        counted.add(summary.created)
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
    if not (summary.used_hints or summary.used_undo or summary.seat_changes):
        losers = (s for n, s in enumerate(summary.seats) if n not in summary.result.winners)
        levels = [seat.level for seat in losers] + [record.strongest_beaten]
        record.strongest_beaten = max(filter(None, levels), key=LEVELS.index, default=None)


def summary_of(path: Path) -> Summary | None:
    """Return what a save says of its game, or None if it cannot be read."""
    try:
        summary = msgspec.json.decode(files.read_save(path).decode("utf-8-sig"), type=Summary)
    except (SaveError, UnicodeDecodeError, RecursionError, msgspec.DecodeError):
        return None
    summary.seats = named(summary.seats)
    return summary if summary.seats else None
