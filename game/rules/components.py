"""Reads the TOML files that lie beside each game's rules."""

from importlib import resources
from typing import TypeVar

import msgspec

Record = TypeVar("Record")


def load(package: str, file: str, model: type[Record]) -> Record:
    return msgspec.toml.decode(resources.files(package).joinpath(file).read_bytes(), type=model)


def id_of(name: str) -> str:
    """A component's id, as moves and deals spell it.

    >>> id_of("Bed & Breakfast"), id_of("Homeowners’ Club")
    ('bed-and-breakfast', 'homeowners-club')
    """
    return "-".join(name.lower().replace("’", "").replace("&", "and").split())
