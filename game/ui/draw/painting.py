"""Scenery: a large picture made of many smooth shapes and props, which is painted once."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.ui.draw import art, shapes, theme
from game.ui.draw.art import Picture
from game.ui.draw.cache import cached, is_cached
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.draw.theme import Stops

_BAND = 120_000
"""In pixels. A larger shape is painted in bands, so that the work can pause between them."""


class Gradient(NamedTuple):
    """Colours that change from one height to another."""

    top: float
    bottom: float
    stops: Stops

    @classmethod
    def between(cls, top: float, bottom: float, *colours: str) -> "Gradient":
        """Return one whose colours are evenly spaced."""
        return cls(top, bottom, tuple((n / (len(colours) - 1), c) for n, c in enumerate(colours)))


Fill = str | Gradient | None
_Stroke = Callable[[Rect], object]
"""Paints one thing, within a band of pixels."""


class Painting:
    """Takes shapes in units, from the back to the front, and paints them when asked."""

    def __init__(self, size: Point, scale: float, opaque: bool) -> None:
        self.bounds = FRect((0, 0), size)
        pixels = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
        self.surface = Surface(pixels) if opaque else art.blank(*pixels)
        self._opaque, self._scale = opaque, scale
        self._origin, self._zoom = (0.0, 0.0), 1.0
        self._strokes: list[tuple[Rect, _Stroke]] = []
        self._standing: list[tuple[Point, Prop]] = []

    @contextmanager
    def at(self, origin: Point, zoom: float = 1) -> Iterator[None]:
        """Draw around another origin, and so many times as large."""
        outer = self._origin, self._zoom
        self._origin, self._zoom = self._placed(origin), self._zoom * zoom
        yield
        self._origin, self._zoom = outer

    def fill(self, rect: FRect, fill: str | Gradient) -> None:
        """Fill a rectangle with square corners. It is far quicker than a polygon."""
        corners = [self._pixel(corner) for corner in (rect.topleft, rect.bottomright)]
        (left, top), (right, bottom) = ((round(x), round(y)) for x, y in corners)
        gradient = fill if isinstance(fill, Gradient) else Gradient.between(0, 1, fill, fill)
        wash = partial(self._wash, self._in_pixels(gradient))
        self._strokes.append((Rect(left, top, right - left, bottom - top), wash))

    def polygon(
        self, points: Sequence[Point], fill: Fill, stroke: str | None = None, width: float = 1
    ) -> None:
        """Fill a closed outline, stroke it, or both."""
        pixels = [self._pixel(point) for point in points]
        box = shapes.bounds_of(pixels)
        large = self._opaque and box.w * box.h > _BAND / 8
        if large and not stroke and isinstance(fill, str) and pygame.Color(fill).a == 255:
            self._strokes.append((Rect(box).inflate(4, 4), partial(self._flood, pixels, fill)))
        else:
            self._shape(f'path d="{_through(pixels)}Z"', box, fill, stroke, width)

    def line(
        self, points: Sequence[Point], colour: str, width: float, dash: Point | None = None
    ) -> None:
        """Stroke an open line. `dash` is the length of a dash and of a gap."""
        self.lines([points], colour, width, dash)

    def lines(
        self, runs: Iterable[Sequence[Point]], colour: str, width: float, dash: Point | None = None
    ) -> None:
        """Stroke many lines as one shape. Its cost goes by the box around them all."""
        pixels = [[self._pixel(point) for point in run] for run in runs]
        if not any(pixels):
            return
        element = f'path d="{"".join(map(_through, pixels))}" stroke-linecap="round"'
        if dash:
            element += f' stroke-dasharray="{dash[0] * self._size} {dash[1] * self._size}"'
        box = shapes.bounds_of([point for run in pixels for point in run])
        self._shape(element, box, None, colour, width)

    def ellipse(
        self, centre: Point, radii: Point, fill: Fill, stroke: str | None = None, width: float = 1
    ) -> None:
        """Draw an ellipse."""
        (x, y), across, down = self._pixel(centre), radii[0] * self._size, radii[1] * self._size
        element = f'ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across:.2f}" ry="{down:.2f}"'
        self._shape(element, FRect(x - across, y - down, 2 * across, 2 * down), fill, stroke, width)

    def box(
        self, rect: FRect, radius: float, fill: Fill, stroke: str | None = None, width: float = 1
    ) -> None:
        """Draw a rounded rectangle."""
        box = FRect(self._pixel(rect.topleft), (rect.w * self._size, rect.h * self._size))
        corner = min(radius * self._size, box.w / 2, box.h / 2)
        element = f'rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" rx="{corner}"'
        self._shape(element, box, fill, stroke, width)

    def glow(self, centre: Point, radii: Point, colour: str) -> None:
        """Add a light, or a shadow, that fades to nothing at these radii."""
        box = Rect(0, 0, 2 * radii[0] * self._size, 2 * radii[1] * self._size)
        box.center = self._pixel(centre)
        self._strokes.append((box, partial(self._shine, box, colour)))

    def picture(self, picture: Picture, centre: Point) -> None:
        """Draw a picture around a point."""
        self._stamp(picture, self._pixel(centre), self._size)

    def stand(self, prop: Prop, foot: Point) -> None:
        """Put a prop on the ground. At `settle`, the nearer ones come to hide the farther."""
        self._standing.append((self._placed(foot), prop._replace(zoom=prop.zoom * self._zoom)))

    def settle(self) -> None:
        """Draw the props that have been stood so far. What is drawn next covers them."""
        for foot, prop in sorted(self._standing, key=lambda each: each[0][1]):
            x, y = prop.centre(foot)
            self._stamp(prop, (x * self._scale, y * self._scale), self._scale)
        self._standing = []

    def work(self) -> Iterator[None]:
        """Paint it all on `surface`, a millisecond or two at each step."""
        self.settle()
        for box, stroke in self._strokes:
            seen = box.clip(self.surface.get_rect())
            rows = max(1, _BAND // max(1, seen.w))
            for top in range(seen.top, seen.bottom, rows):
                stroke(Rect(seen.x, top, seen.w, rows).clip(seen))
                yield

    @property
    def _size(self) -> float:
        """Pixels to one of the units in which shapes are given just now."""
        return self._zoom * self._scale

    def _placed(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._zoom, self._origin[1] + point[1] * self._zoom

    def _pixel(self, point: Point) -> Point:
        x, y = self._placed(point)
        return x * self._scale, y * self._scale

    def _in_pixels(self, gradient: Gradient) -> Gradient:
        top, bottom = (self._pixel((0, y))[1] for y in gradient[:2])
        return Gradient(top, bottom, gradient.stops)

    def _shape(
        self, element: str, box: FRect, fill: Fill, stroke: str | None, width: float
    ) -> None:
        thickness = width * self._size if stroke else 0
        if isinstance(fill, Gradient):
            outline = art.paint(None, stroke, thickness).replace('fill="none"', 'fill="url(#fill)"')
            markup = f"{_definition(self._in_pixels(fill))}<{element} {outline}/>"
        else:
            markup = f"<{element} {art.paint(fill, stroke, thickness)}/>"

        # The loader's time goes by its whole picture for each shape, so each gets a small one.
        def trace(band: Rect) -> None:
            shifted = f'<g transform="translate({-band.x} {-band.y})">{markup}</g>'
            art.stamp(self.surface, art.svg(shifted, *band.size), band.topleft)

        margin = 2 * math.ceil(thickness / 2) + 4
        self._strokes.append((Rect(box).inflate(margin, margin), trace))

    def _stamp(self, picture: Picture, centre: Point, scale: float) -> None:
        def stamp(_: Rect) -> None:
            surface = picture.render(scale)
            x, y = centre[0] - surface.width / 2, centre[1] - surface.height / 2
            art.stamp(self.surface, surface, (round(x), round(y)))

        self._strokes.append((Rect(0, 0, 1, 1), stamp))

    def _flood(self, pixels: list[Point], fill: str, band: Rect) -> None:
        """Far quicker than the SVG loader, but its smooth edge needs an opaque ground."""
        self.surface.set_clip(band)
        pygame.draw.polygon(self.surface, fill, [(round(x), round(y)) for x, y in pixels])
        pygame.draw.aalines(self.surface, fill, True, pixels)
        self.surface.set_clip(None)

    def _wash(self, gradient: Gradient, band: Rect) -> None:
        column, (top, bottom, stops) = art.blank(1, band.h), gradient
        for row in range(band.h):
            colour = theme.colour_at(stops, (band.y + row - top) / (bottom - top))
            column.set_at((0, row), pygame.Color(colour).premul_alpha())
        art.stamp(self.surface, pygame.transform.scale(column, band.size), band.topleft)

    def _shine(self, box: Rect, colour: str, band: Rect) -> None:
        # Only its rows are stretched at first, since a sun's glow can be larger than the window.
        tall = art.resized(art.glow(colour), art.glow(colour).width, box.h)
        rows = tall.subsurface(0, band.y - box.y, tall.width, band.h)
        wide = pygame.transform.smoothscale(rows, (box.w, band.h))
        art.stamp(self.surface, wide, (box.x, band.y))


class Scenery(ABC):
    """A picture that is composed on a `Painting`. A subclass is a frozen dataclass."""

    size: Point
    opaque: ClassVar[bool] = False
    """True for one that covers all of its size. That is quicker to paint and to show."""

    decorative: ClassVar[bool] = False
    """True for one that tells nothing of the game. The plain theme leaves it out."""

    @abstractmethod
    def compose(self, painting: Painting) -> Iterator[None] | None:
        """Describe the picture, from nothing but the fields. A long description yields to pause."""

    def is_ready(self, scale: float) -> bool:
        """Return whether it has been painted."""
        return is_cached(painted, self, scale)

    def work(self, scale: float) -> Generator[None, None, Surface]:
        """Paint it in short steps, and return the result."""
        painting = Painting(self.size, scale, self.opaque)
        yield
        yield from self.compose(painting) or ()
        yield from painting.work()
        return painting.surface

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit, painting all of it now if need be."""
        return painted(self, scale)


@cached
def painted(scenery: Scenery, scale: float) -> Surface:
    """Return finished scenery."""
    steps = scenery.work(scale)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            surface: Surface = end.value
            return surface


def _through(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def _definition(gradient: Gradient) -> str:
    stops = "".join(
        f'<stop offset="{share}" stop-color="{colour[:7]}" '
        f'stop-opacity="{pygame.Color(colour).a / 255:.3f}"/>'
        for share, colour in gradient.stops
    )
    way = f'x1="0" x2="0" y1="{gradient.top}" y2="{gradient.bottom}"'
    return (
        f'<linearGradient id="fill" gradientUnits="userSpaceOnUse" {way}>{stops}</linearGradient>'
    )
