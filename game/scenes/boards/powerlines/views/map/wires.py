"""A network as pylons, and the wires that hang between them."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface, Vector2

from game.rules.powerlines.network import Network
from game.scenes.boards.powerlines import palette
from game.ui.draw import art, theme, tween
from game.ui.draw.cache import cached, is_cached
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

Link = tuple[int, int]
"""Two cities, the lower number first."""

_LONGEST = 230
"""At a size of 1. A longer line is made of several spans."""
_PYLONS = (0.31, 0.69)
_MARGIN = 26
_APART = 4.6


class Span(NamedTuple):
    """Two pylons and a wire for each of some colours, side by side, around the line's middle."""

    run: Point
    colours: tuple[str, ...]
    size: float
    planned: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""
        return is_cached(_render, self, scale)


def links_along(route: Sequence[int]) -> list[Link]:
    """Return the links of a route."""
    return [(min(ends), max(ends)) for ends in pairwise(route)]


@lru_cache(maxsize=64)
def links_of(network: Network, cities: tuple[int, ...]) -> frozenset[Link]:
    """Return the links that were paid for, to connect these cities in this order."""
    routes = (network.route(cities[:count], city) for count, city in enumerate(cities))
    return frozenset(link for route in routes for link in links_along(route))


def spans(
    start: Point, end: Point, colours: tuple[str, ...], size: float, planned: bool = False
) -> Iterator[tuple[Span, Point]]:
    """Yield the spans of a line, each with its middle."""
    count = math.ceil(math.dist(start, end) / (_LONGEST * size))
    for index in range(count):
        run = round((end[0] - start[0]) / count), round((end[1] - start[1]) / count)
        yield Span(run, colours, size, planned), tween.along(start, end, (index + 0.5) / count)


@cached
def _render(span: Span, scale: float) -> Surface:
    run, unit = Vector2(span.run) * scale, span.size * scale
    width, height = (round(abs(side) + 2 * _MARGIN * unit) for side in run)
    start = Vector2(width, height) / 2 - run / 2
    posts = [start + run * share for share in (0, *_PYLONS, 1)]
    aside = Vector2(0, _APART * unit).rotate(run.as_polar()[1])
    bed = art.paint(None, theme.with_opacity(palette.NIGHT, 0.5), 5 * unit)
    glows, cores = f'<path d="M{start.x},{start.y} l{run.x},{run.y}" {bed}/>', ""
    for index, colour in enumerate(span.colours):
        shift = aside * (index - (len(span.colours) - 1) / 2) - (0, 4 * unit)
        path = _hanging([post + shift for post in posts], 8 * unit)
        glows += f'<path d="{path}" {art.paint(None, theme.with_opacity(colour, 0.24), 8 * unit)}/>'
        dashes = f'stroke-dasharray="{5 * unit} {4 * unit}"' if span.planned else ""
        core = art.paint(
            None, theme.WHITE if span.planned else colour, (3.8 if span.planned else 3.1) * unit
        )
        cores += f'<path d="{path}" {core} {dashes}/>'
    surface = art.svg(glows + cores, width, height)
    for post, colour in zip(posts[1:], (span.colours[0], span.colours[-1]), strict=False):
        pylon = Prop("powerlines/dusk/pylon", 1.1 * span.size, colour)
        picture = pylon.render(scale)
        middle = post + Vector2(pylon.centre((0, 14 * span.size))) * scale
        art.stamp(surface, picture, picture.get_rect(center=middle).topleft)
    return surface


def _hanging(posts: Sequence[Vector2], sag: float) -> str:
    curves = (
        f"Q{(one.x + other.x) / 2:.1f},{(one.y + other.y) / 2 + sag:.1f} "
        f"{other.x:.1f},{other.y:.1f}"
        for one, other in pairwise(posts)
    )
    return f"M{posts[0].x:.1f},{posts[0].y:.1f}{''.join(curves)}"
