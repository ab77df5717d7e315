"""Loops of stereo sound, as arrays with a row for each frame."""

from typing import TypeAlias

import numpy as np
import pyloudnorm
from numpy.typing import NDArray

from tools.music.score import RATE

Signal: TypeAlias = NDArray[np.float64]


def loudness(signal: Signal) -> float:
    """In LUFS, which leaves the rests out."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(signal))


def at_loudness(signal: Signal, lufs: float) -> Signal:
    return signal * 10 ** ((lufs - loudness(signal)) / 20)


def add_round(loop: Signal, sound: Signal, start: int = 0) -> None:
    """Mix a sound in. What rings past the end is folded onto the start, so the join is smooth."""
    start %= len(loop)
    head, tail = sound[: len(loop) - start], sound[len(loop) - start :]
    loop[start : start + len(head)] += head
    loop[: len(tail)] += tail
