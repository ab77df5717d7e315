"""Measures a file as a player decodes it. That shows that it is clean, not that it is pleasant."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from tools.music.score import RATE
from tools.music.signals import Signal, loudness

LUFS = -23.0

_SHORTEST_S = 90
_LUFS_LEEWAY = 0.5
_HIGHEST_PEAK_DB = -3.0
_FAINTEST_CLICK_DB = -80.0
"""The codec leaves a trace at any join, which stands out where there is no other treble at all."""

_CLICK_HERTZ = 8000
_JOIN_FRAMES = RATE // 200


@dataclass(frozen=True, slots=True)
class Figures:
    frames: int
    lufs: float
    peak_db: float
    join_db: float
    """The treble's peak where the loop joins."""
    around_db: float
    """Its peak in the rest of the surrounding second."""

    def __str__(self) -> str:
        return (
            f"{self.frames / RATE:.1f} s, {self.lufs:.1f} LUFS, "
            f"true peak {self.peak_db:.1f} dB, "
            f"treble {self.join_db:.0f} dB at the join and {self.around_db:.0f} dB around it"
        )

    def faults(self, frames: int) -> Iterator[str]:
        if self.frames != frames:
            yield f"it has {self.frames} frames, and its score {frames}"
        if self.frames < _SHORTEST_S * RATE:
            yield f"it is shorter than {_SHORTEST_S} s"
        if not abs(self.lufs - LUFS) <= _LUFS_LEEWAY:
            yield f"its loudness is not {LUFS} LUFS"
        if self.peak_db > _HIGHEST_PEAK_DB:
            yield f"its peak is over {_HIGHEST_PEAK_DB} dB"
        if self.join_db > max(self.around_db, _FAINTEST_CLICK_DB):
            yield "it clicks where it loops"


def measure(file: Path) -> Figures:
    loop, _ = soundfile.read(file)
    between_samples = signal.resample_poly(loop, 4, 1)
    return Figures(len(loop), loudness(loop), _peak_db(between_samples), *_seam(loop))


def _seam(loop: Signal) -> tuple[float, float]:
    """A click is treble where the music has none. Comparing the two end samples can miss it."""
    treble = signal.butter(8, _CLICK_HERTZ, "highpass", fs=RATE, output="sos")
    # The filter needs a run-up, which is then dropped.
    second = signal.sosfilt(treble, np.concatenate([loop[-RATE:], loop[: RATE // 2]]), axis=0)
    before, join, after = np.split(second, [RATE - _JOIN_FRAMES, RATE + _JOIN_FRAMES])
    return _peak_db(join), max(_peak_db(before[RATE // 2 :]), _peak_db(after))


def _peak_db(sound: Signal) -> float:
    return float(20 * np.log10(np.abs(sound).max()))
