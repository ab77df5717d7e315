"""Streams one piece at a time, and fades from one to the next.

Each file holds a piece with its ambience. The mixer has only one stream, and loading a second
sound whole would lock it, and any frame that plays an effect, for a tenth of a second or more.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.ui.audio.sound import Sounds
from game.ui.draw import assets

_FIRST_WAIT_S = 1.0
"""Opening the audio device can be slow, so the first picture is up well before."""

_FADE_IN_S = 2.0
_FADE_OUT_S = 1.0
_HUSH_S = 0.15
"""Whoever turns sound off wants it gone at once, though not with a click."""


def file_of(piece: str) -> Path:
    """Return where a piece is installed."""
    return assets.SOUNDS / f"{piece}.ogg"


class Music:
    def __init__(self, sounds: Sounds) -> None:
        """It shares the effects' audio device, and is muted with them."""
        self.volume = 1.0
        self.wanted: str | None = None
        """The piece that suits the screen."""

        self._sounds = sounds
        self._loaded: str | None = None
        self._unplayable: set[str] = set()
        self._wait_s = _FIRST_WAIT_S
        self._fade = 0.0
        """From 0, at which the stream is paused and costs nothing, to 1."""

        self._full_volume = 0.0
        """The last volume that was not off, from which a hush fades."""

        self._level = 0.0
        """The volume that the mixer has."""

    @property
    def playing(self) -> str | None:
        """The piece that can be heard."""
        return self._loaded if self._fade else None

    def update(self, dt: float, awake: bool) -> None:
        """Let time pass. While the program is not awake, the piece waits where it has got to."""
        self._wait_s -= dt
        if self._sounds.muted or self.volume <= 0:
            self._fade_by(-dt / _HUSH_S)
        elif not awake or self.playing not in (None, self.wanted):
            self._fade_by(-dt / _FADE_OUT_S)
        elif self._load_wanted():
            self._full_volume = self.volume
            self._fade_by(dt / _FADE_IN_S)

    def _load_wanted(self) -> bool:
        """Returns whether it is ready to be heard."""
        piece = self.wanted
        if piece is None or piece in self._unplayable or self._wait_s > 0:
            return False
        if piece != self._loaded and self._sounds.has_device():
            try:
                pygame.mixer.music.load(file_of(piece))
                with _effects_held():
                    pygame.mixer.music.set_volume(0)
                    pygame.mixer.music.play(loops=-1)
                    pygame.mixer.music.pause()
                self._loaded = piece
            except (pygame.error, OSError) as error:
                logging.getLogger(__name__).warning("Cannot play %s: %s", file_of(piece), error)
                self._unplayable.add(piece)
                self._loaded = None
        return piece == self._loaded

    def _fade_by(self, step: float) -> None:
        # The mixer's own fades cannot turn back, and block whoever loads a file during one.
        self._fade = min(1.0, max(0.0, self._fade + step))
        before, self._level = self._level, self._full_volume * self._fade**2
        if self._level == before:
            return
        with _effects_held():
            pygame.mixer.music.set_volume(self._level)
            if not before:
                pygame.mixer.music.unpause()
            elif not self._level:
                pygame.mixer.music.pause()


@contextmanager
def _effects_held() -> Iterator[None]:
    """Let no effect end meanwhile, since that could freeze the program.

    pygame keeps the interpreter's lock while it waits for the mixer's to pause the music or set
    its volume. When an effect ends, the audio thread takes the two locks in the other order.
    """
    pygame.mixer.pause()
    pygame.mixer.music.get_busy()  # This one lets go, and so outwaits an effect that is ending.
    try:
        yield
    finally:
        pygame.mixer.unpause()
