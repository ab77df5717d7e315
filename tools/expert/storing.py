"""Writes a game's weights where the Expert reads them."""

import gzip
from pathlib import Path

import msgspec

from game import bots
from game.bots.expert.network import FILE, Weights


def store(game: str, weights: Weights) -> None:
    """Replace a game's weights. The same weights always make the same file."""
    packed = gzip.compress(msgspec.json.encode(weights), mtime=0)
    (Path(bots.__file__).parent / game / FILE).write_bytes(packed)
