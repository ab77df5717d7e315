"""Announcements that pass without stopping play. Only great news lies over the table itself."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import typography
from game.ui.text.typography import Icon, Span, Style, Text

_FADE_S = 0.2
_WAIT_S = 0.06
"""The frame that brings the news has enough else to draw."""

_SEEN_S = 1.5
"""After this long, a click sends even important news away."""

_WIDEST_LINE, _LINE = 520, 22
_TITLE = Style(28, theme.INK, "title")
_DETAIL = Style(16, theme.INK)
_TIP = Style(14, theme.INK)


@dataclass(frozen=True, slots=True)
class Banner:
    title: Text
    """A tip has none."""

    detail: str = ""
    """Without any, the title runs along the top bar."""

    fill: str = theme.PAPER
    important: bool = False
    """It stays longer, and other news waits for it."""

    @property
    def seconds(self) -> float:
        return 2.4 + len(self.detail) / 28 if self.important else 1.5

    def render(self, scale: float) -> Surface:
        return _render_news(self, scale)


class Spots(NamedTuple):
    """Where each kind of banner goes."""

    news: Point
    ribbon: FRect
    tip: FRect
    """A column, at whose foot a tip stands."""


class Banners:
    def __init__(self) -> None:
        self._queue: deque[Banner] = deque()
        self._age_s = 0.0

    @property
    def showing(self) -> Banner | None:
        return self._queue[0] if self._queue else None

    def announce(self, banner: Banner) -> None:
        self._keep(lambda waiting: waiting.important)
        if banner.important and banner.title:
            # With fast animation, news that is still waiting would be out of date.
            self._keep(lambda waiting: not waiting.title)
        self._queue.append(banner)

    def clear(self) -> None:
        self._keep(lambda banner: False)

    def dismiss(self) -> None:
        """Drop all but tips, and important news that has not had time to be seen."""
        seen = self.showing if self._age_s > _SEEN_S else None
        self._keep(lambda banner: banner.important and not (banner is seen and banner.title))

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

    def draw(self, canvas: Canvas, spots: Spots, still: bool) -> None:
        if (banner := self.showing) is None or self._age_s < _WAIT_S:
            return
        presence = tween.ease(min(self._age_s - _WAIT_S, banner.seconds - self._age_s) / _FADE_S)
        rise = 0 if still else 14 * (1 - presence)
        if not banner.title:
            tip = _render_tip(banner.detail, spots.tip.w, canvas.scale)
            y = spots.tip.bottom - tip.height / canvas.scale / 2
            canvas.surface(tip, (spots.tip.centerx, y + rise), presence)
        elif not banner.detail:
            ribbon = _render_ribbon(banner, spots.ribbon.size, canvas.scale)
            canvas.surface(ribbon, spots.ribbon.center, presence)
        else:
            canvas.picture(banner, (spots.news[0], spots.news[1] + rise), presence, shadow=8)


@cached
def _render_news(banner: Banner, scale: float) -> Surface:
    lines = typography.wrapped(banner.detail, _DETAIL, scale, _WIDEST_LINE)
    widths = [typography.width(line, _DETAIL, scale) for line in lines]
    width = max([typography.width(banner.title, _TITLE, scale), *widths])
    canvas = Canvas(width + 64, 66 + _LINE * len(lines), scale)
    canvas.panel(canvas.bounds, banner.fill, radius=18)
    canvas.text(banner.title, (canvas.bounds.centerx, 31), _TITLE, "centre")
    for index, line in enumerate(lines):
        canvas.text(line, (canvas.bounds.centerx, 64 + index * _LINE), _DETAIL, "centre")
    return canvas.flatten()


@cached
def _render_ribbon(banner: Banner, size: Point, scale: float) -> Surface:
    canvas = Canvas(*size, scale)
    canvas.panel(canvas.bounds, banner.fill, radius=11)
    style = _TITLE._replace(size=min(26, size[1] * 0.6))
    canvas.text(banner.title, canvas.bounds.center, style, "centre", room=size[0] - 16)
    return canvas.flatten()


@cached
def _render_tip(line: str, width: float, scale: float) -> Surface:
    words = Icon("glyphs/hint"), Span(" Tip: "), line
    lines = typography.wrapped(words, _TIP, scale, width - 24)
    canvas = Canvas(width, 22 + _TIP.line_height * len(lines), scale)
    canvas.panel(canvas.bounds, theme.WHITE, stroke=theme.ACCENT, thickness=3)
    canvas.paragraph(words, rects.inset(canvas.bounds, 12, 11), _TIP)
    return canvas.flatten()
