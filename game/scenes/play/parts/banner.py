"""Announcements that pass without stopping play. Only great news lies over the table itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface

from game.scenes.play.words import Banner
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles, typography
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Span, Text, parts

_FADE_S = 0.2
_WAIT_S = 0.06
"""The frame that brings the news has enough else to draw."""


_WIDEST_LINE, _LINE = 520, 22
_TITLE = styles.SHEET_TITLE.sized(28)


class Spots(NamedTuple):
    """Where each kind of banner goes."""

    news: Callable[[Point], Point]
    """Gives the centre for one of some size."""
    ribbon: FRect
    tip: FRect
    """A strip, at whose top a tip hangs."""


@dataclass(frozen=True, slots=True)
class _News:
    banner: Banner

    def render(self, scale: float) -> Surface:
        return _render_news(self.banner, scale)


def draw_banner(canvas: Canvas, banner: Banner, age_s: float, spots: Spots, still: bool) -> None:
    """Draw a banner that has been on show for so long."""
    if age_s < _WAIT_S:
        return
    presence = tween.ease(min(age_s - _WAIT_S, banner.seconds - age_s) / _FADE_S)
    rise = 0 if still else 14 * (1 - presence)
    if not banner.title:
        tip = _render_tip(banner.detail, spots.tip.w, canvas.scale)
        y = spots.tip.top + tip.height / canvas.scale / 2
        canvas.surface(tip, (spots.tip.centerx, y + rise), presence)
    elif not banner.detail:
        ribbon = _render_ribbon(banner, spots.ribbon.size, canvas.scale)
        canvas.surface(ribbon, spots.ribbon.center, presence)
    else:
        x, y = spots.news(size_of_news(banner))
        canvas.picture(_News(banner), (x, y + rise), presence, shadow=8)


def size_of_news(banner: Banner, scale: float = 1) -> Point:
    """Return the size, in units, of a banner that has a title and a detail."""
    lines = typography.wrapped(banner.detail, styles.BODY, scale, _WIDEST_LINE)
    widths = [typography.width(line, styles.BODY, scale) for line in lines]
    return max([typography.width(banner.title, _TITLE, scale), *widths]) + 64, 66 + _LINE * len(
        lines
    )


@cached
def _render_news(banner: Banner, scale: float) -> Surface:
    lines = typography.wrapped(banner.detail, styles.BODY, scale, _WIDEST_LINE)
    canvas = Canvas(*size_of_news(banner, scale), scale)
    canvas.panel(canvas.bounds, banner.fill, radius=18)
    canvas.text(banner.title, (canvas.bounds.centerx, 31), _TITLE, "centre")
    for index, line in enumerate(lines):
        canvas.text(line, (canvas.bounds.centerx, 64 + index * _LINE), styles.BODY, "centre")
    return canvas.flatten()


@cached
def _render_ribbon(banner: Banner, size: Point, scale: float) -> Surface:
    canvas = Canvas(*size, scale)
    canvas.panel(canvas.bounds, banner.fill, 14, theme.PAPER, thickness=2.5)
    style = _TITLE.sized(min(26, size[1] * 0.6))
    canvas.text(banner.title, canvas.bounds.center, style, "centre", room=size[0] - 16)
    return canvas.flatten()


@cached
def _render_tip(line: Text, width: float, scale: float) -> Surface:
    words = glyph_icon("hint"), Span(" "), Span(Message("Tip:")), " ", *parts(line)
    lines = typography.wrapped(words, styles.SMALL, scale, width - 24)
    canvas = Canvas(width, 22 + styles.SMALL.line_height * len(lines), scale)
    canvas.panel(canvas.bounds, theme.PAPER, stroke=theme.ACCENT, thickness=3)
    canvas.paragraph(words, rects.inset(canvas.bounds, 12, 11), styles.SMALL)
    return canvas.flatten()
