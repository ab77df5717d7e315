"""Trains the Expert and measures it. docs/bots.md says how the commands go together."""

import argparse
import json
from pathlib import Path

import msgspec

from game import rules
from game.bots.expert.network import Weights
from tools.expert import balance, calibration, matches
from tools.expert.storing import store


def main() -> None:
    """Run one of the commands."""
    parser = argparse.ArgumentParser(prog="python -m tools.expert", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    train = commands.add_parser("train", help="learn a game by self-play, and store the weights")
    match = commands.add_parser("match", help="play and log games, with the seats rotated")
    calibrate = commands.add_parser("calibrate", help="fit the chances to the logged matches")
    study = commands.add_parser("balance", help="play the value against itself")
    for command in train, match, calibrate, study:
        command.add_argument("game", choices=rules.GAMES)
        command.add_argument("--folder", type=Path, default=Path("build/expert"))
    for command, games in (train, 6000), (match, 200), (calibrate, 40), (study, 1000):
        command.add_argument("--games", type=int, default=games)
    for command in match, study:
        command.add_argument("--options", type=json.loads, default={}, metavar="JSON")
    train.add_argument("--seed", type=int, default=1)
    match.add_argument("seats", nargs="+", choices=matches.ENTRANTS)
    study.add_argument("--players", type=int, default=2)
    asked = parser.parse_args()
    if asked.command == "train":
        # Only this needs numpy.
        from tools.expert import training

        training.train(asked.game, asked.games, asked.seed, asked.folder / f"{asked.game}.pickle")
    elif asked.command == "calibrate":
        _calibrate(asked.game, asked.games, asked.folder)
    else:
        seats = asked.seats if asked.command == "match" else [matches.VALUE] * asked.players
        played = matches.run(asked.game, seats, asked.games, asked.options, asked.folder)
        lines = [matches.summary(played)] if asked.command == "match" else balance.report(played)
        print(f"{asked.game}, {' '.join(seats)}:", *lines, sep="\n  ")


def _calibrate(game: str, games: int, folder: Path) -> None:
    """Half of each pairing's games fit the confidence, and the other half check it."""
    pairings = [matches.run(game, seats, games, {}, folder) for seats in calibration.PAIRINGS]
    fitting, checking = (
        calibration.forecasts([each for played in pairings for each in played[half]])
        for half in (slice(games // 2), slice(games // 2, None))
    )
    confidence = calibration.fit(fitting)
    weights = Weights.of(f"game.bots.{game}")
    store(game, msgspec.structs.replace(weights, confidence=confidence))
    print(f"{game}: confidence {confidence}. {calibration.report(checking, confidence)}")


if __name__ == "__main__":
    main()
