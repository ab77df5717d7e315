"""Reads the TOML files that lie beside each game's rules."""

from importlib import resources
from typing import TypeVar

import msgspec

Record = TypeVar("Record")


def load(package: str, file: str, model: type[Record]) -> Record:
    return msgspec.toml.decode(resources.files(package).joinpath(file).read_bytes(), type=model)
