"""What tiles do when one is placed or invested in."""

from functools import cache

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Effect, Tile
from game.rules.boroughs.hexes import Cell, neighbours
from game.rules.boroughs.ledger import Ledger


def place(ledger: Ledger, seat: int, tile: Tile, cell: Cell) -> None:
    """Lay a tile. It acts first; then its neighbours, its borough and the other boroughs react."""
    boroughs = ledger.boroughs
    home = boroughs[seat]
    adjacent = neighbours(cell)
    own_cells = [other for other, watcher in home.tiles.items() if _reactions(watcher, tile)]
    # The sort is stable, so within each group the older tile still goes first.
    own_cells.sort(key=lambda other: other not in adjacent)
    home.tiles[cell] = tile
    home.serials[cell] = sum(len(borough.tiles) for borough in boroughs)
    _catch_up(ledger, seat, cell, triggers=("once", "count"))

    for other in own_cells:
        for effect in _reactions(home.tiles[other], tile):
            if effect.scope == "shore":
                matches = _shores_at(home, cell, effect)
            elif effect.scope == "adj":
                matches = int(other in adjacent)
            else:
                matches = int(effect.scope != "others")
            ledger.fire(seat, other, effect, matches, doubled=other in home.marked)

    for step in range(1, len(boroughs)):
        rival = (seat + step) % len(boroughs)
        for other, watcher in boroughs[rival].tiles.items():
            for effect in watcher.far_effects:
                if effect.matches(tile):
                    ledger.fire(rival, other, effect, 1, doubled=other in boroughs[rival].marked)


def invest(ledger: Ledger, seat: int, cell: Cell) -> None:
    """Mark a tile: it acts once more for all that is there now, and double from here on."""
    ledger.boroughs[seat].marked |= {cell}
    _catch_up(ledger, seat, cell, triggers=("once", "count", "later"))


def _catch_up(ledger: Ledger, seat: int, cell: Cell, triggers: tuple[str, ...]) -> None:
    for effect in ledger.boroughs[seat].tiles[cell].effects:
        if effect.trigger in triggers:
            matches = _present_matches(ledger.boroughs, seat, cell, effect)
            ledger.fire(seat, cell, effect, matches, doubled=False)


def _present_matches(boroughs: list[Borough], seat: int, cell: Cell, effect: Effect) -> int:
    home = boroughs[seat]
    if effect.trigger == "once":
        return 1
    if effect.trigger == "later":
        return sum(map(effect.matches, _placed_since(boroughs, seat, cell)))
    if effect.scope == "adj":
        return sum(map(effect.matches, home.around(cell)))
    if effect.scope == "shore":
        return sum(_shores_at(home, at, effect) for at, tile in home.tiles.items() if tile.is_lake)
    watched = [
        borough
        for borough in boroughs
        if effect.scope == "all" or (borough is home) == (effect.scope == "own")
    ]
    return sum(effect.matches(tile) for borough in watched for tile in borough.tiles.values())


def _placed_since(boroughs: list[Borough], seat: int, cell: Cell) -> list[Tile]:
    """The tiles, in any borough, that are younger than this one."""
    serial = boroughs[seat].serials[cell]
    return [
        borough.tiles[other]
        for borough in boroughs
        for other, placed in borough.serials.items()
        if placed > serial
    ]


def _shores_at(borough: Borough, cell: Cell, effect: Effect) -> int:
    """The touching pairs of a lake and a matching tile that this cell is part of."""
    if borough.tiles[cell].is_lake:
        return sum(map(effect.matches, borough.around(cell)))
    return sum(tile.is_lake for tile in borough.around(cell))


@cache
def _reactions(watcher: Tile, newcomer: Tile) -> tuple[Effect, ...]:
    """The effects of `watcher` that `newcomer` sets off if it lies within their scope."""
    return tuple(
        effect
        for effect in watcher.effects
        if effect.matches(newcomer) or (effect.scope == "shore" and newcomer.is_lake)
    )
