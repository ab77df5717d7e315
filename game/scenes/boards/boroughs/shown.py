"""The table as it is on show: the true position, less what has not landed."""

from collections.abc import Sequence

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Tile
from game.rules.boroughs.events import Dealt, Discarded, Invested, Placed, Slid
from game.rules.events import Change, Event


def market_before(slots: dict[int, Tile], upcoming: list[Event]) -> dict[int, Tile]:
    """The market as it was before some events that have already happened to it."""
    slots = dict(slots)
    for event in reversed(upcoming):
        match event:
            case Dealt(slot=slot):
                del slots[slot]
            case Slid(moves=moves):
                slots.update({old: slots.pop(new) for old, new in moves})
            case Placed(slot=int(slot), taken=tile) | Discarded(slot=slot, tile=tile):
                slots[slot] = tile
    return slots


def borough_before(position: BoroughsPosition, seat: int, unlanded: Sequence[Event]) -> Borough:
    """Return a borough less the pieces and the numbers that are still in flight."""
    borough = position.boroughs[seat].copy()
    for event in unlanded:
        if isinstance(event, Placed) and event.seat == seat:
            del borough.tiles[event.cell]
        elif isinstance(event, Invested) and event.seat == seat:
            borough.marked -= {event.cell}
        elif isinstance(event, Change) and event.seat == seat:
            borough.tracks[event.track] -= event.amount
    return borough
