"""A picture is a list of stamps, from the bottom up. This paints one, without what is hidden."""

import pygame
from pygame import Rect, Surface

from game.ui.draw import art, patches

Box = tuple[int, int, int, int]

Stamp = tuple[Surface, int, int, Box | None]
"""A surface, its top left corner and its clip, in pixels. A plain tuple, since frames hash many."""


class Pile:
    """Stamps with their extents, for asking many times what lies where."""

    def __init__(self, stamps: list[Stamp]) -> None:
        self.stamps = stamps
        self._extents = [Rect((x, y), source.size) for source, x, y, _ in stamps]

    def touching(self, rect: Rect, first: int = 0) -> list[Stamp]:
        """Return those that reach into a rectangle, from some depth up."""
        stamps = self.stamps
        return [stamps[n] for n in rect.collidelistall(self._extents) if n >= first]


def paint(surface: Surface, stamps: list[Stamp], patch: Rect) -> None:
    """Paint stamps in order, within a patch of a surface."""
    for source, x, y, part in reversed(_in_sight(stamps, patch)):
        translucent = source.get_flags() & pygame.SRCALPHA
        blend = pygame.BLEND_PREMULTIPLIED if translucent else 0
        surface.blit(source, part, part.move(-x, -y), blend)


def extent_of(stamp: Stamp) -> Rect:
    """Return the rectangle that a stamp may change."""
    source, x, y, clip = stamp
    extent = Rect((x, y), source.size)
    return extent.clip(clip) if clip else extent


def cover_of(stamp: Stamp) -> Rect | None:
    """Return a rectangle that a stamp hides, if one is known."""
    source, x, y, _ = stamp
    solid = art.solid_part(source)
    return solid and solid.move(x, y).clip(extent_of(stamp))


def _in_sight(stamps: list[Stamp], patch: Rect) -> list[tuple[Surface, int, int, Rect]]:
    """The parts of the stamps that no large, solid one hides, from the top down."""
    seen: list[tuple[Surface, int, int, Rect]] = []
    covers: list[Rect] = []
    for source, x, y, clip in reversed(stamps):
        extent = patch.clip((x, y), source.size)
        if clip:
            extent = extent.clip(clip)
        if extent.w * extent.h < patches.WORTH_CUTTING and extent != patch:
            seen.append((source, x, y, extent))
            continue
        if over := extent.collideobjectsall(covers):
            seen += [(source, x, y, part) for part in patches.outside(over, [extent])]
        else:
            seen.append((source, x, y, extent))
        if solid := art.solid_part(source):
            if (cover := solid.move(x, y).clip(extent)) == patch:
                break
            patches.add_cover(covers, cover)
    return seen
