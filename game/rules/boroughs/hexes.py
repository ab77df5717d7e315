"""Flat-topped hexes in axial coordinates: q grows rightward and r downward."""

from collections.abc import Iterable
from functools import lru_cache

Cell = tuple[int, int]

_SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def exists(cell: Cell) -> bool:
    """A borough is closed off at the top, and open on its other three sides."""
    q, r = cell
    return q + 2 * r >= 0


@lru_cache(maxsize=4096)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Return the cells that share an edge with one."""
    q, r = cell
    return tuple(filter(exists, ((q + dq, r + dr) for dq, dr in _SIDES)))


def largest_group(cells: Iterable[Cell]) -> int:
    """The size of the largest set of these cells that is connected edge to edge."""
    unvisited = set(cells)
    largest = 0
    while unvisited:
        group = [unvisited.pop()]
        for cell in group:
            touching = unvisited.intersection(neighbours(cell))
            unvisited -= touching
            group.extend(touching)
        largest = max(largest, len(group))
    return largest
