"""The walkways that join the plots of each line: open, lit up or closed."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.scenes.boards.skygardens import palette
from game.ui.canvas import Canvas
from game.ui.draw import shapes, theme, tween
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.rects import Point

_MARGIN = 18


class Way(Enum):
    OPEN = auto()
    OFFERED = auto()
    """It could be taken instead of the one that is lit."""
    LIT = auto()
    CLOSED = auto()


_DECKS = {
    Way.OPEN: (palette.OPEN, palette.OPEN_DEEP),
    Way.OFFERED: (palette.OFFERED, theme.ACCENT_DEEP),
    Way.LIT: (theme.ACCENT, theme.ACCENT_DEEP),
}


class Stretch(NamedTuple):
    """A part of a walkway that runs to the right, or down to the left."""

    start: Point
    end: Point
    way: Way

    @property
    def middle(self) -> Point:
        """Where its picture goes."""
        return tween.along(self.start, self.end, 0.5)

    def picture(self, zoom: float) -> Scenery:
        """Return its deck, at the size that suits plots at this zoom."""
        run = round(self.end[0] - self.start[0]), round(self.end[1] - self.start[1])
        width, height = (abs(side) + 2 * _MARGIN * zoom for side in run)
        return _Span((width, height), run, zoom, self.way)


def draw_stretch(canvas: Canvas, stretch: Stretch, zoom: float) -> None:
    """Draw a stretch of walkway, with its glow if it is lit."""
    if stretch.way is Way.LIT:
        canvas.glow(stretch.middle, (90 * zoom, 70 * zoom), palette.LIT_GLOW)
    canvas.picture(stretch.picture(zoom), stretch.middle)


@dataclass(frozen=True)
class _Span(Scenery):
    size: Point
    run: Point
    zoom: float
    way: Way

    def compose(self, painting: Painting) -> None:
        planks = max(2, round(math.hypot(*self.run) / self.zoom / 13))
        with painting.at(painting.bounds.center, self.zoom):
            if self.way is Way.CLOSED:
                for n in range(planks):
                    plank = self._deck(0.7, (n + 0.22) / planks, (n + 0.78) / planks)
                    painting.polygon(plank, palette.CLOSED)
                return
            deck, edge = _DECKS[self.way]

            painting.polygon(shapes.moved(self._deck(1), 1, 2.5), edge, edge, 4)
            painting.polygon(self._deck(1), theme.WHITE)
            painting.polygon(self._deck(0.72), deck)
            joints = (self._deck(0.72, n / planks)[:2] for n in range(1, planks))
            painting.lines(joints, theme.with_opacity(edge, 0.45), 1)

    def _deck(self, width: float, start: float = 0, end: float = 1) -> list[Point]:
        """The corners of a part of it, at some share of its width."""
        x, y = (side / self.zoom for side in self.run)
        across, down = (13 * width, 0.0) if y else (-4 * width, 8 * width)
        corners = ((start, -1), (start, 1), (end, 1), (end, -1))
        return [(x * (t - 0.5) + across * side, y * (t - 0.5) + down * side) for t, side in corners]
