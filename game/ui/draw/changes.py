"""Works out where two frames differ, and whether the land has only moved between them."""

from collections import Counter
from itertools import compress, count
from operator import ne
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.draw import patches
from game.ui.draw.patches import area
from game.ui.draw.stamps import Pile, Stamp, cover_of, extent_of

_MOST_CHANGES = 700
"""Beyond this, the whole view has moved, and working out the patches would only add to the time."""
_WORTH_SPARING = 1_000_000
"""In pixels. In a smaller change, panels are painted sooner than they are found to be the same."""
_PANEL = 60_000
"""The least that a panel must hide, to be worth the patches into which it cuts the window."""


class Shift(NamedTuple):
    """A part of the window whose pixels are to be moved within it."""

    room: Rect
    across: int
    down: int


def changes(old: Pile, new: Pile, window: Rect) -> tuple[Shift | None, list[Rect]]:
    """Return what to move, if anything, and then the patches to paint."""
    way = _pan(old.stamps, new.stamps, window)
    changed = [window] if way else _differences(old.stamps, new.stamps, window)
    if area(*changed) < _WORTH_SPARING:
        return None, changed
    panels, upon_them = _kept_panels(old, new, window)
    # The room is kept in one piece, or each panel's edge would cut all that stands there.
    room = _between(panels, window)
    inside = [part for patch in changed if (part := patch.clip(room))]
    beyond = patches.outside([room, *panels], changed) + upon_them
    if way and (kept := room.clip(room.move(way))):
        moved = _moved(old.touching(kept.move(-way[0], -way[1])), *way)
        if area(*(within := _differences(moved, new.touching(kept), kept))) < area(kept) / 2:
            return Shift(room, *way), beyond + patches.around(kept, room) + within
    return None, beyond + patches.outside(panels, inside)


def _differences(shown: list[Stamp], stamps: list[Stamp], window: Rect) -> list[Rect]:
    shown, stamps = _middles(shown, stamps)
    changed = set(shown).symmetric_difference(stamps)
    if len(changed) <= _MOST_CHANGES:
        # What both frames hold may be stacked in another order.
        changed.update(*_middles(_without(shown, changed), _without(stamps, changed)))
    if len(changed) > _MOST_CHANGES:
        return [window]
    extents = [seen for stamp in changed if (seen := window.clip(extent_of(stamp)))]
    if area(*extents) > 1.9 * area(window):
        return [extents[0].unionall(extents)]
    return patches.merged(extents)


def _middles(one: list[Stamp], other: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    """Two lists, without what both begin with and what both end with."""
    if one == other:
        return [], []
    for _ in range(2):
        alike = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
        one, other = one[alike:][::-1], other[alike:][::-1]
    return one, other


def _without(stamps: list[Stamp], left_out: set[Stamp]) -> list[Stamp]:
    return [stamp for stamp in stamps if stamp not in left_out]


def _kept_panels(old: Pile, new: Pile, window: Rect) -> tuple[list[Rect], list[Rect]]:
    """The solid parts of the panels that both frames hold, and what has changed on top of them."""
    depths = {stamp: depth for depth, stamp in enumerate(old.stamps)}
    panels: list[Rect] = []
    upon_them: list[Rect] = []
    for depth, stamp in enumerate(new.stamps):
        source = stamp[0]
        is_large = source.width * source.height >= _PANEL and source.get_flags() & pygame.SRCALPHA
        if not (is_large and stamp in depths and (cover := cover_of(stamp))):
            continue
        cover = cover.clip(window)
        if area(*patches.outside(panels, [cover])) < _PANEL / 2:
            continue
        above = old.touching(cover, depths[stamp]), new.touching(cover, depth)
        if area(*(changed := _differences(*above, cover))) < area(cover) / 2:
            patches.add_cover(panels, cover)
            upon_them += changed
    return panels, upon_them


def _pan(shown: list[Stamp], stamps: list[Stamp], window: Rect) -> tuple[int, int] | None:
    """How far the opaque stamps have moved, if enough of them to fill the window went one way."""
    if shown[:1] == stamps[:1]:
        return None
    places = {each: (x, y) for each, x, y, _ in shown if not each.get_flags() & pygame.SRCALPHA}
    ways = Counter[tuple[int, int]]()
    for source, x, y, _ in stamps:
        if place := places.get(source):
            ways[x - place[0], y - place[1]] += source.width * source.height
    del ways[0, 0]
    return next((way for way, pixels in ways.items() if pixels > area(window) / 2), None)


def _between(panels: list[Rect], window: Rect) -> Rect:
    """The room that the panels leave. One that would cost much of it is painted again instead."""
    room = window
    for panel in sorted(panels, key=area, reverse=True):
        if overlap := panel.clip(room):
            sides = (
                Rect(room.topleft, (room.w, overlap.top - room.top)),
                Rect(room.topleft, (overlap.left - room.left, room.h)),
                Rect(room.x, overlap.bottom, room.w, room.bottom - overlap.bottom),
                Rect(overlap.right, room.y, room.right - overlap.right, room.h),
            )
            if area(room) - area(rest := max(sides, key=area)) < 6 * area(overlap):
                room = rest
    return room


def _moved(stamps: list[Stamp], across: int, down: int) -> list[Stamp]:
    return [
        (source, x + across, y + down, clip and (clip[0] + across, clip[1] + down, *clip[2:]))
        for source, x, y, clip in stamps
    ]
