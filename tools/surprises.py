"""Measures the maps of Surprise me: whether they are sound, and how long their games are."""

import argparse
import time
from collections import Counter
from statistics import median

from game.rules.powerlines import atlas, map_problems
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.components import FIGURES
from game.rules.powerlines.mapmaker import surprise
from game.scenes.map_editor.trial_games import Outcome, Round, opening

GOOD_ROUNDS = range(8, 15)


def is_sound(sheet: Map) -> bool:
    """Return whether a map has no problem, and serves every number of players."""
    return not map_problems.problems(sheet) and atlas.player_counts(sheet) == list(FIGURES)


def rounds_of_a_game(sheet: Map, players: int, seed: int) -> int | None:
    """Return how long Mediums take in regions that are drawn by lot, unless they are given up."""
    position = opening(sheet, players, seed, regions=None)
    while not (outcome := Outcome.of(position)):
        position = Round(position, seed).answer()
    return outcome.rounds


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many, from 0")
    parser.add_argument("--games", type=int, default=1, help="on each map")
    parser.add_argument("--players", type=int, default=4, choices=FIGURES)
    given = parser.parse_args()
    if min(given.seeds, given.games) < 1:
        parser.error("--seeds and --games must be 1 or more")
    sound, seconds, lengths = 0, [], Counter[int | None]()
    for seed in range(given.seeds):
        start = time.process_time()
        sheet = surprise(seed)
        seconds.append(time.process_time() - start)
        sound += is_sound(sheet)
        deals = range(seed * given.games, (seed + 1) * given.games)
        lengths.update(rounds_of_a_game(sheet, given.players, deal) for deal in deals)
    print(f"Sound for 2 to 6 players: {sound} of {given.seeds} maps")
    print(f"CPU time for one: median {median(seconds):.2f} s, most {max(seconds):.2f} s")
    print(f"Games of 8 to 14 rounds: {sum(lengths[n] for n in GOOD_ROUNDS)} of {lengths.total()}")
    for rounds in sorted(lengths, key=lambda each: each or 0):
        print(f"  {rounds or 'No end'}: {lengths[rounds]}")


if __name__ == "__main__":
    main()
