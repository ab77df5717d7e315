"""Keeps a screen reader told of the stage. Until one listens, nothing is worked out."""

import contextlib
import logging
from collections import deque
from collections.abc import Iterator
from itertools import count

import pygame

from game.ui.access.tree import request
from game.ui.stage import Scene, Stage
from game.words.message import Text, spoken

_PAUSE_S = 0.1
"""Between two trees, while something moves."""
_KEPT_NEWS = 3
"""A reader may fetch an announcement's words a little after it hears of it."""

_log = logging.getLogger(__name__)


class ScreenReader:
    def __init__(self, window: pygame.Window, stage: Stage) -> None:
        self._window, self._stage = window, stage
        self.listening = False
        self._inbox = deque[object]()
        self._scene: Scene | None = None
        self._outdated = self._has_failed = False
        self._pause_s = 0.0
        self._unsaid: list[tuple[str, bool]] = []
        self._news = deque[tuple[int, str, bool]](maxlen=_KEPT_NEWS)
        self._serials = count()

    def connect(self) -> None:
        """Offer the window to the system. On Windows and macOS it must not have been shown yet."""
        with self._surviving():
            from game.ui.access.adapters import Adapter
            from game.ui.access.nodes import Nodes

            self._nodes = Nodes(self._window.title)
            self._adapter = Adapter(self._window, self._inbox.append)
            self._stage.listeners.append(self._hear)

    def requests(self) -> Iterator[pygame.Event]:
        """Yield what the reader has asked for since the last frame."""
        while self._inbox:
            posted = self._inbox.popleft()
            if isinstance(posted, bool):
                self.listening = self._outdated = posted
            elif wish := self._nodes.wish_of(posted):
                yield request(*wish)

    def notice(self, event: pygame.Event) -> None:
        """Follow the window."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST, pygame.WINDOWMOVED):
            self._outdated = True

    def update(self, dt: float, repainted: bool) -> None:
        """Send the latest frame, if it is new and the last was not sent just now."""
        if not self.listening:
            return
        self._outdated |= repainted
        self._pause_s -= dt
        if self._outdated and self._pause_s <= 0:
            self._outdated, self._pause_s = False, _PAUSE_S
            with self._surviving():
                self._send()

    def _hear(self, words: Text, urgent: bool) -> None:
        if self.listening:
            self._unsaid.append((spoken(words), urgent))
            self._outdated = True

    def _send(self) -> None:
        if self._unsaid:
            # As one, since AccessKit would announce several in any order.
            lines, urgencies = zip(*self._unsaid, strict=True)
            self._news.append((next(self._serials), "\n".join(lines), any(urgencies)))
            self._unsaid = []
        if self._scene is not self._stage.top:
            self._scene = self._stage.top
            self._nodes.start_page()
        self._adapter.send(self._nodes.update(self._stage.tree(), self._stage.scale, self._news))
        self._adapter.follow_window(self._window.focused)

    @contextlib.contextmanager
    def _surviving(self) -> Iterator[None]:
        """The game goes on, whatever happens to the library. Its panics are no `Exception`."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            if not self._has_failed:
                _log.error("Screen readers cannot be served", exc_info=error)
            self._has_failed = True
