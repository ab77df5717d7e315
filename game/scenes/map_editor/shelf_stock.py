"""All the maps and drafts that there are, and how each is opened, copied and deleted."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.rules.powerlines import atlas, map_file
from game.rules.powerlines.atlas import Map, MapError
from game.rules.powerlines.map_values import LONGEST_NAME
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.drafts import Drafts, Kept, Origin
from game.scenes.map_editor.filing_files import KIND, origin_of
from game.table.storage import files
from game.table.storage.own_files import OwnFiles
from game.words.message import Message, Text, plain

Moves = list[tuple[Path, Path]]
"""Where each of some deleted files was, and is."""


@dataclass(frozen=True, slots=True)
class Item:
    """A draft, one of the player's files or, with neither, a built-in map."""

    key: str
    name: Text
    sheet: Map | None
    counts: tuple[int, ...] = ()
    """The numbers of players that it serves."""
    kept: Kept | None = None
    path: Path | None = None
    origin: Origin | None = None
    fault: Text = ""
    """Why a file has no map."""


class Stock:
    def __init__(self, own_files: OwnFiles) -> None:
        self._own_files, self.drafts = own_files, Drafts(own_files)
        self._known: dict[str, Item] = {}

    def items(self) -> list[Item]:
        """Return the drafts from the latest on, then the player's maps, then the built-in ones."""
        drafts = self.drafts.all().items()
        return [
            *(
                Item(key, kept.map.name, kept.map, kept=kept)
                for key, kept in drafts
                if not kept.saved
            ),
            *(self.item(str(path)) for path in self._own_files.files(KIND)),
            *map(self.item, map_file.BUILT_IN),
        ]

    def item(self, source: str) -> Item:
        """Return a map as the `map` option names it. A file is parsed once, until it changes."""
        path = None if source in map_file.BUILT_IN else Path(source)
        origin = origin_of(path) if path else None
        if (known := self._known.get(source)) and known.origin == origin:
            return known
        try:
            sheet = map_file.load(path or source)
        except MapError as error:
            return Item(source, Path(source).name, None, path=path, fault=error.reason)
        counts = tuple(atlas.player_counts(sheet))
        name = map_file.TITLES.get(source, sheet.name)
        self._known[source] = Item(source, name, sheet, counts, path=path, origin=origin)
        return self._known[source]

    def blank(self) -> Draft:
        """Return a draft with nothing on it."""
        return Draft(Map(self._vacant(plain(Message("My map"))), {}, ()), self.drafts)

    def copy(self, sheet: Map) -> Draft:
        """Return a draft of a new map that is like another, under a name of its own."""
        return Draft(replace(sheet, name=self._vacant(sheet.name)), self.drafts)

    def open(self, item: Item) -> Draft:
        """Return a draft as it was left. Of a built-in map, return a copy."""
        assert item.sheet is not None
        if item.kept:
            return Draft.resume(self.drafts, item.key, item.kept)
        if item.path is None:
            return self.copy(replace(item.sheet, name=plain(item.name)))
        for key, kept in self._drafts_of(item.path):
            if kept.saved:
                # Only its picture matters, since the file may have been changed by hand.
                return Draft.resume(
                    self.drafts, key, replace(kept, map=item.sheet, origin=item.origin)
                )
            if kept.origin == item.origin:
                return Draft.resume(self.drafts, key, kept)
        return Draft(item.sheet, self.drafts, item.origin)

    def delete(self, item: Item, moves: Moves) -> None:
        """Move its files into `deleted` folders, and note each in `moves`. May raise OSError."""
        paths, keys = [], [item.key]
        if item.path:
            paths = [item.path]
            keys = [key for key, kept in self._drafts_of(item.path) if kept.saved]
        paths += (path for key in keys for path in self.drafts.release(key))
        for path in filter(os.path.lexists, paths):
            moves.append((path, files.move(path, path.parent / "deleted" / path.name)))

    def undelete(self, moves: Moves) -> None:
        """Put deleted files back, and take each off `moves`. May raise OSError."""
        while moves:
            home, binned = moves[-1]
            files.move(binned, home)
            moves.pop()

    def _drafts_of(self, path: Path) -> Iterator[tuple[str, Kept]]:
        for key, kept in self.drafts.all().items():
            if kept.origin and kept.origin.name == path.name:
                yield key, kept

    def _vacant(self, name: str) -> str:
        taken = {plain(item.name) for item in self.items()}
        stem = name.rstrip("0123456789").rstrip()[: LONGEST_NAME - 4]
        numbered = (f"{stem} {number}".strip() for number in count(2))
        return next(each for each in numbered if each not in taken) if name in taken else name
