"""The announcements that are waiting, and how long each has been on show."""

from collections import deque
from collections.abc import Callable

from game.scenes.play.aloud import said
from game.scenes.play.words import Banner
from game.words.message import Text, plain

_SEEN_S = 1.5
"""After this long, a click sends even important news away."""


class Banners:
    def __init__(self, say: Callable[[Text], object]) -> None:
        self._say = say
        self._queue: deque[Banner] = deque()
        self.age_s = 0.0

    @property
    def showing(self) -> Banner | None:
        """The one on show, if there is one."""
        return self._queue[0] if self._queue else None

    def announce(self, banner: Banner) -> None:
        """Queue a banner. It replaces those that are not important."""
        self._keep(lambda waiting: waiting.important)
        if banner.important and banner.title:
            # With fast animation, news that is still waiting would be out of date.
            self._keep(lambda waiting: not waiting.title)
            self._queue.appendleft(banner)  # Tips can wait.
            self.age_s = 0.0
        else:
            self._queue.append(banner)
        self._say(said(plain(banner.title), banner.detail))

    def clear(self) -> None:
        """Drop them all."""
        self._keep(lambda banner: False)

    def dismiss(self) -> None:
        """Drop all but tips, and important news that has not had time to be seen."""
        seen = self.showing if self.age_s > _SEEN_S else None
        self._keep(lambda banner: banner.important and not (banner is seen and banner.title))

    def _keep(self, wanted: Callable[[Banner], bool]) -> None:
        first = self.showing
        self._queue = deque(filter(wanted, self._queue))
        if self.showing is not first:
            self.age_s = 0.0

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether one was on show."""
        if not self._queue:
            return False
        self.age_s += dt
        if self.age_s >= self._queue[0].seconds:
            self._queue.popleft()
            self.age_s = 0.0
        return True
