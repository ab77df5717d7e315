"""Files that could not be read, of which the player is told once."""

from pathlib import Path
from typing import NamedTuple

from game.words.message import Text


class Complaint(NamedTuple):
    """A file that could not be read. None of its bytes is lost."""

    path: Path
    cause: Text
    mended: bool
    """Whether its spare copy has taken its place."""


class Complaints:
    """The latest about each file."""

    def __init__(self) -> None:
        self._by_path: dict[Path, Complaint] = {}
        self._told: set[Path] = set()

    def __contains__(self, path: Path) -> bool:
        return path in self._by_path

    def add(self, complaint: Complaint) -> None:
        """Note one, in place of any earlier about the same file."""
        self._by_path[complaint.path] = complaint

    def take_new(self) -> list[Complaint]:
        """Return those about files that have not been complained of before."""
        news = [each for path, each in self._by_path.items() if path not in self._told]
        self._told |= self._by_path.keys()
        return news
