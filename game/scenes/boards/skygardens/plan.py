"""Where the plots of a city float, with their tags and the markers of their lines.

Each row lies about half a plot to the left of the one behind, so that its towers stand between that
row's tags.
"""

import math
from dataclasses import dataclass

from pygame import FRect

from game.rules.skygardens import grid
from game.rules.skygardens.grid import Line, Space
from game.ui.draw import rects
from game.ui.draw.rects import Point

PLOT = (148, 70)
"""The top of a plot at a zoom of 1."""
TOWER_HEIGHT = 178
BETWEEN_QUARTERS = 0.12
"""How much further apart two plots of different quarters are, in plots."""
SPAN = grid.SIDE - 1 + BETWEEN_QUARTERS
"""From the first plot of a line to its last, in plots."""
_TAG_DROP = 19


@dataclass(frozen=True, slots=True)
class Plan:
    origin: Point
    """The middle of a1."""
    across: float
    """From one plot of a row to the next."""
    down: float
    """From one row to the next."""
    zoom: float
    lean: float = 0.5
    """How far each row lies to the left of the one behind, in plots."""

    @property
    def named(self) -> bool:
        """Whether a tag has room for a name over its figures."""
        return self.across >= 118

    @property
    def type_size(self) -> float:
        """Of the figures on tags and markers."""
        return 15 if self.across >= 160 else 13 if self.named else 12

    @property
    def tag_width(self) -> float:
        """The most that a tag may take, so that it touches neither the next nor a marker."""
        return min(self.across - 2, max(112, self.across * 0.86))

    @property
    def marker_size(self) -> Point:
        """The least that a line's marker takes."""
        return (78, 34) if self.across >= 160 else (68 if self.named else 54, rects.TOUCH)

    @property
    def depth(self) -> float:
        """From the middle of a plot to the foot of its tag."""
        return _TAG_DROP * self.zoom + (self.type_size * 2.4 + 6 if self.named else 20)

    def at(self, column: float, row: float) -> Point:
        """Return a point so many plots along and down from a1."""
        x, y = self.origin
        return x + (column - row * self.lean) * self.across, y + row * self.down

    def centre(self, space: Space) -> Point:
        """Return the middle of a plot."""
        row, column = (n + BETWEEN_QUARTERS * (n // 2) for n in divmod(space, grid.SIDE))
        return self.at(column, row)

    def plot(self, space: Space) -> FRect:
        """Return the rectangle around a plot's top."""
        width, height = (max(rects.TOUCH, side * self.zoom + 4) for side in PLOT)
        return rects.centred(width, height, self.centre(space))

    def on_plot(self, space: Space, point: Point) -> bool:
        """Return whether a point lies on a plot's top."""
        top = self.plot(space)
        return math.hypot((point[0] - top.centerx) / top.w, (point[1] - top.centery) / top.h) < 0.5

    def tag_top(self, space: Space) -> Point:
        """Return the point from which a plot's tag hangs."""
        x, y = self.centre(space)
        return x, y + _TAG_DROP * self.zoom

    def site(self, space: Space) -> FRect:
        """Return the rectangle around a plot and its tag."""
        top = self.plot(space)
        size = max(top.w, self.tag_width), top.h / 2 + self.depth
        return top.move_to(size=size, midtop=top.midtop)

    def tower(self, space: Space) -> FRect:
        """Return the room that a tower takes."""
        size = 62 * self.zoom, TOWER_HEIGHT * self.zoom
        return FRect((0, 0), size).move_to(midbottom=self.centre(space))

    def marker(self, line: Line) -> FRect:
        """Return where a line's marker goes, at the near end of its walkway."""
        (width, height), (x, y) = self.marker_size, self.centre(grid.each(line.spaces)[-1])
        if line.direction == "row":
            clear = max((PLOT[0] / 2 + 8) * self.zoom, self.tag_width / 2 + 2)
            return rects.centred(width, height, (x + clear + width / 2, y))
        drop = self.depth + 3 + height / 2
        aside = drop / self.down * self.across * self.lean
        return rects.centred(width, height, (x - aside, y + drop))

    def extents(self) -> list[FRect]:
        """Return all that a full city covers."""
        plots = (part(space) for space in grid.SPACES for part in (self.site, self.tower))
        return [*plots, *map(self.marker, grid.LINES)]


def quarter_of(space: Space) -> int:
    """Return which quarter a space is in, counted as spaces are.

    >>> [quarter_of(grid.NAMES.index(name)) for name in ("b2", "c1", "a4", "d3")]
    [0, 1, 2, 3]
    """
    row, column = divmod(space, grid.SIDE)
    return row // 2 * 2 + column // 2
