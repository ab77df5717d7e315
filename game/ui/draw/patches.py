"""Areas of the window, as lists of rectangles in pixels."""

from pygame import Rect

WORTH_CUTTING = 20_000
"""Fewer pixels are painted sooner than it is worked out how to leave them out."""
_MOST_PATCHES = 160
_MOST_SHARE = 0.7
"""Of the rectangle around them all. Patches may overlap, so beyond this they save nothing."""


def area(*rects: Rect) -> int:
    """Return how many pixels some rectangles hold, counting twice what two of them share."""
    return sum([rect.w * rect.h for rect in rects])


def outside(holes: list[Rect], rects: list[Rect]) -> list[Rect]:
    """Return what is left of some rectangles. The list is changed."""
    for hole in holes:
        for index in reversed(hole.collidelistall(rects)):
            rects += around(hole, rects.pop(index))
    return rects


def around(hole: Rect, rect: Rect) -> list[Rect]:
    """Return what a hole leaves of a rectangle. Long rows are the quickest to paint."""
    x, y, width, height = rect
    left, top, across, down = hole.clip(rect)
    sides = (
        Rect(x, y, width, top - y),
        Rect(x, top + down, width, y + height - top - down),
        Rect(x, top, left - x, down),
        Rect(left + across, top, x + width - left - across, down),
    )
    return [side for side in sides if side]


def add_cover(covers: list[Rect], cover: Rect) -> None:
    """Add a solid rectangle. Each costs time, so a panel's bands and its lip become one."""
    if cover.w * cover.h < WORTH_CUTTING:
        return
    for other in covers[-2:]:
        if (other.x, other.w) == (cover.x, cover.w) and other.inflate(0, 2).colliderect(cover):
            other.union_ip(cover)
            return
    covers.append(cover)


def merged(rects: list[Rect]) -> list[Rect]:
    """Cover the rectangles with a few. Two that touch become one, unless that adds much to them."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := _partner(rect, patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    whole = [first.unionall(patches) for first in patches[:1]]
    worth_it = area(*patches) < _MOST_SHARE * area(*whole)
    return patches if worth_it and len(patches) <= _MOST_PATCHES else whole


def in_bands(patches: list[Rect], most: int) -> list[Rect]:
    """Return the same area, with each patch of more than so many pixels cut into rows."""
    return [
        patch.clip(patch.x, top, patch.w, rows)
        for patch in patches
        for rows in [max(1, most // patch.w)]
        for top in range(patch.top, patch.bottom, rows)
    ]


def _partner(rect: Rect, patches: list[Rect]) -> int:
    for index in rect.collidelistall(patches):
        other = patches[index]
        both = rect.union(other)
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + WORTH_CUTTING:
            return index
    return -1
