"""A folder of small files that must never be lost, such as profiles.

Each thing has a file of its own, so that damage to one costs no other and two windows rarely
meet, and a spare copy, from which damage is mended.
"""

import contextlib
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.table.storage import files, stored
from game.table.storage.complaints import Complaint, Complaints
from game.table.storage.stored import Damaged, Unreadable
from game.words.message import Text

Model = TypeVar("Model", bound=msgspec.Struct)

_SUFFIX, _SPARE = ".json", ".spare"

_log = logging.getLogger(__name__)


class Cabinet(Generic[Model]):
    """A key names a file, so it must be made by the program, and never typed."""

    def __init__(self, folder: Path, model: type[Model]) -> None:
        self.folder, self._model = folder, model
        self.trouble: Text | None = None
        """Why something is not on disk as it stands. None while writing works."""

        self._complaints = Complaints()
        self._known: dict[str, tuple[object, Model]] = {}
        """By key, what was last read or written, with its file's signature then."""
        self._unwritten: dict[str, Model] = {}
        files.sweep(folder)

    def all(self) -> dict[str, Model]:
        """Return everything by its key, as it stands now, whichever window wrote it."""
        if not os.path.isdir(self.folder):
            self._unwritten = {
                key: kept for key, (_, kept) in self._known.items()
            } | self._unwritten
        names = (path.name.removesuffix(_SPARE) for path in files.visible_in(self.folder))
        keys = {name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX)}
        found = ((key, self.get(key)) for key in sorted({*keys, *self._unwritten}))
        return {key: each for key, each in found if each is not None}

    def get(self, key: str) -> Model | None:
        """Return one thing as it stands now, or None if it is missing or cannot be read."""
        if key in self._unwritten:
            return self._unwritten[key]
        path = self._path(key)
        signature = _signature(path)
        if key in self._known and (
            signature == self._known[key][0] or not os.path.isdir(self.folder)
        ):
            return self._known[key][1]
        try:
            found = stored.read(path, self._model)
        except Unreadable as error:
            return self._mend(key, error)
        if found is None:
            return self._restore(key)
        self._known[key] = signature, found
        return found

    def put(self, key: str, thing: Model) -> None:
        """Never raises: if the disk refuses, it waits for `retry`, and `trouble` says why."""
        path, content = self._path(key), stored.encode(thing)
        try:
            files.write_whole(path, content)
            files.write_whole(_spare_of(path), content)
        except OSError as error:
            if not self.trouble:
                _log.warning("Could not write %s: %s", path, error)
            self._unwritten[key], self.trouble = thing, files.explain(error)
        else:
            self._unwritten.pop(key, None)
            self._known[key] = _signature(path), thing
            self.trouble = self.trouble if self._unwritten else None

    def add(self, key: str, thing: Model) -> bool:
        """Put a thing in unless its key is taken, if only by a file that cannot be read."""
        if self.get(key) is not None or os.path.lexists(self._path(key)):
            return False
        self.put(key, thing)
        return True

    def change(self, key: str, edit: Callable[[Model], Model]) -> None:
        """Edit a thing as it stands on disk, so that another window's changes are kept."""
        if (before := self.get(key)) is not None and (after := edit(before)) != before:
            self.put(key, after)

    def retry(self) -> None:
        """Write what could not be written before, or whose folder has vanished."""
        if not os.path.isdir(self.folder):
            self.all()
        for key, thing in list(self._unwritten.items()):
            self.put(key, thing)

    def new_complaints(self) -> list[Complaint]:
        """Return those that have not been returned before."""
        return self._complaints.take_new()

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}{_SUFFIX}"

    def _mend(self, key: str, error: Unreadable) -> Model | None:
        path, spare = self._path(key), None
        if path not in self._complaints:
            _log.warning("%s is unreadable: %s", path, error)
        # One that is locked, or from a newer version, may be sound, and stays as it is.
        if isinstance(error, Damaged):
            with contextlib.suppress(OSError):
                files.set_aside(path)
                spare = self._restore(key)
        self._complaints.add(Complaint(path, error.reason, mended=spare is not None))
        return spare

    def _restore(self, key: str) -> Model | None:
        try:
            spare = stored.read(_spare_of(self._path(key)), self._model)
        except Unreadable:
            return None
        if spare is not None:
            self.put(key, spare)
        return spare


def _spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}{_SPARE}")


def _signature(path: Path) -> object:
    """Changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
