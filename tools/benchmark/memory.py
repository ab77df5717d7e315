"""The memory that the window's process needs, over one game after another. It runs on Linux."""

import time
from pathlib import Path

from game.rules.registry import rule_set
from game.scenes.results.scene import Results
from game.table import save as saves
from game.table.bot_worker import BotWorker
from game.table.storage import files
from tools.robot import Robot, staged_match

_GAMES = 10
_SAVES = 5000


def print_peaks(game: str) -> None:
    """Computers play in every seat. After each game, prints the peak so far in megabytes."""
    # They think in the worker, as in the program, so that their caches fill there.
    robot = Robot(files.user_folder(), (1920, 1080), BotWorker())
    players = rule_set(game).players[-1]
    for seed in range(_GAMES):
        robot.open(staged_match(game, players, seed, computers=players))
        while not isinstance(robot.stage.top, Results):
            if not robot.send(dt=1):
                time.sleep(0.002)
        robot.wait(6, dt=0.5)
        _print_peak()
    robot.close()


def print_peak_of_listing() -> None:
    """With thousands of finished games, opens the home screen, My games and Records."""
    folder = files.user_folder() / "many"
    (folder / "saves").mkdir(parents=True)
    save = staged_match("powerlines", 6, moves=100_000).save
    for _ in range(_SAVES):
        save.id, save.created = saves.new_id(), saves.now()
        (folder / "saves" / f"{save.id}{saves.SUFFIX}").write_bytes(saves.encode(save))
    robot = Robot(folder, (1920, 1080))
    for show in (robot.shell.my_games, robot.shell.records):
        show()
        robot.rest()
    _print_peak()
    robot.close()


def _print_peak() -> None:
    # getrusage would count the peak of the process that started this one.
    kibibytes = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(int(kibibytes) * 1024 / 1e6)
