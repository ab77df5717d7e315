"""The folder of saved games: autosave, the previous copy, and recovery from damage."""

import contextlib
import logging
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game.table import save as saves
from game.table.match import Match
from game.table.save import SUFFIX, NewerSave, NoSave, Save, SaveError
from game.table.storage import files, library
from game.words.message import Message, Text
from game.words.phrases import as_sentence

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
        self.trouble: Text | None = None
        """Why some game is not on disk as it stands. None while saving works."""
        self.on_listing: Callable[[list[library.Listed]], None] = lambda games: None
        """Is handed each listing, so that nobody else need read every save again."""

        self._unsaved: dict[str, Save] = {}
        self._known: dict[str, bytes] = {}
        """By id, the last good content that this process read or wrote."""
        self._played: dict[str, Save] = {}
        """By id, the games to write again if the folder vanishes."""
        self._renamed: dict[str, Path] = {}
        """By id, the files that are not named after it."""

    def path_of(self, save: Save) -> Path:
        """Return a save's file."""
        return self._renamed.get(save.id) or self.folder / f"{save.id}{SUFFIX}"

    def attend(self, match: Match) -> None:
        """Save a match now, and again after every step, undo and redo."""
        match.on_change = lambda: self.write(match.save)
        match.on_abandon = self.write
        match.on_change()

    def write(self, save: Save) -> None:
        """Never raises: play goes on when the disk refuses, and `trouble` says why."""
        lost = self._lost()
        self._write(save)
        for other in lost:
            if other is not save:
                self._write(other)

    def _write(self, save: Save) -> None:
        self._unsaved.pop(save.id, None)
        self._played.pop(save.id, None)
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
            self._known[save.id], self._played[save.id] = content, save
            self.trouble = self.trouble if self._unsaved else None

    def retry(self) -> None:
        """Write the games that could not be written before, or whose folder has vanished."""
        for save in self._not_on_disk():
            self._write(save)

    def keep(self, save: Save) -> None:
        """Write a game in play again, if its file has gone."""
        if self._played.get(save.id) is save and not os.path.exists(self.path_of(save)):
            self.write(save)

    def listing(self) -> list[library.Listed]:
        """Return the games as they stand, saved or not, with the last played first."""
        found = {each.path: each for each in library.listing(self.folder)}
        for save in self._not_on_disk():
            path = self.path_of(save)
            found[path] = library.Listed(path, library.Summary.of(save))
        games = library.in_order(found.values())
        self.on_listing(games)
        return games

    def open(self, path: Path) -> Opened:
        """Load a save, or raise SaveError. One from another folder becomes a copy in this one."""
        own = self._own_name_of(path)
        if own is None:
            match = load(path)
            match.save.id = saves.new_id()
            return Opened(match)
        path = own
        for save in self._not_on_disk():
            if self.path_of(save) == path:
                return Opened(Match(save))
        try:
            return Opened(self._load_own(path, path))
        except NewerSave:
            raise
        except SaveError as damage:
            try:
                return Opened(self._load_own(path, _previous_copy(path)), recovered=True)
            except SaveError:
                raise damage from None

    def latest(self, finished: bool = True) -> Iterator[Opened | Unopenable]:
        """The saved games, last played first. Each is loaded only when it is asked for."""
        for game in sorted(self.listing(), key=_last_played, reverse=True):
            if finished or not (game.summary and game.summary.result):
                try:
                    yield self.open(game.path)
                except SaveError as error:
                    yield Unopenable(game.path, error.reason)

    def rename(self, path: Path, title: str) -> None:
        """Raises SaveError if the game cannot be read or written."""
        save = self.open(path).match.save
        save.title = title
        self.write(save)
        if self.trouble and save.id in self._unsaved:
            raise SaveError(as_sentence(self.trouble))

    def delete(self, path: Path) -> Path:
        """Move a game to the bin, from which `undelete` brings it back. Returns its file there."""
        self.retry()
        binned = _move_game(path.name, self.folder, self.bin)
        for games in (self._played, self._unsaved):
            for id in [id for id, save in games.items() if self.path_of(save) == path]:
                del games[id]
        self.trouble = self.trouble if self._unsaved else None
        return binned

    def undelete(self, path: Path) -> None:
        """Move a game back from the bin."""
        _move_game(path.name, self.bin, self.folder)

    def _not_on_disk(self) -> list[Save]:
        return [*self._unsaved.values(), *self._lost()]

    def _lost(self) -> list[Save]:
        return [] if os.path.isdir(self.folder) else list(self._played.values())

    def _own_name_of(self, path: Path) -> Path | None:
        """The name in this folder of a file, or of a link to one. None for any other."""
        for name in (Path(os.path.realpath(path)), path):
            listed = name.name.lower().endswith(SUFFIX) and not name.name.startswith(".")
            if listed and os.path.realpath(name.parent) == os.path.realpath(self.folder):
                return self.folder / name.name
        return None

    def _load_own(self, path: Path, source: Path) -> Match:
        """Read the game that is kept at `path`, from that file or from its previous copy."""
        content = files.read_save(source)
        match = Match(saves.decode(content))
        if path.name != f"{match.save.id}{SUFFIX}":
            # It stays in its file, and must not be taken for the game that it was copied from.
            match.save.id = saves.id_for(path.name)
            self._renamed[match.save.id] = path
        self._known[match.save.id] = content
        return match

    def _make_way(self, save: Save) -> None:
        """Make sure that writing destroys nothing that this process has not seen."""
        path = self.path_of(save)
        if files.oddity(path):
            save.id = saves.new_id()
            return
        if not path.exists() or _holds(path, self._known.get(save.id)):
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
    try:
        return Match(saves.decode(files.read_save(path)))
    except NoSave as error:
        if SUFFIX in path.name.lower():
            raise
        raise SaveError(
            Message(
                "It is not a Citybox save, and not a map: a map is written in TOML, in a file "
                "whose name ends in .toml."
            )
        ) from error


def thumbnail_of(path: Path) -> Path:
    """Return the file of a save's picture."""
    return path.with_name(f"{path.name}.png")


def _last_played(game: library.Listed) -> float:
    """A file that cannot say when has only the time at which it was written."""
    if game.summary:
        return game.summary.updated.timestamp()
    try:
        return game.path.lstat().st_mtime
    except OSError:
        return 0


def _holds(path: Path, content: bytes | None) -> bool:
    return path.stat().st_size == len(content or b"") and path.read_bytes() == content


def _move_game(name: str, source: Path, target: Path) -> Path:
    """If the name is taken, the game gets a number, so that nothing is overwritten."""
    target.mkdir(exist_ok=True)
    names = (name if n == 1 else f"{Path(name).stem} {n}{SUFFIX}" for n in count(1))
    old, new = source / name, next(target / n for n in names if not os.path.lexists(target / n))
    old.replace(new)
    for companion in (_previous_copy, thumbnail_of):
        if os.path.exists(companion(old)):
            companion(old).replace(companion(new))
    return new


def _previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")
