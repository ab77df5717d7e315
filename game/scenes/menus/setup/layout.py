"""Where the parts of the set-up screen lie."""

from typing import NamedTuple

from pygame import FRect

from game.ui.draw import rects

_ROOMY = 1200, 630
_LARGEST = 1600, 860
_CARD = 222
_FEWEST_PLACES = 4


class Layout(NamedTuple):
    compact: bool
    """There is room for the game and the players on offer only as a strip each."""
    header: FRect
    box: FRect
    view: FRect
    """The wall above the cards, before which people sit. Its foot is the table's far edge."""
    cards: FRect
    family: FRect
    computers: FRect
    shuffle: FRect
    start: FRect
    tea: FRect | None = None

    def places(self, seated: int, most: int) -> list[FRect]:
        """Return a card's place for each chair. One chair is free, unless the table is full."""
        count = min(most, max(_FEWEST_PLACES, seated + 1))
        return rects.columns(self.cards, count, 4 if self.compact else 10)


def layout_for(bounds: FRect) -> Layout:
    """Return the layout for a window."""
    if bounds.w < _ROOMY[0] or bounds.h < _ROOMY[1]:
        return _compact(bounds)
    size = min(_LARGEST[0], bounds.w - 40), min(_LARGEST[1], bounds.h - 24)
    page = rects.centred(*size, bounds.center)
    foot, upper = rects.cut_bottom(page, min(224, page.h * 0.285), gap=14)
    side, table = rects.cut_left(upper, page.w * 0.228, gap=26)
    header, box = rects.cut_top(side, 42, gap=14)
    cards, view = rects.cut_bottom(table, _CARD, gap=20)
    family, foot = rects.cut_left(foot, side.w, gap=26)
    corner, computers = rects.cut_right(foot, 200, gap=16)
    start, corner = rects.cut_bottom(corner, corner.h * 0.35, gap=10)
    shuffle, tea = rects.cut_bottom(corner, 44, gap=2)
    return Layout(False, header, box, view, cards, family, computers, shuffle, start, tea)


def _compact(bounds: FRect) -> Layout:
    top, rest = rects.cut_top(rects.inset(bounds, 6, 5), 42, gap=3)
    header, box = rects.cut_left(top, 42, gap=6)
    foot, rest = rects.cut_bottom(rest, 58, gap=7)
    cards, view = rects.cut_bottom(rest, _CARD - 24 * (bounds.h < 480), gap=9)
    start, foot = rects.cut_right(foot, 116, gap=5)
    shuffle, foot = rects.cut_right(foot, 42, gap=5)
    computers, family = rects.cut_right(foot, 256, gap=5)
    return Layout(True, header, box, view, cards, family, computers, shuffle, start)
