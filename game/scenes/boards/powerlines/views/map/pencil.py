"""What a plan draws on the map: dashed routes, rings, and prices that cannot be paid by a click."""

from typing import NamedTuple

from pygame import Surface, Vector2

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.labels import Fit
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.words.phrases import dollars, numeral

_MARGIN = 6


class Stroke(NamedTuple):
    """A dashed line, around its middle."""

    run: Point

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_stroke(self, scale)


class Loop(NamedTuple):
    """A dashed ring on the ground round a town."""

    size: Point

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_loop(self, scale)


class Jotting(NamedTuple):
    """A price over a town. A city of the plan has its place in the order too."""

    fit: Fit
    price: int
    number: int | None = None
    within_reach: bool = True

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_jotting(self, scale)


def _dashed(shape: str, width: float, height: float, scale: float) -> Surface:
    bed = art.paint(None, theme.with_opacity(palette.NIGHT, 0.6), 7 * scale)
    line = art.paint(None, palette.PENCIL, 3.2 * scale)
    dashes = f'stroke-dasharray="{7 * scale} {6 * scale}"'
    return art.svg(f"<{shape} {bed}/><{shape} {line} {dashes}/>", round(width), round(height))


@cached
def _render_stroke(stroke: Stroke, scale: float) -> Surface:
    run = Vector2(stroke.run) * scale
    width, height = (abs(side) + 2 * _MARGIN * scale for side in run)
    start = (Vector2(width, height) - run) / 2
    return _dashed(f'path d="M{start.x},{start.y} l{run.x},{run.y}"', width, height, scale)


@cached
def _render_loop(loop: Loop, scale: float) -> Surface:
    across, down = (side * scale / 2 for side in loop.size)
    x, y = across + _MARGIN * scale, down + _MARGIN * scale
    return _dashed(f'ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}"', 2 * x, 2 * y, scale)


@cached
def _render_jotting(jotting: Jotting, scale: float) -> Surface:
    fit, words = jotting.fit, dollars(jotting.price)
    bold = jotting.number is not None and jotting.within_reach
    style = fit.style.coloured(theme.INK if bold else palette.PENCIL)
    disc = 0 if jotting.number is None else fit.disc
    width = Canvas(1, 1, scale).measure(words, style) + (12 if fit.inline else 7)
    canvas = Canvas(disc + width, fit.disc + 2 * bool(disc), scale)
    fill = palette.PENCIL if bold else palette.OUT_OF_REACH
    canvas.panel(canvas.bounds, fill, 5, palette.PENCIL, 1)
    place, rest = rects.cut_left(canvas.bounds, disc)
    if jotting.number is not None:
        canvas.panel(rects.inset(place, 1.5), palette.PENCIL_INK, 4)
        canvas.text(numeral(jotting.number), place.center, fit.style, "centre")
    canvas.text(words, rest.center, style, "centre")
    return canvas.flatten()
