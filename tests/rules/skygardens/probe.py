from collections import Counter
from dataclasses import replace

from game.rules.skygardens.components import PUBLICS, TOWERS
from game.rules.skygardens.grid import NAMES
from tests.rules.probe import Probe


def pieces(position):
    tiles = Counter({tower.id: left for tower, left in position.stacks.items()})
    tiles.update(position.deck)
    tiles.update(lot.public.id for lot in position.pool if lot)
    for city in position.cities:
        tiles.update(tile.id for tile in [*city.towers.values(), *city.publics.values()])
    return tiles


def knowledge(position, seat):
    return replace(position, deck=tuple(sorted(position.deck)))


def wild_move(position, rng):
    space, tile = rng.choice([*NAMES, "e1", "a5"]), rng.choice([*TOWERS, *PUBLICS])
    return rng.choice(
        [
            f"build {tile} {space}",
            f"public {tile} {space}",
            f"upgrade {space}",
            f"use {space}",
            f"repay {rng.randint(-1, 9)}",
            rng.choice(["row", "column", "done"]),
        ]
    )


PROBE = Probe(pieces, knowledge, wild_move)
