"""Announcements that pass over the table without stopping play."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from game.ui import text, theme, tween
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.text import Icon, Span, Style, Text

_FADE_S = 0.2
_WIDEST_LINE, _LINE = 520, 22
_TITLE = Style(28, theme.INK, "title")
_DETAIL = Style(16, theme.INK)


@dataclass(frozen=True, slots=True)
class Banner:
    title: Text
    """A tip has none."""

    detail: str = ""
    fill: str = theme.PAPER
    important: bool = False
    """It stays longer, and a click does not send it away."""

    @property
    def seconds(self) -> float:
        return 2.4 + len(self.detail) / 28 if self.important else 1.3

    def render(self, scale: float) -> Surface:
        return _render(self, scale)


class Banners:
    def __init__(self) -> None:
        self._queue: deque[Banner] = deque()
        self._age_s = 0.0

    @property
    def showing(self) -> Banner | None:
        return self._queue[0] if self._queue else None

    def announce(self, banner: Banner) -> None:
        self.dismiss()
        if banner.important and banner.title:
            # With fast animation, news that is still waiting would be out of date.
            self._keep(lambda waiting: not waiting.title)
        self._queue.append(banner)

    def clear(self) -> None:
        self._keep(lambda banner: False)

    def dismiss(self) -> None:
        """Drop all but the important ones."""
        self._keep(lambda banner: banner.important)

    def _keep(self, wanted: Callable[[Banner], bool]) -> None:
        first = self.showing
        self._queue = deque(filter(wanted, self._queue))
        if self.showing is not first:
            self._age_s = 0.0

    def update(self, dt: float) -> bool:
        if not self._queue:
            return False
        self._age_s += dt
        if self._age_s >= self._queue[0].seconds:
            self._queue.popleft()
            self._age_s = 0.0
        return True

    def draw(self, canvas: Canvas, centre: Point, still: bool) -> None:
        if banner := self.showing:
            presence = tween.ease(min(self._age_s, banner.seconds - self._age_s) / _FADE_S)
            rise = 0 if still else 14 * (1 - presence)
            if not banner.title:
                # Over the top bar, where it hides nothing that is played with.
                centre = canvas.bounds.centerx - 40, 5 + banner.render(1).height / 2
            canvas.picture(banner, (centre[0], centre[1] + rise), opacity=presence, shadow=8)


@cached
def _render(banner: Banner, scale: float) -> Surface:
    if not banner.title:
        return _render_tip(banner, scale)
    lines = text.wrapped(banner.detail, _DETAIL, scale, _WIDEST_LINE) if banner.detail else ()
    widths = [text.width(line, _DETAIL, scale) for line in lines]
    width = max([text.width(banner.title, _TITLE, scale), *widths])
    canvas = Canvas(width + 64, 66 + _LINE * len(lines) if lines else 62, scale)
    canvas.panel(canvas.bounds, banner.fill, radius=18)
    canvas.text(banner.title, (canvas.bounds.centerx, 31), _TITLE, "centre")
    for index, line in enumerate(lines):
        canvas.text(line, (canvas.bounds.centerx, 64 + index * _LINE), _DETAIL, "centre")
    return canvas.flatten()


def _render_tip(banner: Banner, scale: float) -> Surface:
    """Compact, since it stays for some seconds."""
    words = Icon("glyphs/hint"), Span(" Tip: "), banner.detail
    lines = text.wrapped(words, _DETAIL, scale, _WIDEST_LINE)
    width = max(text.width(line, _DETAIL, scale) for line in lines)
    canvas = Canvas(width + 32, 14 + _LINE * len(lines), scale)
    canvas.panel(canvas.bounds, banner.fill, radius=18)
    for index, line in enumerate(lines):
        canvas.text(line, (canvas.bounds.centerx, 18 + index * _LINE), _DETAIL, "centre")
    return canvas.flatten()
