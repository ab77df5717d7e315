"""The grid on which land is raised: its cells, noise over them, and contour lines."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeVar

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.mapmaker.luck import Luck

T = TypeVar("T")

Field = list[float]
"""A number for each cell, row by row."""

WIDTH, HEIGHT = 940, 420
"""Cities stand between the origin and this corner. All their labels then fit a small window."""

STEP = 10
MARGIN = 200
_COLUMNS, _ROWS = ((side + 2 * MARGIN) // STEP + 1 for side in (WIDTH, HEIGHT))

SPOTS: list[Spot] = [
    (column * STEP - MARGIN, row * STEP - MARGIN)
    for row, column in product(range(_ROWS), range(_COLUMNS))
]
"""Where each cell is."""

AROUND = [
    down * _COLUMNS + across for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across
]
"""What to add to a cell that is not on the rim, to get each of its neighbours."""


def cell_at(spot: Spot) -> int:
    """Return the cell that is nearest to a point on the grid."""
    return round((spot[1] + MARGIN) / STEP) * _COLUMNS + round((spot[0] + MARGIN) / STEP)


def beyond_cities(spot: Spot) -> float:
    """Return how far a point is outside the room for cities. Within it, that is not above 0."""
    return max(-spot[0], spot[0] - WIDTH, -spot[1], spot[1] - HEIGHT)


def is_on_rim(cell: int) -> bool:
    """Return whether a cell is one of the outermost."""
    row, column = divmod(cell, _COLUMNS)
    return row in (0, _ROWS - 1) or column in (0, _COLUMNS - 1)


def noise(luck: Luck, *waves: tuple[int, float]) -> Field:
    """Return rolling hills and hollows: the sum of waves, each of some length and height."""
    total = [0.0] * len(SPOTS)
    for length, height in waves:
        cells = length // STEP
        knots = (
            [luck.between(-height, height) for _ in range(_COLUMNS // cells + 2)]
            for _ in range(_ROWS // cells + 2)
        )
        rows = [[a + (b - a) * t for a, b, t in _spans(row, cells, _COLUMNS)] for row in knots]
        wave = (
            a + (b - a) * t
            for above, below, t in _spans(rows, cells, _ROWS)
            for a, b in zip(above, below, strict=True)
        )
        total = [so_far + more for so_far, more in zip(total, wave, strict=True)]
    return total


def contours(field: Field) -> list[list[Spot]]:
    """Return the lines on which a field is 0, by marching squares. The rim must be below 0.

    They run clockwise around what is higher, and anticlockwise around what is lower.
    """
    onward: dict[tuple[int, int], tuple[int, int]] = {}
    high = [value > 0 for value in field]
    for cell in range(len(field) - _COLUMNS - 1):
        corners = a, b, c, d = cell, cell + 1, cell + _COLUMNS + 1, cell + _COLUMNS
        if high[a] == high[b] == high[c] == high[d]:
            continue
        sides = zip(corners, (b, c, d, a), strict=True)
        cuts = [(one, other) for one, other in sides if high[one] != high[other]]
        for cut, following in zip(cuts, [*cuts[1:], cuts[0]], strict=True):
            if high[cut[0]]:
                onward[cut] = following[1], following[0]
    lines = []
    while onward:
        cut, line = next(iter(onward)), []
        while cut in onward:
            above, below = cut
            share = field[above] / (field[above] - field[below])
            line.append(plane.along(SPOTS[above], SPOTS[below], share))
            cut = onward.pop(cut)
        lines.append(line)
    return lines


def _spans(knots: Sequence[T], cells: int, count: int) -> Iterator[tuple[T, T, float]]:
    """For each cell in a line, the knots on either side, and an eased share of the way between."""
    for cell in range(count):
        knot, share = cell // cells, cell % cells / cells
        yield knots[knot], knots[knot + 1], share * share * (3 - 2 * share)
