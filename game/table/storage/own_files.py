"""The files that players write for a game, such as maps, and the folders that keep them."""

import contextlib
from itertools import count
from pathlib import Path

from game.rules.registry import RULE_SETS
from game.rules.ruleset import FileKind
from game.table.storage import files
from game.table.storage.scribe import Scribe


def owner_of(path: Path) -> tuple[str, FileKind] | None:
    """The game that a file is for, going by its name. None means that it may be a save."""
    kinds = ((game, rules.own_files) for game, rules in RULE_SETS.items() if rules.own_files)
    return next(((game, kind) for game, kind in kinds if _is_named_like(path, kind)), None)


class OwnFiles:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.drafts = home / "drafts"
        """The folder of those that are still being made."""
        self.scribe = Scribe()
        """Writes the drafts."""

    def folder(self, kind: FileKind) -> Path:
        """Return where files of a kind are kept."""
        return self._home / f"{kind.option}s"

    def files(self, kind: FileKind) -> list[Path]:
        """Return the player's files of a kind, by name."""
        return [path for path in files.visible_in(self.folder(kind)) if _is_named_like(path, kind)]

    def prepare(self) -> None:
        """Make the folders, since the manual sends people to them."""
        for kind in filter(None, (rules.own_files for rules in RULE_SETS.values())):
            with contextlib.suppress(OSError):
                self.folder(kind).mkdir(parents=True, exist_ok=True)
            files.sweep(self.folder(kind))
        files.sweep(self.drafts)

    def add(self, kind: FileKind, source: Path) -> Path:
        """Copy a file in, unless it is there already. Overwrites nothing. May raise OSError."""
        content = source.read_bytes()
        # With a full stop in front, it would be hidden.
        stem = source.name[: source.name.lower().rindex(kind.suffix)].lstrip(".") or kind.option
        names = (f"{stem}{f' {n}' if n > 1 else ''}{kind.suffix}" for n in count(1))
        paths = (self.folder(kind) / name for name in names)
        usable = (each for each in paths if not files.oddity(each))
        path = next(each for each in usable if not each.exists() or each.read_bytes() == content)
        if not path.exists():
            files.write_whole(path, content)
        return path


def _is_named_like(path: Path, kind: FileKind) -> bool:
    # Notepad likes to add .txt, and Windows then hides it.
    return path.name.lower().removesuffix(".txt").endswith(kind.suffix)
