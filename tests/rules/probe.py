"""What the shared property suite must be told about a game, in tests/rules/GAME/probe.py."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True)
class Probe:
    pieces: Callable
    """position -> a count of every piece, wherever it is. It must never change."""

    knowledge: Callable
    """position, seat -> all that the seat knows, as a comparable value."""

    wild_move: Callable
    """position, rng -> the text of a move that looks plausible and may well be illegal."""


def probe_for(game):
    return import_module(f"tests.rules.{game}.probe").PROBE
