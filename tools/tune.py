"""Fits a game's weights by self-play: `python -m tools.tune boroughs --players 2,4`.

It uses the cross-entropy method. Each generation draws variations of the weights, plays each
against the weights in use on the same deals, and moves towards the quarter that did best. Deals
come from seeds of their own, so a tournament never meets one that was trained on.
"""

import argparse
import dataclasses
import math
import random
import re
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean, pstdev

from game import bots, rules
from game.bots import search
from game.bots.registry import STRATEGIES

_FIRST_SPREAD = 0.3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=rules.GAMES)
    parser.add_argument("--players", default="2,4", help="the player counts to train at")
    parser.add_argument("--generations", type=int, default=6)
    parser.add_argument("--variations", type=int, default=16)
    parser.add_argument("--games", type=int, default=12, help="for each variation")
    parser.add_argument("--write", action="store_true", help="store the result if it wins")
    asked = parser.parse_args()
    counts = [int(count) for count in asked.players.split(",")]
    weights = fit(asked.game, counts, asked.generations, asked.variations, asked.games)
    lead = mean_lead(asked.game, weights, counts, 8 * asked.games, "check")
    print(f"On fresh deals the result leads the weights in use by {lead:+.2f} points a game.")
    if asked.write and lead > 0:
        write_weights(asked.game, weights)


def fit(
    game: str, counts: list[int], generations: int, variations: int, games: int
) -> dict[str, float]:
    in_use = STRATEGIES[type(rules.start(game, counts[0]))].weights
    # The first weight stays, to hold the scale. The rest vary by a factor, which keeps their signs.
    free = list(in_use)[1:]
    centre, spread = dict.fromkeys(free, 0.0), dict.fromkeys(free, _FIRST_SPREAD)
    rng = random.Random(0)

    def weights_of(logs: Mapping[str, float]) -> dict[str, float]:
        return {name: round(w * math.exp(logs.get(name, 0)), 3) for name, w in in_use.items()}

    for generation in range(generations):
        drawn = [{n: rng.gauss(centre[n], spread[n]) for n in free} for _ in range(variations)]
        drawn.sort(key=lambda logs: -mean_lead(game, weights_of(logs), counts, games, generation))
        elite = drawn[: max(2, variations // 4)]
        for name in free:
            centre[name] = fmean(logs[name] for logs in elite)
            spread[name] = 0.7 * spread[name] + 0.3 * pstdev(logs[name] for logs in elite)
        print(f"generation {generation + 1}: {weights_of(centre)}", flush=True)
    return weights_of(centre)


def mean_lead(
    game: str, weights: Mapping[str, float], counts: list[int], games: int, series: object
) -> float:
    """By how much seats with these weights beat the others. Each deal is played both ways."""
    leads = []
    for number in range(games):
        deal, side = divmod(number, 2)
        rng = random.Random(f"tuning/{series}/{deal}")
        position = rules.start(game, counts[deal % len(counts)], seed=rng.getrandbits(64))
        in_use = STRATEGIES[type(position)]
        challenger = dataclasses.replace(in_use, weights=weights)
        while (seat := position.to_move) is not None:
            strategy = challenger if seat % 2 == side else in_use
            for move in search.rank(strategy, position.guess(seat, rng))[0].turn:
                position.apply(move)
        scores = position.scores()
        leads.append(fmean(scores[side::2]) - fmean(scores[1 - side :: 2]))
    return fmean(leads)


def write_weights(game: str, weights: Mapping[str, float]) -> None:
    """Change the figures and keep the comments."""
    path = Path(bots.__file__).parent / game / "weights.toml"
    content = path.read_text("utf-8")
    for name, weight in weights.items():
        content = re.sub(rf"(?m)^({re.escape(name)} = )\S+", rf"\g<1>{weight}", content)
    path.write_text(content, "utf-8")


if __name__ == "__main__":
    main()
