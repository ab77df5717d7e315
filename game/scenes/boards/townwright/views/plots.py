"""Where a city's buildings stand. None is ever hidden, and each is as large as it can be."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.townwright.cards import RESOURCES, Card
from game.ui.draw import rects

KINDS = (*RESOURCES, "landmark", "civic")

_GAP = 3
_SMALLEST_IN_COLUMNS = 24


class Plan(NamedTuple):
    heads: dict[str, FRect]
    """Where each kind's count stands."""

    columns: dict[str, FRect]
    plots: dict[Card, FRect]
    packed: bool
    """The columns would be too cramped, so they end at their heads and the plots run in rows."""


def kind_of(card: Card) -> str:
    return card.produces or card.kind


def lay_out(grid: FRect, city: Sequence[Card]) -> Plan:
    columns = dict(zip(KINDS, rects.columns(grid, len(KINDS), _GAP), strict=True))
    head = 30 if grid.h > 150 else 22
    heads = {kind: column.move_to(height=head) for kind, column in columns.items()}
    room = rects.cut_top(grid, head)[1]
    built = {kind: [card for card in city if kind_of(card) == kind] for kind in KINDS}
    width, tallest = columns["civic"].w, max(1, *map(len, built.values()))
    pitch = min(width, room.h / tallest)
    if pitch < min(width, _SMALLEST_IN_COLUMNS):
        in_order = [card for cards in built.values() for card in cards]
        return Plan(heads, heads, _in_rows(rects.cut_top(room, _GAP)[1], in_order), packed=True)
    size = round(width - 4), round(pitch - _GAP)
    plots = {
        card: FRect((columns[kind].x + 2, room.y + index * pitch), size)
        for kind, cards in built.items()
        for index, card in enumerate(cards)
    }
    return Plan(heads, columns, plots, packed=False)


def _in_rows(room: FRect, cards: Sequence[Card]) -> dict[Card, FRect]:
    def pitches(across: int) -> tuple[float, float]:
        width = (room.w + _GAP) / across
        return width, min(width, (room.h + _GAP) / math.ceil(len(cards) / across))

    across = max(range(len(KINDS), 2 * len(KINDS)), key=lambda across: pitches(across)[1])
    width, height = pitches(across)
    size = round(width - _GAP), round(height - _GAP)
    return {
        card: FRect((room.x + index % across * width, room.y + index // across * height), size)
        for index, card in enumerate(cards)
    }
