"""Brings a surface up to date with a frame, repainting only what differs from the last one."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]

Stamp = tuple[Surface, int, int, Box | None]
"""A surface, its top left corner and its clip, in pixels. A plain tuple, since frames hash many."""

_MOST_PATCHES = 160
_MOST_CHANGES = 700
"""Beyond this, the whole view has moved, and working out the patches would only add to the time."""


class Screen:
    def __init__(self) -> None:
        self._shown: list[Stamp] = []

    def forget(self) -> None:
        """The surface no longer holds what was painted on it."""
        self._shown = []

    def show(self, surface: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether anything was painted."""
        shown, self._shown = self._shown, stamps
        if stamps == shown:
            return False
        changed = set(shown).symmetric_difference(stamps)
        if len(changed) <= _MOST_CHANGES and _without(shown, changed) == _without(stamps, changed):
            patches = _merged(map(_extent, changed))
        else:
            patches = [surface.get_rect()]  # Or the same things are stacked in another order.
        extents = [_extent(stamp) for stamp in stamps]
        for patch in patches:
            paint(surface, [stamps[index] for index in patch.collidelistall(extents)], patch)
        return True


def paint(surface: Surface, stamps: list[Stamp], patch: Rect) -> None:
    """Paint stamps in order, within a patch of a surface."""
    hiding = (n for n in reversed(range(len(stamps))) if _hides(stamps[n], patch))
    stamps = stamps[next(hiding, 0) :]
    for source, x, y, clip in stamps:
        surface.set_clip(patch.clip(clip) if clip else patch)
        translucent = source.get_flags() & pygame.SRCALPHA
        surface.blit(source, (x, y), None, pygame.BLEND_PREMULTIPLIED if translucent else 0)
    surface.set_clip(None)


def _hides(stamp: Stamp, patch: Rect) -> bool:
    return not stamp[0].get_flags() & pygame.SRCALPHA and _extent(stamp).contains(patch)


def _without(stamps: list[Stamp], left_out: set[Stamp]) -> list[Stamp]:
    return [stamp for stamp in stamps if stamp not in left_out]


def _extent(stamp: Stamp) -> Rect:
    source, x, y, clip = stamp
    extent = Rect((x, y), source.size)
    return extent.clip(clip) if clip else extent


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Cover the rectangles with a few that do not overlap, so that no pixel is painted twice."""
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
