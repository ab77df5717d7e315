"""Fits a game's weights by self-play: `python -m tools.tune powerlines --players 2,2,4`.

It uses simultaneous perturbation (SPSA). Each step nudges every weight up or down at random, plays
the nudged weights against their mirror image on one deal from both sides, and moves a little
towards the winner. Deals come from seeds of their own, so a tournament never meets one of them.
"""

import argparse
import math
import random
import re
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from game import bots, rules
from game.bots import search
from game.bots.registry import STRATEGIES
from game.bots.strategy import Strategy, Weights

_NUDGE = 0.25
"""As a logarithm: weights vary by a factor, which keeps their signs."""

_REPORT_EVERY = 250


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=rules.GAMES)
    parser.add_argument("--players", default="2,4", help="the player counts to train at")
    parser.add_argument("--deals", type=int, default=2000, help="each is played twice")
    parser.add_argument("--rate", type=float, default=0.012, help="the size of the first steps")
    parser.add_argument("--series", default="1", help="another name gives other deals")
    parser.add_argument("--write", action="store_true", help="store the result if it wins")
    asked = parser.parse_args()
    counts = [int(count) for count in asked.players.split(",")]
    in_use = STRATEGIES[type(rules.start(asked.game, counts[0]))]
    weights = fit(asked.game, in_use, counts, asked.deals, asked.rate, asked.series)
    pair = in_use.with_weights(weights), in_use
    checks = range(max(2, asked.deals // 10))
    wins = [duel(asked.game, pair, counts[n % len(counts)], f"check/{n}")[0] for n in checks]
    share, doubt = (1 + fmean(wins)) / 2, stdev(wins) / math.sqrt(len(wins))
    print(f"On fresh deals the result wins {share:.1%} ± {doubt:.1%} against the weights in use.")
    if asked.write and share > 0.5:
        write_weights(asked.game, weights)


def fit(
    game: str, in_use: Strategy[Any], counts: list[int], deals: int, rate: float, series: str
) -> Weights:
    # The first weight stays, to hold the scale.
    logs = dict.fromkeys(list(in_use.weights)[1:], 0.0)
    rng, leads = random.Random(series), 0.0

    def nudged(signs: Mapping[str, int], by: float) -> Weights:
        return {
            name: weight * math.exp(logs.get(name, 0) + by * signs.get(name, 0))
            for name, weight in in_use.weights.items()
        }

    for deal in range(deals):
        signs = {name: rng.choice((-1, 1)) for name in logs}
        up, down = (in_use.with_weights(nudged(signs, by)) for by in (_NUDGE, -_NUDGE))
        wins, lead = duel(game, (up, down), counts[deal % len(counts)], f"{series}/{deal}")
        # The lead says more than the win alone. It is measured against the usual lead.
        leads += abs(lead)
        result = wins + max(-2, min(2, lead * (deal + 1) / (leads or 1))) / 2
        for name, sign in signs.items():
            logs[name] += rate * (1 - deal / deals) * result * sign
        if (deal + 1) % _REPORT_EVERY == 0:
            print(f"deal {deal + 1}: {_rounded(nudged({}, 0))}", flush=True)
    return _rounded(nudged({}, 0))


def duel(
    game: str, pair: tuple[Strategy[Any], Strategy[Any]], players: int, deal: str
) -> tuple[float, float]:
    """The first's lead in wins and in score, over one deal that is played from both sides."""
    wins, leads = [], []
    for side in (0, 1):
        rng = random.Random(f"tuning/{deal}")
        position = rules.start(game, players, seed=rng.getrandbits(64))
        while (seat := position.to_move) is not None:
            for move in search.rank(pair[seat % 2 != side], position.guess(seat, rng))[0].turn:
                position.apply(move)
        scores = position.scores()
        wins.append(fmean(1 if seat % 2 == side else -1 for seat in position.winners()))
        leads.append(fmean(scores[side::2]) - fmean(scores[1 - side :: 2]))
    return fmean(wins), fmean(leads)


def _rounded(weights: Weights) -> Weights:
    return {name: float(f"{weight:.3g}") for name, weight in weights.items()}


def write_weights(game: str, weights: Weights) -> None:
    """Change the figures and keep the comments."""
    path = Path(bots.__file__).parent / game / "weights.toml"
    content = path.read_text("utf-8")
    for name, weight in weights.items():
        content = re.sub(rf"(?m)^({re.escape(name)} = )\S+", rf"\g<1>{weight}", content)
    path.write_text(content, "utf-8")


if __name__ == "__main__":
    main()
