from collections import Counter

from game.rules.boroughs.components import GOALS, LAST_ROUND, TILES
from game.rules.boroughs.market import back_of
from tests.rules.probe import Probe


def pieces(position):
    market = position.market
    built = [tile for each in position.boroughs for tile in each.tiles.values() if not tile.is_lake]
    tiles = Counter(tile.id for tile in [*built, *market.slots.values(), *market.discarded])
    tiles.update([*market.pile, *market.boxed])
    tiles.update({tile.id: count for tile, count in position.supply.items()})
    tiles[LAST_ROUND] += position.final_round is not None
    goals = [*position.goals, *(goal for each in position.boroughs for goal in each.offer)]
    tiles["different goals"] = len(set(goals))
    return tiles


def knowledge(position, seat):
    market = position.market
    over = position.to_move is None
    return (
        [
            (b.tracks, b.tiles, b.marked, b.secret if over else bool(b.secret))
            for b in position.boroughs
        ],
        position.boroughs[seat],
        position.open_goals,
        (market.slots, market.discarded, [back_of(tile) for tile in market.pile], position.supply),
        (position.goals, position.phase, position.to_move, position.round, position.final_round),
    )


def wild_move(position, rng):
    slot, cell = rng.randint(0, 8), f"{rng.randint(-4, 4)},{rng.randint(-3, 5)}"
    tile = rng.choice(["suburbs", "community-park", "heavy-factory", rng.choice(list(TILES))])
    return rng.choice(
        [
            f"keep {rng.choice(list(GOALS))}",
            f"buy {slot} {cell}",
            f"lake {slot} {cell}",
            f"basic {tile} {cell}",
            f"invest {cell}",
            f"discard {slot}",
        ]
    )


PROBE = Probe(pieces, knowledge, wild_move)
