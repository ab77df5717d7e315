"""The time that the largest maps take: to check, and for the computer to think on."""

import itertools
import random
import time
from contextlib import suppress

from game import rules
from game.bots import search
from game.rules.powerlines import atlas, map_file
from game.rules.ruleset import PlainData

_REGION_SIZES = ([1], [1, 1, 1, 7], [4, 5], [5, 5, 5, 6], [4, 4, 4, 7], [1, 2, 9], [3, 4, 5, 8])
"""Each only just holds a game, or only just fails to, which makes the search for regions long."""


def slowest_check() -> float:
    """Seconds, over maps of up to 300 cities and 2,300 links."""
    rng, slowest = random.Random(1), 0.0
    for choice, links, _ in itertools.product(_REGION_SIZES, (30, 300, 2000), range(3)):
        sizes: list[int] = []
        while sum(sizes) <= 290:
            sizes.append(rng.choice(choice))
        tables, began = _woven(sizes, links, rng), time.process_time()
        with suppress(atlas.MapError):
            atlas.player_counts(map_file.load(tables))
        slowest = max(slowest, time.process_time() - began)
    return slowest


def slowest_turn(level: str) -> float:
    """Seconds, in the first two rounds, when most cities are still open."""
    rng, slowest = random.Random(1), 0.0
    position = rules.start("powerlines", 5, seed=1, options={"map": _woven([60] * 5, 300, rng)})
    while position.round < 3:
        began = time.process_time()
        turn = search.plan(position, level, rng)
        slowest = max(slowest, time.process_time() - began)
        for move in turn:
            position.play(move)
    return slowest


def _woven(sizes: list[int], links: int, rng: random.Random) -> PlainData:
    """Each region is a chain, and so many more links join cities at random."""
    regions = [number for number, size in enumerate(sizes) for _ in range(size)]
    cities = range(len(regions))
    pairs = {(a, b) for a, b in itertools.pairwise(cities) if regions[a] == regions[b]}
    pairs |= {(min(ends), max(ends)) for ends in (rng.sample(cities, 2) for _ in range(links))}
    return {
        "name": "Woven",
        "cities": {f"c{n}": {"region": regions[n], "x": n % 17, "y": n // 17} for n in cities},
        "links": [[f"c{a}", f"c{b}", rng.randint(3, 18)] for a, b in sorted(pairs)],
    }
