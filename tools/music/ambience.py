"""Synthesises air, birds and crickets. Each layer is a loop from the start, so it has no seam."""

import numpy as np
from scipy import signal

from tools.music.score import RATE, Air, Bird, Cricket
from tools.music.signals import Signal, add_round

_LULL_S, _LULL_GAIN = 1.2, 0.1
_ECHO_S = 0.7
_PULSES, _PULSE_S = 3, 0.035


def synthesise(layer: Air | Bird | Cricket, frames: int, seed: int) -> Signal:
    rng = np.random.default_rng(seed)
    match layer:
        case Air():
            loop = _air(layer, frames, rng)
        case Bird():
            loop = _bird(layer, frames, rng)
        case Cricket():
            loop = _cricket(layer, frames, rng)
    # The codec and a resampling mixer both leave a small step at the join. A lull shrinks it.
    lull = np.geomspace(_LULL_GAIN, 1, round(_LULL_S * RATE))[:, None]
    loop[: len(lull)] *= lull
    loop[-len(lull) :] *= lull[::-1]
    return loop


def _air(air: Air, frames: int, rng: np.random.Generator) -> Signal:
    band = signal.butter(3, air.hertz, "bandpass", fs=RATE, output="sos")
    white = rng.normal(size=(2, frames))
    # The filter takes its run-up from the end, so the noise ends where it begins.
    left, right = signal.sosfilt(band, np.hstack([white[:, -RATE:], white]))[:, RATE:]
    swell = 1 - air.depth * (1 - _swells(air.swells, frames, rng))
    noise = np.column_stack([left + 0.4 * right, right + 0.4 * left]) * swell[:, None]
    return 0.1 * noise / noise.std()


def _bird(bird: Bird, frames: int, rng: np.random.Generator) -> Signal:
    loop = np.zeros((frames, 2))
    for call in range(bird.calls):
        pitch, pace = rng.uniform(0.95, 1.05), rng.uniform(0.9, 1.15)
        # It does not always finish its song.
        song = bird.song[: len(bird.song) - rng.integers(2)]
        parts = []
        for first, last, seconds, rest in song:
            parts += [_whistle(first * pitch, last * pitch, seconds * pace), _silence(rest * pace)]
        start = round((call + rng.uniform(0.15, 0.85)) * frames / bird.calls)
        add_round(loop, _far_off(np.concatenate(parts), rng) * rng.uniform(0.5, 1), start)
    return loop


def _cricket(cricket: Cricket, frames: int, rng: np.random.Generator) -> Signal:
    pulse = _whistle(cricket.hertz, cricket.hertz * 0.97, _PULSE_S)
    chirp = _far_off(np.tile(pulse, _PULSES), rng)
    loop = np.zeros((frames, 2))
    for index in range(cricket.chirps):
        start = round((index + rng.uniform(0, 0.15)) * frames / cricket.chirps)
        add_round(loop, chirp * rng.uniform(0.7, 1), start)
    # It comes and goes, since a steady one would nag.
    return loop * _swells(4, frames, rng)[:, None] ** 3


def _swells(count: int, frames: int, rng: np.random.Generator) -> Signal:
    """From 0 to 1 and back, unevenly."""
    turn = np.linspace(0, 2 * np.pi, frames, endpoint=False)
    hurried = count * turn + sum(rng.uniform(-1.2, 1.2) * np.sin(k * turn) for k in (1, 2, 3))
    strength = 0.8 + 0.2 * np.sin(2 * turn + rng.uniform(0, 2 * np.pi))
    return strength * (1 - np.cos(hurried)) / 2


def _whistle(first: float, last: float, seconds: float) -> Signal:
    hertz = np.geomspace(first, last, round(seconds * RATE))
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE) * np.hanning(len(hertz))


def _silence(seconds: float) -> Signal:
    return np.zeros(round(seconds * RATE))


def _far_off(sound: Signal, rng: np.random.Generator) -> Signal:
    """Put a sound somewhere to the left or right, among soft echoes."""
    frames = round(_ECHO_S * RATE)
    echoes = rng.normal(size=(frames, 2)) * np.geomspace(1, 0.001, frames)[:, None]
    echoes *= 0.5 / np.linalg.norm(echoes, axis=0)
    side = rng.uniform(0.2, 0.8) * np.pi / 2
    echoes[0] += np.cos(side), np.sin(side)
    return 0.1 * signal.fftconvolve(sound[:, None], echoes, axes=0)
