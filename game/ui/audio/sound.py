"""Soft, short sounds, synthesised on first use. Without an audio device, all is silent."""

import array
import io
import logging
import math
import random
import wave
from dataclasses import dataclass
from functools import cache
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

    def play(self, cue: Cue) -> None:
        """Play a sound, unless sound is off."""
        if self.muted or self.volume <= 0 or not self.has_device():
            return
        sound = self._made.get(cue) or self._make(cue)
        sound.set_volume(self.volume)
        sound.play()

    def prepare_one(self) -> None:
        """Make a sound ahead of need. That takes a frame or two, so call it while nothing moves."""
        if self._device and len(self._made) < len(_RECIPES):
            self._make(next(cue for cue in _RECIPES if cue not in self._made))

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

    def _make(self, cue: Cue) -> pygame.mixer.Sound:
        self._made[cue] = pygame.mixer.Sound(file=io.BytesIO(synthesise(cue)))
        return self._made[cue]


@cache
def synthesise(cue: Cue) -> bytes:
    """A WAV file of decaying sines, each opened by a burst of noise."""
    noise = random.Random(cue)
    tones = _RECIPES[cue]
    # After five time constants, a tone is too faint for its end to click.
    mix = [0.0] * (round(max(tone.start_s + 5 * tone.decay_s for tone in tones) * _RATE) + 2)
    for tone in tones:
        start = round(tone.start_s * _RATE)
        for index in range(round(5 * tone.decay_s * _RATE)):
            t = index / _RATE
            level = math.sin(math.tau * tone.hertz * t) * math.exp(-t / tone.decay_s)
            if t < _CLICK_S:
                level += noise.uniform(-0.15, 0.15)
            mix[start + index] += level * tone.loudness * min(1.0, t / _ATTACK_S)
    gain = _PEAK * 32767 / max(1.0, max(map(abs, mix)))
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, _RATE, 0, "NONE", ""))
        wav.writeframes(array.array("h", (round(level * gain) for level in mix)).tobytes())
    return file.getvalue()
