"""Compares the rules' speed with that of another commit: `python -m tools.speed cd945e8`.

Both play random moves through the public API, in turns within one run, and the best of each counts.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from game import rules

ROOT = Path(__file__).resolve().parents[1]

_RANDOM_PLAY = """
import random, sys, time
from game import rules
game, players, rng = sys.argv[1], int(sys.argv[2]), random.Random(1)
position, began = rules.start(game, players, seed=0), time.process_time()
for number in range(int(sys.argv[3])):
    if position.to_move is None:
        position = rules.start(game, players, seed=number)
    position.play(rng.choice(position.legal_moves()))
print(int(sys.argv[3]) / (time.process_time() - began))
"""


def main() -> None:
    """Print each game's moves a second, then and now."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("games", nargs="*", default=rules.GAMES, metavar="GAME")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--moves", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as other:
        archive = subprocess.check_output(["git", "archive", asked.commit, "game"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", other], input=archive, check=True)
        for game in asked.games:
            command = [
                sys.executable,
                "-c",
                _RANDOM_PLAY,
                game,
                str(asked.players),
                str(asked.moves),
            ]
            runs = [
                [float(subprocess.check_output(command, cwd=tree)) for tree in (other, ROOT)]
                for _ in range(asked.repeats)
            ]
            then, now = map(max, zip(*runs, strict=True))
            print(f"{game}: {then:.0f} then, {now:.0f} now: {now / then:.2f} times as fast")


if __name__ == "__main__":
    main()
