"""What the voice is saying and has yet to say. Lines wait here, where they can still be dropped."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.ui.access.voice import Speaker
from game.ui.access.voice_cues import Manner
from game.ui.access.voice_words import seconds_for

_SETTLING_S = 0.15
"""Words that are on the screen for less than this are never begun."""


class Line(NamedTuple):
    words: str
    manner: Manner
    lasts: Callable[[], bool] = lambda: True
    """Whether it is still worth saying."""

    @property
    def slight(self) -> bool:
        """Whether anything may cut it short."""
        return self.manner in (Manner.DETAIL, Manner.REMARK)


class SpeechQueue:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._waiting = deque[Line]()
        self._current: Line | None = None
        self._left_s = 0.0
        self._spoke = False

    @property
    def lines(self) -> list[Line]:
        """The one that is being said, and those that wait."""
        return [*filter(None, [self._current]), *self._waiting]

    def add(self, line: Line) -> None:
        """Say a line after the others, unless it is among them."""
        if not line.words or any(line.words in each.words for each in self.lines):
            return
        if not self.lines:
            self._left_s = _SETTLING_S
        self._waiting.append(line)

    def drop(self, unwanted: Callable[[Line], bool]) -> None:
        """Leave some lines unsaid, and break off if one of them is being said."""
        self._waiting = deque(line for line in self._waiting if not unwanted(line))
        if self._current and unwanted(self._current):
            self._current, self._left_s, self._spoke = None, _SETTLING_S, False
            self._speaker.stop()

    def clear(self) -> None:
        """Fall silent, even if the voice is slower than it was reckoned to be."""
        self.drop(lambda line: True)
        if self._spoke:
            self._spoke = False
            self._speaker.stop()

    def update(self, dt: float) -> None:
        """Let time pass."""
        self.drop(lambda line: not line.lasts())
        self._left_s -= dt
        if self._left_s > 0 or not self._speaker.ready:
            return
        follows = self._current is not None
        self._current = self._waiting.popleft() if self._waiting else None
        if self._current:
            self._left_s, self._spoke = seconds_for(self._current.words), True
            self._speaker.say(self._current.words, interrupt=not follows)
