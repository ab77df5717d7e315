"""The folder of saved games: autosave, the previous copy, and recovery from damage."""

import contextlib
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.table import save as saves
from game.table.match import Match
from game.table.save import SUFFIX, NewerSave, Save, SaveError
from game.table.storage import files, library
from game.words.message import Text

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Opened:
    match: Match
    recovered: bool = False
    """The save was damaged, and this is the copy from one step earlier."""


@dataclass(frozen=True, slots=True)
class Unopenable:
    path: Path
    cause: Text


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.bin = folder, folder / "deleted"
        self.trouble: str | None = None
        """Why some game is not on disk as it stands. None while saving works."""

        self._unsaved: dict[str, Save] = {}
        self._known: dict[str, bytes] = {}
        """By id, the last good content that this process read or wrote."""

    def path_of(self, save: Save) -> Path:
        """Return a save's file."""
        return self.folder / f"{save.id}{SUFFIX}"

    def attend(self, match: Match) -> None:
        """Save a match now, and again after every step, undo and redo."""
        match.on_change = lambda: self.write(match.save)
        match.on_abandon = self.write
        match.on_change()

    def write(self, save: Save) -> None:
        """Never raises: play goes on when the disk refuses, and `trouble` says why."""
        self._unsaved.pop(save.id, None)
        try:
            self._make_way(save)
            path, content = self.path_of(save), saves.encode(save)
            previous = self._known.get(save.id)
            if previous != content or not path.exists():
                files.write_whole(_previous_copy(path), previous or content)
                files.write_whole(path, content)
        except OSError as error:
            if not self.trouble:
                _log.warning("Could not save: %s", error)
            self._unsaved[save.id], self.trouble = save, files.explain(error)
        else:
            self._known[save.id] = content
            self.trouble = self.trouble if self._unsaved else None

    def retry(self) -> None:
        """Write the games that could not be written before."""
        for save in list(self._unsaved.values()):
            self.write(save)

    def open(self, path: Path) -> Opened:
        """Load a save, or raise SaveError. One from another folder becomes a copy in this one."""
        if path.resolve().parent != self.folder.resolve():
            match = load(path)
            match.save.id = saves.new_id()
            return Opened(match)
        if path.stem in self._unsaved:
            return Opened(Match(self._unsaved[path.stem]))
        try:
            return Opened(self._load_own(path))
        except NewerSave:
            raise
        except SaveError as damage:
            try:
                return Opened(self._load_own(_previous_copy(path)), recovered=True)
            except SaveError:
                raise damage from None

    def latest(self, finished: bool = True) -> Iterator[Opened | Unopenable]:
        """The saved games, newest first. Each is loaded only when it is asked for."""
        for save in reversed(list(self._unsaved.values())):
            if finished or not save.result:
                yield Opened(Match(save))
        try:
            paths = self.folder.glob(f"*{SUFFIX}")
            dated = [(p.stat().st_mtime_ns, p) for p in paths if p.stem not in self._unsaved]
        except OSError as error:
            _log.warning("Could not list the saves: %s", error)
            return
        for _, path in sorted(dated, reverse=True):
            if not finished and (summary := library.summary_of(path)) and summary.result:
                continue
            try:
                yield self.open(path)
            except SaveError as error:
                yield Unopenable(path, error.reason)

    def rename(self, path: Path, title: str) -> None:
        """Raises SaveError if the game cannot be read or written."""
        save = self.open(path).match.save
        save.title = title
        self.write(save)
        if self.trouble:
            raise SaveError(f"{self.trouble}.")

    def delete(self, path: Path) -> None:
        """Move a game to the bin, from which `undelete` brings it back."""
        self.retry()
        _move_game(path.name, self.folder, self.bin)

    def undelete(self, path: Path) -> None:
        """Move a game back from the bin."""
        _move_game(path.name, self.bin, self.folder)

    def _load_own(self, path: Path) -> Match:
        content = files.read_save(path)
        match = Match(saves.decode(content))
        if not path.name.startswith(self.path_of(match.save).name):
            # A file that someone renamed or copied must not overwrite the game it came from.
            match.save.id = saves.new_id()
        self._known[match.save.id] = content
        return match

    def _make_way(self, save: Save) -> None:
        """Make sure that writing destroys nothing that this process has not seen."""
        path = self.path_of(save)
        if not path.exists() or path.read_bytes() == self._known.get(save.id):
            return
        try:
            with contextlib.suppress(NewerSave):
                load(path)
        except SaveError:
            files.set_aside(path)
        else:
            # Another copy of Citybox is playing this game too. Each keeps its own line.
            save.id = saves.new_id()


def load(path: Path) -> Match:
    """Read and replay a save file, changing nothing on disk. Raises SaveError."""
    return Match(saves.decode(files.read_save(path)))


def thumbnail_of(path: Path) -> Path:
    """Return the file of a save's picture."""
    return path.with_name(f"{path.name}.png")


def _move_game(name: str, source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    (source / name).replace(target / name)
    for companion in (_previous_copy(source / name), thumbnail_of(source / name)):
        if companion.exists():
            companion.replace(target / companion.name)


def _previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")
