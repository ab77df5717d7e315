"""Landscapes that fill a frame of any proportions: the games' covers, and the menus' backdrops."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.draw import rects, shapes, theme
from game.ui.draw.painting import Fill, Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.draw.theme import Stops
from game.ui.life import Figure, Mover

_COVER = (-150, -120, 300, 230)
_FRAME = 7
_CORNER = 12


class Vista(NamedTuple):
    """A place, in units of its own. `land` is told which part of it is seen."""

    sky: Stops
    """Stands in while it is being painted."""
    land: Callable[[Painting, FRect], object]
    town: Callable[[Painting], object] | None = None
    life: tuple[Mover, ...] = ()
    """In the town."""
    weather: Callable[[FRect], Iterable[Mover]] = lambda seen: ()
    """All that moves across the land, and so depends on how much of it is seen."""
    subject: tuple[float, float, float, float] = _COVER
    """What every frame shows. One of other proportions shows more around it."""
    headroom: float = 0.6
    """The share of a tall frame's spare height that goes to the sky."""

    def surroundings(self) -> "Vista":
        """Return the empty land, from further off."""
        x, y, width, height = FRect(self.subject).scale_by(1.9)
        return self._replace(town=None, life=(), subject=(x, y + height * 0.05, width, height))

    def seen_in(self, size: Point) -> FRect:
        """Return the part that a frame shows."""
        subject = FRect(self.subject)
        zoom = min(size[0] / subject.w, size[1] / subject.h)
        seen = rects.centred(size[0] / zoom, size[1] / zoom, subject.center)
        return seen.move_to(top=subject.top - (seen.h - subject.h) * self.headroom)


def draw_backdrop(canvas: Canvas, vista: Vista) -> None:
    """Fill the window."""
    if not canvas.scenery(_Backdrop(canvas.bounds.size, vista)):
        canvas.wash(vista.sky)
    else:
        canvas.life(_life_in(canvas.bounds, vista))


def draw_cover(canvas: Canvas, vista: Vista, rect: FRect, paper: str = theme.PAPER) -> None:
    """Fill a rounded frame on paper of some colour. It needs a margin of that paper around it."""
    if not canvas.scenery(_View(rect.size, vista), rect.topleft):
        canvas.panel(rect, theme.colour_at(vista.sky, 0.3), _CORNER)
        return
    if canvas.clip is None:  # In a list that scrolls, covers keep still.
        with canvas.clipped(rect, reveal=lambda _: None):
            canvas.life(_life_in(rect, vista))
    # A mount rounds the corners off, and so the picture itself can be opaque.
    mount = rects.inset(rect, 1 - _FRAME)
    canvas.panel(mount, None, _CORNER + _FRAME, paper, thickness=_FRAME)


def skyline(seen: FRect, height: float, swell: float, stride: int, seed: int) -> list[Point]:
    """Return a line that rolls across a view. Each bend lies where it does in any other view."""
    steps = range(int(seen.left // stride) - 1, int(seen.right // stride) + 3)
    bends = (
        (n * stride, height + random.Random(seed * 1000 + n).uniform(-swell, swell)) for n in steps
    )
    return shapes.curve(list(bends))


def heavens(seen: FRect, horizon: float) -> FRect:
    """Return the band in which clouds drift, by their feet."""
    height = horizon - seen.top
    return FRect(seen.x, seen.top + height * 0.3, seen.w, height * 0.35)


def paint_below(painting: Painting, line: list[Point], bottom: float, fill: Fill) -> None:
    """Fill from a skyline down."""
    painting.polygon([*line, (line[-1][0], bottom), (line[0][0], bottom)], fill)


def paint_mountain(painting: Painting, foot: Point, height: float, rock: str, snow: str) -> None:
    """Paint a peak that is lit from the left."""
    with painting.at(foot, height / 100):
        left, right = [(-115, 0), (-52, -52), (-38, -56)], [(30, -70), (48, -62), (120, 0)]
        painting.polygon([*left, (0, -100), *right], rock)
        painting.polygon([(0, -100), *right, (24, 0), (2, -38), (10, -62)], theme.shaded(rock, 0.1))
        cap = [(0, -100), (-24, -72), (-12, -76), (-5, -66), (7, -76), (16, -70), (22, -78)]
        painting.polygon(cap, snow)


@dataclass(frozen=True)
class _View(Scenery):
    opaque = True

    size: Point
    vista: Vista

    def compose(self, painting: Painting) -> None:
        seen = self.vista.seen_in(self.size)
        zoom = self.size[0] / seen.w
        with painting.at((-seen.x * zoom, -seen.y * zoom), zoom):
            self.vista.land(painting, seen.inflate(4, 4))
            if self.vista.town:
                self.vista.town(painting)


class _Backdrop(_View):
    decorative = True


def _life_in(frame: FRect, vista: Vista) -> Mover:
    seen = vista.seen_in(frame.size)
    movers, zoom = [*vista.weather(seen), *vista.life], frame.w / seen.w

    def move(seconds: float) -> Iterator[Figure]:
        for mover in movers:
            for prop, (x, y), opacity, degrees in mover(seconds):
                foot = frame.x + (x - seen.x) * zoom, frame.y + (y - seen.y) * zoom
                yield Figure(prop._replace(zoom=prop.zoom * zoom), foot, opacity, degrees)

    return move
