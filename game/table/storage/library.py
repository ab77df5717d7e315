"""All saved games at a glance. Nothing is replayed, so a thousand are listed in a moment."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from game.rules import registry
from game.rules.ruleset import SetupError
from game.table import save as saves
from game.table.records.record import Options, Record, outline
from game.table.save import SUFFIX, Moment, Result, Save, SaveError, SeatChange, Step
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
    edition: int
    options: Options
    seats: list[Seat]
    seat_changes: list[SeatChange] = []
    steps: list[msgspec.Raw]
    used_hints: bool = False
    used_undo: bool = False
    result: Result | None = None
    code: str | None = None
    challenge: str | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """It keeps nothing of the file's text, so that thousands fit in memory."""

    title: str
    created: datetime
    updated: datetime
    game: str
    seats: list[Seat]
    steps: int
    result: Result | None
    record: Record | None
    """Of a finished game, as much as can be told without a replay."""
    challenge: str | None

    @classmethod
    def of(cls, save: Save | _Glance) -> "Summary":
        """Return what a save says of its game."""
        record = _record_of(save, save.result) if save.result else None
        return cls(
            save.title,
            save.created,
            save.updated,
            save.game,
            record.seats if record else named(save.seats),
            len(save.steps),
            save.result,
            record,
            save.challenge,
        )


@dataclass(frozen=True, slots=True)
class Listed:
    path: Path
    summary: Summary | None
    """None for a file that cannot be read. Opening it may still find its previous copy."""
    cause: Text = ""
    """Why it cannot."""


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


def _listed(path: Path) -> Listed:
    try:
        glance = saves.decode_as(files.read_save(path), _Glance)
        registry.rule_set(glance.game)
    except (SaveError, SetupError) as error:
        return Listed(path, None, error.reason)
    return Listed(path, Summary.of(glance))


def _record_of(save: Save | _Glance, result: Result) -> Record | None:
    try:
        if isinstance(save, Save):
            options, last = msgspec.convert(save.options, Options), save.steps[-1]
        else:
            options, last = save.options, msgspec.json.decode(save.steps[-1], type=Step)
        return outline(save, options, result, finished_for_them=last.by == "finish")
    except (IndexError, ValueError, msgspec.DecodeError):
        return None  # Opening such a save says what is wrong with it.


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return path
    # Some network drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else path
