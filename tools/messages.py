"""Collects all that a player reads into a gettext template: `python -m tools.messages`.

Babel reads the Python source by itself. The extractors here read the names and lessons in data
files, and the rulebooks.
"""

import argparse
import csv
import io
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from game import __version__
from game.scenes.rulebook import source

ROOT = Path(__file__).resolve().parents[1]

KEYWORDS: dict[str, Any] = {"Message": (1,), "plural": (1, 2), "in_context": ((1, "c"), 2)}
"""As `pybabel extract -k Message -k plural:1,2 -k in_context:1c,2` would take them."""

_WORDED_KEYS = ("name", "short_name", "say", "story", "greeting")

Found = Iterator[tuple[int, str, str | tuple[str, ...], list[str]]]


def main() -> None:
    """Write the template."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path("citybox.pot"))
    path, catalogue = parser.parse_args().file, extract()
    with path.open("wb") as file:
        write_po(file, catalogue)
    print(f"{path}: {len(catalogue)} messages")


def extract() -> Catalog:
    """Return every message in the program, with where it stands."""
    catalogue = Catalog(project="Citybox", version=__version__)
    methods: dict[str, Any] = {
        "game/**/*.py": "python",
        # Maps lie a level deeper. Their names are proper names, as on a player's own map.
        "game/rules/*/*.toml": from_toml,
        "game/scenes/**/*.toml": from_toml,
        "game/rules/*/*.csv": from_csv,
        "docs/rules/*.md": from_rulebook,
    }
    for pattern, method in methods.items():
        for path in sorted(ROOT.glob(pattern)):
            found = extract_from_file(
                method, path, KEYWORDS, ("Translators:",), {"stem": path.stem}
            )
            for line, message, comments, context in found:
                place = path.relative_to(ROOT).as_posix(), line
                catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def from_toml(
    file: IO[bytes], keywords: object, comment_tags: object, options: dict[str, str]
) -> Found:
    """Extract the names of pieces and the steps of a lesson, in the context of the file's stem."""
    for words in _words_within(tomllib.load(file)):
        yield 0, "in_context", (options["stem"], words), []


def _words_within(table: dict[str, Any]) -> Iterator[str]:
    for records in table.values():
        for record in records if isinstance(records, list) else ():
            if isinstance(record, dict):
                yield from (record[key] for key in _WORDED_KEYS if key in record)
                yield from _words_within(record)


def from_csv(
    file: IO[bytes], keywords: object, comment_tags: object, options: dict[str, str]
) -> Found:
    """Extract the column of names, in the context of the file's stem."""
    for line, row in enumerate(csv.DictReader(io.StringIO(file.read().decode())), 2):
        yield line, "in_context", (options["stem"], row["name"]), []


def from_rulebook(
    file: IO[bytes], keywords: object, comment_tags: object, options: dict[str, str]
) -> Found:
    """Extract a rulebook's headings, paragraphs, cells and captions."""
    for chapter in source.read(file.read().decode()):
        for message in chapter.messages():
            yield 0, "Message", message.id, [f"In the chapter “{chapter.title}”."]


if __name__ == "__main__":
    main()
