"""Trains the Expert and measures it."""

import argparse
from pathlib import Path

from game import rules
from tools.expert import training


def main() -> None:
    """Run one of the commands."""
    parser = argparse.ArgumentParser(prog="python -m tools.expert", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    train = commands.add_parser("train", help="learn a game by self-play, and store the weights")
    train.add_argument("game", choices=rules.GAMES)
    train.add_argument("--games", type=int, default=8000)
    train.add_argument("--seed", type=int, default=1)
    train.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    asked = parser.parse_args()
    training.train(asked.game, asked.games, asked.seed, asked.checkpoints / f"{asked.game}.pickle")


if __name__ == "__main__":
    main()
