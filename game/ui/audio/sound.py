"""Soft, short sounds, synthesised on first use. Without an audio device, all is silent."""

import array
import io
import logging
import math
import random
import wave
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add
from typing import Literal

import pygame

Cue = Literal["lift", "place", "coin", "refuse", "turn", "star", "fanfare"]

_RATE = 22_050
_PEAK = 0.4
_ATTACK_S = 0.002
_CLICK_S = 0.006


@dataclass(frozen=True, slots=True)
class _Tone:
    hertz: float
    decay_s: float
    loudness: float = 1.0
    start_s: float = 0.0


_RECIPES: dict[Cue, tuple[_Tone, ...]] = {
    "lift": (_Tone(620, 0.012, 0.4), _Tone(1500, 0.006, 0.2)),
    "place": (_Tone(420, 0.020), _Tone(1130, 0.012, 0.5), _Tone(2100, 0.006, 0.3)),
    "coin": (_Tone(2400, 0.05, 0.3), _Tone(3700, 0.04, 0.2), _Tone(5900, 0.02, 0.1)),
    "refuse": (_Tone(220, 0.03, 0.7), _Tone(175, 0.03, 0.7, start_s=0.08)),
    "turn": (_Tone(660, 0.05, 0.4), _Tone(880, 0.05, 0.4, start_s=0.09)),
    "star": (_Tone(1047, 0.06, 0.4), _Tone(1319, 0.06, 0.4, 0.06), _Tone(2093, 0.1, 0.4, 0.12)),
    "fanfare": tuple(
        _Tone(hertz, 0.09, 0.6, start_s=0.12 * index)
        for index, hertz in enumerate((523, 659, 784, 1047))
    ),
}


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self.muted = False
        self._made: dict[Cue, pygame.mixer.Sound] = {}
        self._device: bool | None = None
        self._preparing = self._steps()

    def play(self, cue: Cue) -> None:
        """Play a sound, unless sound is off."""
        if self.muted or self.volume <= 0 or not self.has_device():
            return
        sound = self._made.get(cue) or self._make(cue)
        sound.set_volume(self.volume)
        sound.play()

    def prepare_one(self) -> None:
        """Make one tone or one sound ahead of need. Call it while nothing moves."""
        if self._device:
            next(self._preparing, None)

    def has_device(self) -> bool:
        """Looks for one only the first time, since a failed search can take seconds."""
        return self._device is not False and self.open_device()

    def open_device(self) -> bool:
        """Returns whether there is one. Looking can be slow, so do it between games."""
        if not self._device:
            try:
                pygame.mixer.init(buffer=1024)
                self._device = True
            except pygame.error as error:
                logging.getLogger(__name__).info("Playing without sound: %s", error)
                self._device = False
        return self._device

    def _steps(self) -> Iterator[object]:
        for cue, tones in _RECIPES.items():
            yield from map(_ringing, tones)
            yield self._made.get(cue) or self._make(cue)

    def _make(self, cue: Cue) -> pygame.mixer.Sound:
        self._made[cue] = pygame.mixer.Sound(file=io.BytesIO(synthesise(cue)))
        return self._made[cue]


@cache
def synthesise(cue: Cue) -> bytes:
    """A WAV file of decaying sines, each opened by a burst of noise."""
    tones = [(round(tone.start_s * _RATE), _ringing(tone)) for tone in _RECIPES[cue]]
    mix = [0.0] * (max(start + len(levels) for start, levels in tones) + 2)
    for start, levels in tones:
        span = slice(start, start + len(levels))
        mix[span] = map(add, mix[span], levels)
    gain = _PEAK * 32767 / max(1.0, max(map(abs, mix)))
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, _RATE, 0, "NONE", ""))
        wav.writeframes(array.array("h", (round(level * gain) for level in mix)).tobytes())
    return file.getvalue()


@cache
def _ringing(tone: _Tone) -> Sequence[float]:
    noise, levels = random.Random(tone.hertz), array.array("d")
    # After five time constants, a tone is too faint for its end to click.
    for index in range(round(5 * tone.decay_s * _RATE)):
        t = index / _RATE
        level = math.sin(math.tau * tone.hertz * t) * math.exp(-t / tone.decay_s)
        if t < _CLICK_S:
            level += noise.uniform(-0.15, 0.15)
        levels.append(level * tone.loudness * min(1.0, t / _ATTACK_S))
    return levels
