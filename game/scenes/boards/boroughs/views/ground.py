"""The flat pieces from which a town is laid: plots, roads and water.

There are few different ones, and each is laid many times. That is what lets a town be drawn again
at once when it grows, or when the camera moves.
"""

import math
from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import DOWN
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.rects import Point

JUNCTION = (0, 23)
"""Where a tile's roads meet, from its middle."""

_LANE = ((0, 0), (32, 13), (46, 43), (64, 75), (66, 102), (42, 120), (0, grid.HEIGHT))
_WATER_LEVELS = (1.13, 1, 0.87, 0.62)
_CHANNEL = ((0, 0.39), (0.24, 0.365), (0.5, 0.33), (0.76, 0.365), (1, 0.39))
"""Along the way from one lake to the next, how far the water reaches to each side."""


class Patch(Scenery):
    """A piece of the land, which is described around its middle."""

    size: Point = (grid.WIDTH + 24, grid.HEIGHT + 24)

    def compose(self, painting: Painting) -> None:
        with painting.at(painting.bounds.center):
            self.paint(painting)

    @abstractmethod
    def paint(self, painting: Painting) -> None:
        """Describe the piece."""


@dataclass(frozen=True)
class Plot(Patch):
    """A tile's ground, on a low bank that shows where no tile lies before it."""

    category: str

    def paint(self, painting: Painting) -> None:
        ground, rim = palette.GROUNDS[self.category], grid.hexagon()
        if self.category == "lake":
            painting.polygon(grid.hexagon(1, 14), ground, ground, 2)
            return
        painting.polygon(shapes.moved(rim, 0, 6), palette.BANK, palette.BANK_SHADOW, 8)
        painting.polygon(rim, palette.PAVEMENT, palette.PAVEMENT, 2)
        light = Gradient.between(-grid.HEIGHT / 2, grid.HEIGHT / 2, theme.lit(ground, 0.12), ground)
        painting.polygon(grid.hexagon(0.96, 12), light, theme.shaded(ground, 0.2), 1.6)


@dataclass(frozen=True)
class Road(Patch):
    """From one junction to the next. All kerbs are laid before any asphalt, so that roads join."""

    side: Cell
    kerb: bool

    @cached_property
    def size(self) -> Point:  # type: ignore[override]
        return _size_for(self._course(), margin=(22, 15))

    def _course(self) -> list[Point]:
        x, y = grid.centre_of(self.side)
        return shapes.moved(course_of(self.side), -x / 2, -y / 2)

    def paint(self, painting: Painting) -> None:
        course = self._course()
        colour, extra = (palette.PAVEMENT, 3) if self.kerb else (palette.ASPHALT, 0)
        painting.line(course, colour, 12 + 2 * extra)
        if not self.kerb:
            painting.line(course, palette.ROAD_MARKING, 1.1, dash=(5, 7))
        for end in (course[0], course[-1]):
            painting.ellipse(end, (17 + extra, 9.5 + extra), colour)
            if not self.kerb:
                painting.ellipse(end, (6.5, 3.4), palette.ISLAND, palette.PAVEMENT, 1.5)


class _Water(Patch):
    """Lakes lie many levels deep, so each level's picture is no larger than it must be."""

    level: int

    @cached_property
    def size(self) -> Point:  # type: ignore[override]
        return _size_for(self.outline(), margin=(2, 2))

    @abstractmethod
    def outline(self) -> list[Point]:
        """Return its edge."""

    def paint(self, painting: Painting) -> None:
        painting.polygon(self.outline(), palette.WATERS[self.level])


@dataclass(frozen=True)
class Pool(_Water):
    """One level of a lake. Each level is laid everywhere before the next, so that lakes merge."""

    level: int

    def outline(self) -> list[Point]:
        share = _WATER_LEVELS[self.level]
        angles = (math.tau * step / 40 for step in range(40))
        spokes = ((angle, share * (1 + 0.035 * math.sin(3 * angle + 1))) for angle in angles)
        return [(86 * reach * math.cos(a), 52 * reach * math.sin(a)) for a, reach in spokes]


@dataclass(frozen=True)
class Channel(_Water):
    """One level of the water between two lakes."""

    side: Cell
    level: int

    def outline(self) -> list[Point]:
        (x, y), share = grid.centre_of(self.side), _WATER_LEVELS[self.level]
        stretch = grid.COLUMN / math.cos(math.tau / 12) / grid.HEIGHT * 1.06
        across = -y * stretch * share, x / stretch * share
        banks = (
            shapes.curve(
                [
                    (
                        x * (t - 0.5) + across[0] * reach * way,
                        y * (t - 0.5) + across[1] * reach * way,
                    )
                    for t, reach in _CHANNEL[::way]
                ]
            )
            for way in (1, -1)
        )
        return [point for bank in banks for point in bank]


@dataclass(frozen=True)
class Ring(Patch):
    """Marks a cell out: boldly or, with a fill, quietly."""

    colour: str
    width: float
    fill: str | None = None

    size = (grid.WIDTH - 10, grid.HEIGHT + 4)

    def paint(self, painting: Painting) -> None:
        outline = grid.hexagon(0.93, 16)
        if not self.fill:
            painting.polygon(outline, None, theme.WHITE, self.width + 3)
        painting.polygon(outline, self.fill, self.colour, self.width)


def course_of(side: Cell) -> list[Point]:
    """Return the middle line of the road that leaves a junction on some side."""
    return shapes.curve(_LANE, steps=5) if side == DOWN else [(0, 0), grid.centre_of(side)]


def _size_for(points: list[Point], margin: Point) -> Point:
    """Enough for some points around its middle, up to the size of any other piece."""
    across, down = (max(abs(point[axis]) for point in points) + margin[axis] for axis in (0, 1))
    return min(2 * across, Patch.size[0]), min(2 * down, Patch.size[1])
