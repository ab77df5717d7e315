"""Collects all that a player reads, and looks after the catalogues: `python -m tools.messages`.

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
from game.words.languages import LANGUAGES, SOURCE
from tools import catalogues

ROOT = Path(__file__).resolve().parents[1]

KEYWORDS: dict[str, Any] = {"Message": (1,), "plural": (1, 2), "in_context": ((1, "c"), 2)}
"""As `pybabel extract -k Message -k plural:1,2 -k in_context:1c,2` would take them."""

_WORDED_KEYS = ("name", "short_name", "say", "aloud", "story", "greeting")

# Babel's own has dates that change at every run, and blanks for people and addresses.
_HEADER = r"""# Citybox. Translated by models, and not reviewed by a person. See docs/languages.md.
msgid ""
msgstr ""
"Project-Id-Version: Citybox\n"
"Language: {code}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""

Found = Iterator[tuple[int, str, str | tuple[str, ...], list[str]]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "job",
        nargs="?",
        choices=("template", "update", "compile"),
        default="template",
        help="write citybox.pot, bring every .po up to date, or make the files that the game reads",
    )
    job = parser.parse_args().job
    if job == "template":
        template = extract()
        with Path("citybox.pot").open("wb") as file:
            write_po(file, template)
        print(f"citybox.pot: {len(template)} messages")
        return
    if job == "update":
        template = extract()
        for code in (code for code in LANGUAGES if code != SOURCE.code):
            faults = faults_in(update(code, template), template)
            print(f"{code}: {len(template) - len(faults)} of {len(template)} messages are sound")
    catalogues.compile_all()


def update(code: str, template: Catalog) -> Catalog:
    """Give a language's .po file the template's messages, with the translations that it had."""
    path = catalogues.source_of(code)
    old = catalogues.read(path) if path.exists() else Catalog(locale=code)
    new = Catalog(locale=code, fuzzy=False)
    for message in (each for each in template if each.id):
        known = old.get(message.id, message.context)
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        new.add(
            message.id,
            known.string if known and known.id == message.id else blank,
            locations=[(file, 0) for file, _ in message.locations],
            flags=["fuzzy"] if known and known.fuzzy else [],
            auto_comments=message.auto_comments,
            user_comments=known.user_comments if known else (),
            context=message.context,
        )
    write_po(body := io.BytesIO(), new, width=100, include_lineno=False, omit_header=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_HEADER.format(code=code, plurals=new.plural_forms).encode() + body.getvalue())
    return new


def faults_in(catalogue: Catalog, template: Catalog) -> list[str]:
    """Return a line for each of the template's messages that lacks a sound translation."""
    faults = []
    for message in (each for each in template if each.id):
        known = catalogue.get(message.id, message.context)
        named = f"[{message.context}] {message.id!r}" if message.context else repr(message.id)
        if not known or known.id != message.id:
            faults.append(f"{named}: it is missing")
        elif fault := catalogues.fault_in(known, catalogue):
            faults.append(f"{named}: {fault}")
    return faults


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
