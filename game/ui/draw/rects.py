"""Rectangles in units. One unit is a pixel in a 1280x650 window, and grows with the window.

Larger text is had by making the unit larger, so a layout has only one thing to adapt to: how
many units there are. There are never fewer than SMALLEST.
"""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

Point = tuple[float, float]

TOUCH = 32
"""The least width and height of anything that can be clicked."""

NEAR = 40
"""The furthest that a tooltip stands from what it explains."""

SMALLEST = (853, 433)
"""A 1280x650 window with text at 150%."""

_LAPTOP = (1280, 650)
_ROOMY = (1440, 810)


def scale_for(width: int, height: int, density: float = 1, text_scale: float = 1) -> float:
    """Pixels per unit for a window of this size in pixels, with `density` pixels to a point."""

    def fitting(size: tuple[int, int]) -> float:
        return min(width / size[0], height / size[1])

    natural = max(fitting(_ROOMY), min(density, fitting(_LAPTOP)))
    return min(natural * text_scale, fitting(SMALLEST))


def centred(width: float, height: float, on: Point) -> FRect:
    """Return a rectangle of some size around a point."""
    return FRect(on[0] - width / 2, on[1] - height / 2, width, height)


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    """Return a rectangle with a margin taken off every side."""
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def cut_top(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The top strip, and the rest."""
    rest = FRect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return FRect(rect.x, rect.y, rect.w, height), rest


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """Return the bottom strip, and the rest."""
    rest, strip = cut_top(rect, rect.h - height - gap, gap)
    return strip, rest


def cut_left(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    """Return the left strip, and the rest."""
    rest = FRect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return FRect(rect.x, rect.y, width, rect.h), rest


def cut_right(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    """Return the right strip, and the rest."""
    rest, strip = cut_left(rect, rect.w - width - gap, gap)
    return strip, rest


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    """Return equal parts, from left to right."""
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def shares(rect: FRect, widths: Sequence[float], gap: float = 0) -> list[FRect]:
    """Return columns that share spare width equally, and a lack of it in proportion."""
    room = rect.w - gap * (len(widths) - 1)
    spare, cells = room - sum(widths), []
    for width in widths:
        share = 1 / len(widths) if spare >= 0 else width / sum(widths)
        cell, rect = cut_left(rect, width + spare * share, gap)
        cells.append(cell)
    return cells


def rows(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    """Return equal parts, from top to bottom."""
    height = (rect.h - gap * (count - 1)) / count
    return [
        FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)
    ]


def spread(places: list[float], pitch: float, last: float) -> list[float]:
    """Rising places along a line, moved as little as keeps them apart and none beyond `last`.

    >>> spread([10, 12, 95, 100], 10, 100)
    [10, 20, 90, 100]
    """
    apart = accumulate(places, lambda before, place: max(place, before + pitch))
    return [min(x, last - pitch * (len(places) - count)) for count, x in enumerate(apart, 1)]


def beside(card: FRect, anchor: FRect, within: FRect, below: bool, spared: list[FRect]) -> FRect:
    """A place for a card to the right of `anchor`, to its left, below or above it.

    It takes the first that leaves the anchor clear, and covers the least of what is to be spared.
    """
    card, gap = card.move_to(center=anchor.center), 10
    sides = [card.move_to(left=anchor.right + gap), card.move_to(right=anchor.left - gap)]
    ends = [
        card.move_to(top=anchor.bottom + 3 * gap),  # Clear of a caption or a price.
        card.move_to(bottom=anchor.top - gap),
    ]
    places = []
    for place in ends + sides if below else sides + ends:
        places.append(place := place.clamp(within))
        in_the_way = (spared[index] for index in place.collidelistall(spared))
        raised = (place.move_to(bottom=each.top - 4).clamp(within) for each in in_the_way)
        places += (each for each in raised if each.colliderect(inset(anchor, -NEAR)))

    def harm(place: FRect) -> tuple[bool, float]:
        covered = sum(part.w * part.h for part in map(place.clip, spared))
        return place.colliderect(anchor), covered

    return min(places, key=harm)
