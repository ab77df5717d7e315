"""Reads one of Citybox's small JSON files, or says why that cannot be done."""

from pathlib import Path
from typing import TypeVar

import msgspec

from game.rules.ruleset import BadInput
from game.table.save import FORMAT
from game.table.storage import files
from game.words.message import Message

LARGEST_FILE = 1_000_000

Model = TypeVar("Model")


class Unreadable(BadInput):
    """A file that cannot be used."""


class Damaged(Unreadable):
    """One whose content is at fault, so that trying again later will not help."""


class _Header(msgspec.Struct):
    format: int = FORMAT


def read(path: Path, model: type[Model], largest: int = LARGEST_FILE) -> Model | None:
    """Return None if there is no such file. Raises Unreadable."""
    if cause := files.oddity(path):
        raise Unreadable(cause)
    try:
        if path.stat().st_size > largest:
            raise Damaged(Message("The file is over {number} MB.", number=largest // 1000000))
        text = path.read_text("utf-8-sig")
        if not text.strip():
            raise Damaged(Message("The file is empty."))
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise Unreadable(Message("The file was written by a newer version of Citybox."))
        return msgspec.json.decode(text, type=model)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unreadable(
            Message("The file cannot be read: {cause}.", cause=files.explain(error))
        ) from error
    except RecursionError as error:
        raise Damaged(Message("The file is nested too deeply.")) from error
    except (UnicodeDecodeError, msgspec.DecodeError) as error:
        raise Damaged(Message("The file is damaged ({cause}).", cause=str(error))) from error


def encode(values: msgspec.Struct) -> bytes:
    """Return a file's content, laid out for people to read."""
    return msgspec.json.format(msgspec.json.encode(values, order="deterministic")) + b"\n"
