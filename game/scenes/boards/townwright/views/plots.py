"""Where a city's buildings stand. None is ever hidden, and each is as large as it can be."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.townwright.cards import RESOURCES, Card
from game.rules.townwright.town import Town
from game.scenes.boards.townwright.layout import HEADING
from game.ui.draw import rects
from game.ui.draw.rects import Point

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
    """Return the column in which a building stands."""
    return card.produces or card.kind


def sections(panel: FRect, town: Town) -> tuple[FRect, FRect, FRect | None]:
    """Return a city's heading, its columns, and the shelf for tokens if there are any."""
    inner = rects.inset(panel, 9, 7)
    heading, grid = rects.cut_top(inner, HEADING)
    if not town.tokens:
        return heading, rects.cut_bottom(grid, 2)[1], None
    shelf, grid = rects.cut_bottom(grid, min(46, max(32, inner.h * 0.14)), gap=3)
    return heading, grid, shelf


def plan_of(panel: FRect, town: Town) -> Plan:
    """Return where a town's buildings stand in the city's panel."""
    return _lay_out(sections(panel, town)[1], town.city)


def place_of(panel: FRect, card: Card, town: Town) -> Point:
    """Return where a building stands, or will once it lands."""
    built = town if card in town.city else town.with_building(card)
    return plan_of(panel, built).plots[card].center


def _lay_out(grid: FRect, city: Sequence[Card]) -> Plan:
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
