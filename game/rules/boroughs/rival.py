"""The scripted opponent of the solo game."""

from game.rules.boroughs import effects
from game.rules.boroughs.components import Tile
from game.rules.boroughs.events import Discarded, Phase, Placed, Upkeep
from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.ledger import Ledger
from game.rules.boroughs.market import Market, slot_price

SEAT = 1
FEE = 3
SLOTS = (6, 5, 4, 3)
"""Where each round's tiles are dealt, in order."""


def wanted_slot(slots: dict[int, Tile]) -> int:
    """The dearest tile, and the leftmost of equals."""
    return max(slots, key=lambda slot: (slot_price(slot, slots[slot]).total, -slot))


def take_turn(ledger: Ledger, market: Market) -> None:
    """Build, collect and grow; then clear away the tiles that nobody took."""
    ledger.phase = Phase.BUILD
    borough = ledger.boroughs[SEAT]
    slot = wanted_slot(market.slots)
    tile = market.slots.pop(slot)
    cell = max(borough.open_cells(), key=lambda cell: _appeal(ledger, tile, cell))
    ledger.report(Placed, seat=SEAT, tile=tile, cell=cell, slot=slot, taken=tile)
    ledger.change(SEAT, "cash", -min(FEE, borough.tracks["cash"]), Upkeep.RIVAL_FEE)
    effects.place(ledger, SEAT, tile, cell)
    ledger.upkeep(SEAT)
    ledger.phase = Phase.MARKET
    for slot in sorted(market.slots):
        ledger.report(Discarded, seat=None, tile=market.discard(slot), slot=slot)


def _appeal(ledger: Ledger, tile: Tile, cell: Cell) -> tuple[int, ...]:
    trial = Ledger([each.copy() for each in ledger.boroughs], None, ledger.line_cost, ledger.phase)
    effects.place(trial, SEAT, tile, cell)
    tracks = trial.boroughs[SEAT].tracks
    q, r = cell
    return tracks["inc"] + tracks["rep"], tracks["rep"], -r, -q
