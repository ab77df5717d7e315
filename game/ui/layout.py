"""Rectangles in units. One unit is a pixel in a 1280x650 window, and grows with the window.

Larger text is had by making the unit larger, so a layout has only one thing to adapt to: how
many units there are. There are never fewer than SMALLEST.
"""

from pygame import FRect

Point = tuple[float, float]

TOUCH = 32
"""The least width and height of anything that can be clicked."""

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
    return FRect(on[0] - width / 2, on[1] - height / 2, width, height)


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def cut_top(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The top strip, and the rest."""
    rest = FRect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return FRect(rect.x, rect.y, rect.w, height), rest


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, strip = cut_top(rect, rect.h - height - gap, gap)
    return strip, rest


def cut_left(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return FRect(rect.x, rect.y, width, rect.h), rest


def cut_right(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, strip = cut_left(rect, rect.w - width - gap, gap)
    return strip, rest


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [
        FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)
    ]


def beside(anchor: FRect, width: float, height: float, within: FRect, below: bool) -> FRect:
    """A place for a card near `anchor` that does not cover it: right, left, below or above."""
    card, gap = centred(width, height, anchor.center), 10
    places = [
        card.move_to(left=anchor.right + gap),
        card.move_to(right=anchor.left - gap),
        card.move_to(top=anchor.bottom + 3 * gap),  # Clear of a caption or a price.
        card.move_to(bottom=anchor.top - gap),
    ]
    clamped = [place.clamp(within) for place in (places[2:] + places if below else places)]
    return next((place for place in clamped if not place.colliderect(anchor)), clamped[0])
