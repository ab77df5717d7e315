"""Brings a surface up to date with a frame, repainting only what differs from the last one."""

from itertools import compress, count
from operator import ne

import pygame
from pygame import Rect, Surface

from game.ui.draw import art

Box = tuple[int, int, int, int]

Stamp = tuple[Surface, int, int, Box | None]
"""A surface, its top left corner and its clip, in pixels. A plain tuple, since frames hash many."""

_MOST_PATCHES = 160
_MOST_SHARE = 0.7
"""Of the rectangle around them all. Patches may overlap, so beyond this they save nothing."""
_MOST_CHANGES = 700
"""Beyond this, the whole view has moved, and working out the patches would only add to the time."""
_WORTH_CUTTING = 20_000
"""In pixels. Fewer are painted sooner than it is worked out how to leave them out."""
_WORTH_SPARING = 1_000_000
"""Likewise, for the panels that stay as they are while the land moves beneath them."""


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
        patches = _differences(shown, stamps, surface.get_rect())
        if sum(map(_area, patches)) > _WORTH_SPARING:
            patches = _outside(_untouched(shown, stamps), patches)
        extents = [Rect((x, y), source.size) for source, x, y, _ in stamps]
        for patch in patches:
            paint(surface, [stamps[index] for index in patch.collidelistall(extents)], patch)
        return True


def paint(surface: Surface, stamps: list[Stamp], patch: Rect) -> None:
    """Paint stamps in order, within a patch of a surface."""
    for source, x, y, part in reversed(_in_sight(stamps, patch)):
        translucent = source.get_flags() & pygame.SRCALPHA
        blend = pygame.BLEND_PREMULTIPLIED if translucent else 0
        surface.blit(source, part, part.move(-x, -y), blend)


def _differences(shown: list[Stamp], stamps: list[Stamp], window: Rect) -> list[Rect]:
    shown, stamps = _middles(shown, stamps)
    changed = set(shown).symmetric_difference(stamps)
    if len(changed) <= _MOST_CHANGES:
        # What both frames hold may be stacked in another order.
        changed.update(*_middles(_without(shown, changed), _without(stamps, changed)))
    if len(changed) > _MOST_CHANGES:
        return [window]
    extents = [seen for stamp in changed if (seen := window.clip(_extent(stamp)))]
    if sum(map(_area, extents)) > 1.9 * _area(window):
        return [extents[0].unionall(extents)]
    return _merged(extents)


def _middles(one: list[Stamp], other: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    """Two lists, without what both begin with and what both end with."""
    if one == other:
        return [], []
    for _ in range(2):
        alike = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
        one, other = one[alike:][::-1], other[alike:][::-1]
    return one, other


def _in_sight(stamps: list[Stamp], patch: Rect) -> list[tuple[Surface, int, int, Rect]]:
    """The parts of the stamps that no large, solid one hides, from the top down."""
    seen: list[tuple[Surface, int, int, Rect]] = []
    covers: list[Rect] = []
    for source, x, y, clip in reversed(stamps):
        extent = patch.clip((x, y), source.size)
        if clip:
            extent = extent.clip(clip)
        if extent.w * extent.h < _WORTH_CUTTING and extent != patch:
            seen.append((source, x, y, extent))
            continue
        if over := extent.collideobjectsall(covers):
            seen += [(source, x, y, part) for part in _outside(over, [extent])]
        else:
            seen.append((source, x, y, extent))
        if solid := art.solid_part(source):
            if (cover := solid.move(x, y).clip(extent)) == patch:
                break
            _add_cover(covers, cover)
    return seen


def _untouched(shown: list[Stamp], stamps: list[Stamp]) -> list[Rect]:
    """Where nothing can have changed: the solid parts of what lies on top of both frames."""
    covers: list[Rect] = []
    for before, stamp in zip(reversed(shown), reversed(stamps), strict=False):
        if before != stamp:
            break
        source, x, y, _ = stamp
        if source.width * source.height >= _WORTH_CUTTING and (solid := art.solid_part(source)):
            _add_cover(covers, solid.move(x, y).clip(_extent(stamp)))
    return covers


def _add_cover(covers: list[Rect], cover: Rect) -> None:
    """Each one costs time, so a panel's bands and the lip under it become one."""
    if _area(cover) < _WORTH_CUTTING:
        return
    for other in covers[-2:]:
        if (other.x, other.w) == (cover.x, cover.w) and other.inflate(0, 2).colliderect(cover):
            other.union_ip(cover)
            return
    covers.append(cover)


def _outside(holes: list[Rect], rects: list[Rect]) -> list[Rect]:
    """What is left of some rectangles. The list is changed."""
    for hole in holes:
        for index in reversed(hole.collidelistall(rects)):
            rects += _around(hole, rects.pop(index))
    return rects


def _around(hole: Rect, rect: Rect) -> list[Rect]:
    """Long rows are the quickest to paint."""
    hole = hole.clip(rect)
    sides = (
        Rect(rect.x, rect.y, rect.w, hole.top - rect.top),
        Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.h),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
    )
    return [side for side in sides if side]


def _without(stamps: list[Stamp], left_out: set[Stamp]) -> list[Stamp]:
    return [stamp for stamp in stamps if stamp not in left_out]


def _extent(stamp: Stamp) -> Rect:
    source, x, y, clip = stamp
    extent = Rect((x, y), source.size)
    return extent.clip(clip) if clip else extent


def _merged(rects: list[Rect]) -> list[Rect]:
    """Cover the rectangles with a few. Two that touch become one, unless that adds much to them."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := _partner(rect, patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    whole = [first.unionall(patches) for first in patches[:1]]
    worth_it = sum(map(_area, patches)) < _MOST_SHARE * sum(map(_area, whole))
    return patches if worth_it and len(patches) <= _MOST_PATCHES else whole


def _partner(rect: Rect, patches: list[Rect]) -> int:
    for index in rect.collidelistall(patches):
        other = patches[index]
        if _area(rect.union(other)) <= _area(rect) + _area(other) + _WORTH_CUTTING:
            return index
    return -1


def _area(rect: Rect) -> int:
    return rect.w * rect.h
