"""Writes a screenshot of any screen: `python -m tools.screenshot board --move 40 --players 4`."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from game import rules
from game.cli import parse_option
from game.words.languages import LANGUAGES
from tools.robot import NAMES, Robot, staged_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME, ON_ONE_BOARD, WITH_A_PIECE

_PARTICULAR = {name: way for ways in ON_ONE_BOARD.values() for name, way in ways.items()}
_WAYS = DURING_A_GAME | WITH_A_PIECE | AFTER_A_GAME | _PARTICULAR
_PATIENCE = 12
_LONG_NAMES = [f"{name} Wolfeschlegelsteinhausen" for name in NAMES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", nargs="+", choices=[*_WAYS, "learn"])
    parser.add_argument("--game", choices=rules.GAMES, default=rules.GAMES[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--move", type=int, default=12, help="moves made, or the step of a lesson")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--computers", type=int, default=0, help="how many seats are computers")
    parser.add_argument("--option", type=parse_option, action="append", default=[])
    parser.add_argument("--size", default="1280x650", help="WIDTHxHEIGHT")
    parser.add_argument("--text-scale", type=float, default=1.0)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--long-names", action="store_true")
    parser.add_argument("--folder", type=Path, default=Path("screenshots"))
    asked = parser.parse_args()
    for screen in (_PARTICULAR.keys() & asked.screens) - ON_ONE_BOARD.get(asked.game, {}).keys():
        parser.error(f"{asked.game} has no {screen}. Choose its game with --game.")
    width, height = map(int, asked.size.split("x"))
    for screen in asked.screens:
        with tempfile.TemporaryDirectory() as home:
            robot = Robot(Path(home), (width, height))
            robot.services.settings.values.text_scale = asked.text_scale
            robot.use_language(asked.language)
            _reach(robot, screen, asked)
            name = f"{screen}-{asked.game}-{asked.players}p-{asked.move}-{asked.size}"
            path = asked.folder / f"{name}-{asked.language}.png"
            robot.screenshot(path)
            robot.close()
            print(path)


def _reach(robot: Robot, screen: str, asked: argparse.Namespace) -> None:
    if screen == "learn":
        robot.shell.learn(asked.game, step=asked.move)
        robot.rest()
        return
    moves = 10_000 if screen in AFTER_A_GAME else asked.move
    names = _LONG_NAMES if asked.long_names else NAMES
    options = dict(asked.option)
    stage = partial(
        staged_match,
        asked.game,
        asked.players,
        asked.seed,
        computers=asked.computers,
        options=options,
        names=names,
    )
    # Not every move starts with a piece to pick up, so a drag or a tip may need a later one.
    for later in range(_PATIENCE):
        robot.open(stage(moves=moves + later))
        robot.rest()
        if screen not in WITH_A_PIECE or any(each.piece for each in robot.app.canvas.controls):
            break
    _WAYS[screen](robot)
    if screen == "setup":
        robot.click(("players", asked.players))
    robot.rest()


if __name__ == "__main__":
    main()
