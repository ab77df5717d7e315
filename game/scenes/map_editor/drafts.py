"""The folder of drafts. docs/formats.md describes its files."""

import contextlib
import logging
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from game.rules.powerlines.atlas import Map
from game.table.save import FORMAT
from game.table.storage import files, stored
from game.table.storage.complaints import Complaint, Complaints
from game.table.storage.own_files import OwnFiles

LARGEST_DRAFT = 20_000_000
"""Far more than a map may have, so that one which has grown too large is still kept."""

_NAME = re.compile(r"([0-9a-f]{32})\.json(\.spare)?")
_FARTHEST = 1e12

_Place = Annotated[float, msgspec.Meta(gt=-_FARTHEST, lt=_FARTHEST)]
_Length = Annotated[float, msgspec.Meta(gt=0, lt=_FARTHEST)]

_log = logging.getLogger(__name__)


class Origin(msgspec.Struct, frozen=True):
    """The file among the player's maps that a draft was opened from, or last saved as."""

    name: str
    checksum: int
    """The CRC-32 of its content then, which shows whether it has been changed by hand."""


class Underlay(msgspec.Struct, frozen=True):
    """How the traced picture lies."""

    rect: tuple[_Place, _Place, _Length, _Length]
    opacity: Annotated[float, msgspec.Meta(ge=0, le=1)]


class Kept(msgspec.Struct, frozen=True, kw_only=True):
    """A draft as its file holds it."""

    format: int = FORMAT
    updated: Annotated[datetime, msgspec.Meta(tz=True)] = msgspec.field(
        default_factory=lambda: datetime.now(UTC)
    )
    map: Map
    origin: Origin | None = None
    saved: bool = False
    """Whether its origin holds all of it. It is then kept only for its picture's sake."""
    picture: Underlay | None = None

    def __post_init__(self) -> None:
        sheet = self.map
        if any(end not in sheet.cities for link in sheet.links for end in link[:2]):
            raise ValueError("a link names an unknown city")
        lines = (*sheet.land, *sheet.lakes, *sheet.rivers, sheet.mountains, sheet.forests)
        spots = [(city.x, city.y) for city in sheet.cities.values()]
        if not all(abs(x) + abs(y) < _FARTHEST for line in (spots, *lines) for x, y in line):
            raise ValueError("a point is out of range")


class Drafts:
    def __init__(self, own_files: OwnFiles) -> None:
        self._folder, self._scribe = own_files.drafts, own_files.scribe
        self._complaints = Complaints()

    def all(self) -> dict[str, Kept]:
        """Return every draft by its id, the latest first."""
        self._scribe.retry()
        paths = {*files.visible_in(self._folder), *self._scribe.waiting}
        keys = {found[1] for path in paths if (found := _NAME.fullmatch(path.name))}
        drafts = [(key, kept) for key in sorted(keys) if (kept := self._read(key))]
        return dict(sorted(drafts, key=lambda each: each[1].updated, reverse=True))

    def new_complaints(self) -> list[Complaint]:
        """Return those that have not been returned before. Damaged files have been set aside."""
        return self._complaints.take_new()

    def keep(self, key: str, kept: Kept) -> None:
        """Have a draft written, and then its spare copy. This returns at once."""
        content = msgspec.json.encode(kept)
        for path in self.files_of(key)[:2]:
            self._scribe.write(path, content)

    def keep_picture(self, key: str, content: bytes) -> None:
        """Have a draft's picture written."""
        self._scribe.write(self.files_of(key)[2], content)

    def drop_picture(self, key: str) -> None:
        """Remove a draft's picture. If the disk refuses, the file goes when the draft does."""
        path = self.files_of(key)[2]
        self._scribe.retry()  # Or a write that is under way would bring it back.
        self._scribe.forget(path)
        with contextlib.suppress(OSError):
            path.unlink()

    def release(self, key: str) -> tuple[Path, Path, Path]:
        """Return a draft's files, to which nothing more will be written."""
        self._scribe.retry()
        self._scribe.forget(*self.files_of(key))
        return self.files_of(key)

    def files_of(self, key: str) -> tuple[Path, Path, Path]:
        """Return where a draft, its spare copy and its picture lie."""
        path = self._folder / key
        return (
            path.with_suffix(".json"),
            path.with_suffix(".json.spare"),
            path.with_suffix(".picture"),
        )

    def _read(self, key: str) -> Kept | None:
        path, spare, _ = self.files_of(key)
        if unwritten := self._scribe.waiting.get(path):
            return msgspec.json.decode(unwritten, type=Kept)
        fault: stored.Unreadable | None = None
        for each in (path, spare):
            try:
                kept = stored.read(each, Kept, LARGEST_DRAFT)
            except stored.Damaged as error:
                kept, fault = None, fault or error
                with contextlib.suppress(OSError):
                    files.set_aside(each)
            except stored.Unreadable as error:
                # One that is locked, or from a newer version, may be sound, and stays as it is.
                kept, fault = None, error
                break
            if kept:
                break
        if fault:
            _log.warning("%s is unreadable: %s", path, fault)
            self._complaints.add(Complaint(path, fault.reason, mended=kept is not None))
            if kept:
                self.keep(key, kept)
        return kept
