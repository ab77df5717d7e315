"""Which moves are allowed, and the reason for each refusal."""

from functools import lru_cache

from game.rules.boroughs import hexes
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import BASICS, SURCHARGES
from game.rules.boroughs.events import Phase, Price
from game.rules.boroughs.market import slot_price
from game.rules.boroughs.moves import PICK, Basic, Buy, Discard, Invest, Keep, Lake, placements
from game.rules.boroughs.state import BoroughsState
from game.rules.position import IllegalMove, Move
from game.words.message import Message

# Moves are frozen, so each is made once and then shared.
_discard = lru_cache(maxsize=len(SURCHARGES))(Discard)
_invest = lru_cache(maxsize=1024)(Invest)


def legal_moves(position: BoroughsState, borough: Borough) -> list[Move]:
    """Return every move that the seat to move may make, in a stable order."""
    if position.phase is Phase.GOALS:
        return [Keep(goal) for goal in borough.offer]
    cash = borough.tracks["cash"]
    market = position.market.slots
    slots = [slot for slot in sorted(market) if SURCHARGES[slot] <= cash]
    if position.phase is not Phase.BUILD:
        return [_discard(slot) for slot in slots]
    spaces = list(map(placements, borough.open_cells()))
    moves: list[Move] = []
    for slot in slots:
        if slot_price(slot, market[slot]).total <= cash:
            moves += map(PICK[Buy, slot], spaces)
    for tile in BASICS:
        if position.supply[tile] and tile.cost <= cash:
            moves += map(PICK[Basic, tile], spaces)
    for slot in slots:
        moves += map(PICK[Lake, slot], spaces)
    if borough.markers_left:
        moves += [
            _invest(cell)
            for cell, tile in borough.tiles.items()
            if cell not in borough.marked and tile.cost <= cash
        ]
    return moves


def price(position: BoroughsState, borough: Borough, move: Move) -> Price:
    """Return what a move costs."""
    if isinstance(move, (Lake, Discard)):
        return slot_price(move.slot)
    if isinstance(move, Buy):
        return slot_price(move.slot, position.market.slots[move.slot])
    if isinstance(move, Basic):
        return Price(move.tile.cost, 0)
    if isinstance(move, Invest):
        return Price(borough.tiles[move.cell].cost, 0)
    return Price(0, 0)


def check(position: BoroughsState, borough: Borough, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the seat to move may make a move."""
    _check_phase(position.phase, move)
    if isinstance(move, Keep) and move.goal not in borough.offer:
        raise IllegalMove(Message("That is not one of the two goals that you were dealt."))
    if isinstance(move, (Buy, Lake, Discard)) and move.slot not in position.market.slots:
        raise IllegalMove(Message("There is no tile in market slot {slot}.", slot=move.slot))
    if isinstance(move, Basic):
        if move.tile not in BASICS:
            raise IllegalMove(Message("{tile} is not one of the basic tiles.", tile=move.tile.name))
        if move.tile.id not in position.variant.tiles:
            raise IllegalMove(Message("The house rule allows no {tile}.", tile=move.tile.name))
        if not position.supply[move.tile]:
            raise IllegalMove(Message("The {tile} tiles are sold out.", tile=move.tile.name))
    if isinstance(move, (Buy, Basic, Lake)):
        _check_space(borough, move.cell)
    if isinstance(move, Invest):
        _check_investment(borough, move.cell)
    due, cash = price(position, borough, move).total, borough.tracks["cash"]
    if due > cash:
        raise IllegalMove(Message("That costs ${due} and you have ${cash}.", due=due, cash=cash))


def _check_phase(phase: Phase, move: Move) -> None:
    if phase is Phase.GOALS:
        if not isinstance(move, Keep):
            raise IllegalMove(Message("First choose which goal to keep."))
    elif isinstance(move, Keep):
        raise IllegalMove(Message("There is no goal to choose now."))
    elif phase is Phase.BUILD:
        if isinstance(move, Discard):
            raise IllegalMove(Message("First build a tile, make a lake or invest."))
    elif not isinstance(move, Discard):
        raise IllegalMove(Message("First remove a tile from the market."))


def _check_space(borough: Borough, cell: hexes.Cell) -> None:
    if not hexes.exists(cell):
        raise IllegalMove(Message("A borough cannot grow past its top edge."))
    if cell in borough.tiles:
        raise IllegalMove(Message("There is already a tile there."))
    if borough.tiles.keys().isdisjoint(hexes.neighbours(cell)):
        raise IllegalMove(Message("A new tile must touch one of your tiles."))


def _check_investment(borough: Borough, cell: hexes.Cell) -> None:
    if not borough.markers_left:
        raise IllegalMove(
            Message(
                "You have used all {markers} of your investment markers.", markers=borough.markers
            )
        )
    if cell not in borough.tiles:
        raise IllegalMove(Message("An investment marker goes on one of your own tiles."))
    if cell in borough.marked:
        raise IllegalMove(Message("You have already invested in that tile."))
