"""Panels as surfaces with their places, in pixels. A large one is a few bands, used over again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.ui.draw import art
from game.ui.draw.cache import cached

_LARGE, _BAND = 250_000, 160
"""Making a surface of a million pixels takes longer than a frame."""

_Parts = list[tuple[Surface, int, int]]


class Face(NamedTuple):
    """How a rounded rectangle looks, whatever its size."""

    radius: int
    fill: str | None
    stroke: str | None
    thickness: int

    @property
    def corner(self) -> int:
        """How far from an edge its rows and its columns are all alike."""
        return max(self.radius, self.thickness) + 1


def flat(width: int, height: int, face: Face) -> _Parts:
    """Return the parts of a rounded rectangle."""

    def make(down: int) -> Surface:
        return art.rounded(width, down, *face)

    return _banded(make, width, height, face.corner, hollow=not face.fill)


def raised(width: int, height: int, face: Face, lip: str, depth: int) -> _Parts:
    """Return the parts of one that has a lip and a shadow. As one layer, it is painted sooner."""
    make, rim = partial(_raised, face, lip, depth, width + 4 * depth), 4 * depth
    left, top = _place_of_face(depth)
    parts = _banded(make, width + rim, height + rim, face.corner + rim)
    return [(part, x - left, y - top) for part, x, y in parts]


def _place_of_face(depth: int) -> tuple[int, int]:
    """Within its shadow, which falls downward."""
    return 2 * depth, depth - depth * 2 // 3


@cached
def _raised(face: Face, lip: str, depth: int, width: int, height: int) -> Surface:
    across, down, core = width - 4 * depth, height - 4 * depth, 2 * (face.corner + 2 * depth) + 1
    small = _raised_corners(face, lip, depth, min(across, core), min(down, core))
    surface = art.stretched(small, width, height)
    if solid := art.solid_within(across, down, face.radius, face.fill, face.thickness):
        art.note_solid(surface, solid.move(_place_of_face(depth)))
    return surface


@cached
def _raised_corners(face: Face, lip: str, depth: int, width: int, height: int) -> Surface:
    surface, (x, y) = (
        art.box_shadow(width, height, face.radius, depth).copy(),
        _place_of_face(depth),
    )
    art.stamp(surface, art.rounded(width, height, face.radius, lip, None, 0), (x, y + depth))
    art.stamp(surface, art.rounded(width, height, *face), (x, y))
    return surface


def _banded(
    make: Callable[[int], Surface], width: int, height: int, end: int, hollow: bool = False
) -> _Parts:
    """`make` takes a height. Further than `end` from the top and the bottom, its rows are alike."""
    middle = height - 2 * end
    if width * middle < _LARGE or middle <= _BAND or width <= 2 * end:
        return [(make(height), 0, 0)]
    low = make(2 * end + _BAND)
    parts = [(_part(low, 0, 0, width, end), 0, 0)]
    across = [(0, end), (width - end, end)] if hollow else [(0, width)]
    for y in range(end, height - end, _BAND):
        down = min(_BAND, height - end - y)
        parts += ((_part(low, x, end, each, down), x, y) for x, each in across)
    return [*parts, (_part(low, 0, end + _BAND, width, end), 0, height - end)]


@cached
def _part(surface: Surface, x: int, y: int, width: int, height: int) -> Surface:
    part = surface.subsurface(x, y, width, height)
    if solid := art.solid_part(surface):
        art.note_solid(part, solid.move(-x, -y).clip(part.get_rect()))
    return part
