"""Flat-topped hexes in axial coordinates: q grows rightward and r downward."""

from bisect import insort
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


@lru_cache(maxsize=1024)
def border(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Return the other cells that touch any of these, in sorted order.

    A borough grows by one cell at a time, so the border without its newest is mostly cached.

    >>> border(((0, 0), (0, 1)))
    ((-1, 1), (-1, 2), (0, 2), (1, 0), (1, 1))
    """
    if not cells:
        return ()
    older, newest = cells[:-1], cells[-1]
    found = list(border(older))
    if newest in found:
        found.remove(newest)
    for cell in set(neighbours(newest)).difference(older, found):
        insort(found, cell)
    return tuple(found)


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
