"""Puts a map among the player's files, where it replaces only the file that it came from."""

import zlib
from datetime import date
from pathlib import Path

from game.rules.powerlines import RULE_SET, map_file
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.map_text import LARGEST_FILE
from game.rules.powerlines.map_writer import to_toml
from game.scenes.map_editor.drafts import Origin
from game.table.storage import files
from game.table.storage.own_files import OwnFiles

assert RULE_SET.own_files is not None
KIND = RULE_SET.own_files


def origin_of(path: Path) -> Origin | None:
    """Return what identifies a map's file as it stands, or None if it cannot be read."""
    try:
        if files.oddity(path) or path.stat().st_size > LARGEST_FILE:
            return None
        return Origin(path.name, zlib.crc32(path.read_bytes()))
    except OSError:
        return None


def file_of(own_files: OwnFiles, origin: Origin | None) -> Path | None:
    """Return the file that a draft came from, if it is still there, changed or not."""
    return next(
        (path for path in own_files.files(KIND) if origin and path.name == origin.name), None
    )


def replace(path: Path, sheet: Map) -> None:
    """Write over a sound map. One that was typed is kept, with its notes. May raise OSError."""
    before, earlier = path.read_bytes(), map_file.load(path)
    if earlier == sheet:
        return
    if before != to_toml(earlier).encode():
        files.write_new(path.parent / "earlier" / path.name, before)
    files.write_whole(path, to_toml(sheet).encode())


def add(folder: Path, sheet: Map) -> Path:
    """Write a map into a new file, which is not named after anything typed. May raise OSError."""
    return files.write_new(folder / f"map-{date.today()}{KIND.suffix}", to_toml(sheet).encode())
