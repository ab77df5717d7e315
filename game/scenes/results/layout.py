"""Where the parts of the podium go, from the window's size and the players' places."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.results import towns
from game.ui.draw import rects, tween

_WIDEST_CARD, _WIDEST_MARGIN = 390, 52
_FOR_BUNTING = 12
_FOOTING = 12
"""From the top of a card up to the lowest town."""


class Frame(NamedTuple):
    roomy: bool
    bar: FRect
    headline: FRect
    remark: FRect
    stage: FRect
    """For the towns and their cards."""
    buttons: FRect


class Stand(NamedTuple):
    """One player's place."""

    card: FRect
    town: FRect

    def towards(self, other: "Stand", share: float) -> "Stand":
        """Return the place that lies some share of the way to another."""
        card, town = (
            FRect([tween.between(start, end, share) for start, end in zip(a, b, strict=True)])
            for a, b in zip(self, other, strict=True)
        )
        return Stand(card, town)


def arrange_frame(bounds: FRect) -> Frame:
    """Return the parts of the window."""
    roomy = bounds.h >= 600 and bounds.w >= 1100
    tall = roomy and bounds.h >= 760
    room = rects.inset(bounds, 16, 12) if roomy else rects.inset(bounds, 6)
    bar = room.move_to(height=40 if roomy else 36)
    headline, room = rects.cut_top(room, 84 if tall else 56 if roomy else 38)
    remark, room = rects.cut_top(room, 28 if roomy else 20, gap=4)
    buttons, room = rects.cut_bottom(room, 52 if tall else 46 if roomy else 38, 16 if roomy else 9)
    return Frame(roomy, bar, rects.inset(headline, 200 if roomy else 96, 0), remark, room, buttons)


def button_cells(row: FRect, needs: Sequence[float], gap: float) -> list[FRect]:
    """Return places for labels of these widths, each with the same margin, in the row's middle."""
    taken = sum(needs) + gap * (len(needs) - 1)
    margin = min(_WIDEST_MARGIN, (row.w - taken) / len(needs))
    rest, cells = rects.centred(taken + margin * len(needs), row.h, row.center), []
    for need in needs:
        cell, rest = rects.cut_left(rest, need + margin, gap)
        cells.append(cell)
    return cells


def card_widths(stage: FRect, places: Sequence[int]) -> list[float]:
    """Return how wide each seat's card is. A winner's is wider, if there is room."""
    each = stage.w / len(places)
    weights = [1 if place or each < 200 else 1.24 for place in places]
    unit = min(_WIDEST_CARD, (stage.w - _gap(stage, places) * (len(places) - 1)) / sum(weights))
    return [unit * weight for weight in weights]


def in_a_row(stage: FRect, places: Sequence[int], card_height: float, aspect: float) -> list[Stand]:
    """Return each seat's place during the count: all alike, and in the order of their seats."""
    width = min(card_widths(stage, places))
    cards = _cards(stage, [width] * len(places), card_height)
    size = towns.fitted(stage.w / len(places), (stage.h - card_height - _FOOTING) * 0.84, aspect)
    return [_stand(stage, card, size, 0) for card in cards]


def by_place(stage: FRect, places: Sequence[int], card_height: float, aspect: float) -> list[Stand]:
    """Return each seat's place on the podium: the best in the middle, and the highest."""
    ranked = sorted(range(len(places)), key=places.__getitem__)
    order = [*reversed(ranked[1::2]), *ranked[::2]] if len(places) > 2 else ranked
    widths = card_widths(stage, places)
    cards = _cards(stage, [widths[seat] for seat in order], card_height)
    room, pitch = stage.h - card_height - _FOOTING - _FOR_BUNTING, stage.w / len(places)
    # Slabs have pointed ends, so those on different steps can be wider than their cards.
    reach = 1.05 if places.count(0) > 1 else 1.5 if len(places) > 4 else 1.3
    first = towns.fitted(pitch * reach, room * 0.9, aspect)
    width = min(pitch * (1.16 if len(places) > 4 else 0.94), first[0] * 0.8)
    other = towns.fitted(width, room, aspect)
    top_step, last = min((room - first[1]) * 0.62, first[1] * 0.8), max(*places, 1)
    stands = {
        seat: _stand(stage, card, other if place else first, top_step * (1 - place / last))
        for seat, card in zip(order, cards, strict=True)
        for place in [places[seat]]
    }
    return [stands[seat] for seat in range(len(places))]


def _gap(stage: FRect, places: Sequence[int]) -> float:
    return min(40, max(5, stage.w / len(places) / 8 - 16))


def _cards(stage: FRect, widths: Sequence[float], height: float) -> list[FRect]:
    gap = min(150, (stage.w - sum(widths)) / max(1, len(widths) - 1))
    if len(widths) > 1 and gap > 40:
        gap = max(40, gap * 0.7)
    x, cards = stage.centerx - (sum(widths) + gap * (len(widths) - 1)) / 2, []
    for width in widths:
        cards.append(FRect(x, stage.bottom - height, width, height))
        x += width + gap
    return cards


def _stand(stage: FRect, card: FRect, size: tuple[float, float], step: float) -> Stand:
    town = FRect((0, 0), size).move_to(midbottom=(card.centerx, card.top - _FOOTING - step))
    return Stand(card, town.move_to(x=town.clamp(stage.inflate(12, 0)).x))
