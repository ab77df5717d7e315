"""Reads the TOML files that lie beside each game's rules."""

from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import TypeVar

import msgspec

from game.words.message import Message, in_context

Record = TypeVar("Record")


def load(package: str, file: str, model: type[Record]) -> Record:
    """Decode a package's file. Each `Message` in it has the file's stem as its context."""
    content = resources.files(package).joinpath(file).read_bytes()
    return msgspec.toml.decode(content, type=model, dec_hook=messages_of(file))


def messages_of(file: str) -> Callable[[type, str], Message]:
    """Return msgspec's hook for the words in a data file."""
    return lambda kind, words: in_context(Path(file).stem, words)
