"""Where cells lie in the land, whose units are those of the sprites that stand on it.

The land is seen at a slant, so a hex is much wider than it is high. Cell (0, 0) is at the origin.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.boroughs.hexes import Cell
from game.ui.draw import rects, shapes
from game.ui.draw.art import Costly
from game.ui.draw.rects import Point

WIDTH, HEIGHT = 220, 132
COLUMN = WIDTH * 0.75
RAILWAY = -HEIGHT / 2 - 17
"""It runs along the top edge, past which no borough grows."""


_CORNERS = ((1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1))


class Zoomed(NamedTuple):
    """A picture that is sized in the land's units, as it looks at some zoom."""

    picture: Costly
    zoom: float

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""
        return self.picture.is_ready(scale * self.zoom)

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return self.picture.render(scale * self.zoom)


def centre_of(cell: Cell) -> Point:
    """Return the middle of a cell."""
    q, r = cell
    return COLUMN * q, HEIGHT * (r + q / 2)


def within(cell: Cell, offset: Point) -> Point:
    """Return the point that lies so far from the middle of a cell."""
    x, y = centre_of(cell)
    return x + offset[0], y + offset[1]


def from_the_back(cells: Iterable[Cell]) -> list[Cell]:
    """Return cells in the order in which they are drawn."""
    return sorted(cells, key=lambda cell: (cell[0] + 2 * cell[1], cell[0]))


def hexagon(share: float = 1, rounding: float = 0) -> list[Point]:
    """Return the outline of a cell around the origin, at some share of its size."""
    corners = [(x * share * WIDTH / 2, y * share * HEIGHT / 2) for x, y in _CORNERS]
    return shapes.rounded(corners, rounding) if rounding else corners


def hex_contains(rect: FRect, point: Point) -> bool:
    """Return whether a point lies within the hexagon that fills a rectangle."""
    x, y = abs(point[0] - rect.centerx) / rect.w, abs(point[1] - rect.centery) / rect.h
    return y <= 0.5 and x <= 0.505 - y / 2


def cells_near(rect: FRect) -> Iterator[Cell]:
    """Yield the cells that may reach into a rectangle, those beyond the top edge too."""
    reach = rect.inflate(WIDTH, HEIGHT)
    for q in range(math.ceil(reach.left / COLUMN), math.floor(reach.right / COLUMN) + 1):
        top, bottom = (y / HEIGHT - q / 2 for y in (reach.top, reach.bottom))
        yield from ((q, r) for r in range(math.ceil(top), math.floor(bottom) + 1))


def rect_of(cell: Cell) -> FRect:
    """Return the rectangle around a cell."""
    return rects.centred(WIDTH, HEIGHT, centre_of(cell))


def cell_at(point: Point) -> Cell:
    """Return the cell in which a point lies."""
    near = cells_near(FRect(point, (1, 1)).inflate(2, 2))
    return next(cell for cell in near if hex_contains(rect_of(cell).inflate(1, 1), point))


def variety(cell: Cell, count: int) -> int:
    """Return one of so many numbers, which is always the same for a cell but shows no pattern."""
    return hash(cell) // 7 % count
