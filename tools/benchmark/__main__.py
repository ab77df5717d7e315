import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.table.storage import files
from game.table.storage.store import Store
from tools.benchmark import frames, thinking
from tools.robot import staged_match

FRAME_BUDGETS_MS = {(1920, 1080): 8, (3840, 2160): 16}
DROP_BUDGET_MS = 50
JUMP_BUDGET_MS = 200
IDLE_BUDGET_PERCENT = 1
MEMORY_BUDGET_MB = 250
GROWTH_BUDGET_MB = 10
START_BUDGET_S = 1
THINKING_BUDGETS_S = {"medium": 0.1, "hard": 0.5}
SLOWEST_THINKING_S = 2


def main() -> int:
    parts = {
        "frames": _report_frames,
        "jumps": _report_jumps,
        "idle": _report_idling,
        "memory": _report_memory,
        "bots": _report_thinking,
    }
    parser = argparse.ArgumentParser(description="Exits 1 if a figure is over its budget.")
    parser.add_argument("games", nargs="*", default=list(BOXES), metavar="GAME")
    for name in (*parts, "start"):
        parser.add_argument(f"--{name}", action="append_const", const=name, dest="only")
    asked = parser.parse_args()
    wanted = asked.only or [*parts, "start"]
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CITYBOX_HOME"] = home
        within = [parts[name](game) for game in asked.games for name in parts if name in wanted]
        if "start" in wanted:
            starts = [-time.time() + _run("start")[-1] for _ in range(5)]
            within.append(_report("home screen", statistics.median(starts), START_BUDGET_S, "s"))
    return 0 if all(within) else 1


def _report_frames(game: str) -> bool:
    within = []
    for size, budget in FRAME_BUDGETS_MS.items():
        dragging, after_drop = frames.measure(game, files.user_folder(), size)
        what, p95 = f"{game} at {size[1]}p", statistics.quantiles(dragging, n=20)[-1]
        within.append(_report(f"{what}: 95% of drag frames", p95, budget, "ms"))
        drop = "slowest frame after the drop, autosave included"
        within.append(_report(f"{what}: {drop}", max(after_drop), DROP_BUDGET_MS, "ms"))
    return all(within)


def _report_jumps(game: str) -> bool:
    """At the end of a game with the most players."""
    match = staged_match(game, rule_set(game).players[-1], moves=100_000)
    match.undo()
    match.save.undid_reveal = True  # So that Undo does not ask first.
    store = Store(files.user_folder() / "saves")
    store.write(match.save)
    names = "opening its file, to the first picture", "Continue, to the whole picture", "undo"
    # A new process spends a varying time on getting fresh memory.
    openings = (_run("resume", str(store.path_of(match.save)))[0] for _ in range(5))
    times = zip(names, [statistics.median(openings), *_run("resume")], strict=True)
    within = [_report(f"{game}: {name}", ms, JUMP_BUDGET_MS, "ms") for name, ms in times]
    return all(within)


def _report_idling(game: str) -> bool:
    store = Store(files.user_folder() / "saves")
    match = staged_match(game, rule_set(game).players[-1], moves=20)
    store.attend(match)
    idle = _run("idle", str(store.path_of(match.save)))[-1]
    return _report(f"{game}: idle", idle, IDLE_BUDGET_PERCENT, "% of a core")


def _report_memory(game: str) -> bool:
    peaks = _run("memory", game)
    within = _report(f"{game}: peak memory in ten games", peaks[-1], MEMORY_BUDGET_MB, "MB")
    growth = peaks[-1] - peaks[4]
    return _report(f"{game}: its growth in the last five", growth, GROWTH_BUDGET_MB, "MB") & within


def _report_thinking(game: str) -> bool:
    moves, copy = thinking.rules_speed(game)
    print(f"{game}: {moves:.0f} random moves a second; a copy takes {copy:.1f} microseconds")
    within = []
    for level, budget in THINKING_BUDGETS_S.items():
        times = thinking.thinking(game, level)
        within.append(_report(f"  {level}, mean turn", times.mean_s, budget, "s"))
        within.append(_report(f"  {level}, slowest turn", times.slowest_s, SLOWEST_THINKING_S, "s"))
    return all(within)


def _run(*arguments: str) -> list[float]:
    command = [sys.executable, "-m", "tools.benchmark.process", *arguments]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [float(line) for line in lines if line[:1].isdigit()]


def _report(what: str, figure: float, budget: float, unit: str) -> bool:
    verdict = "" if figure <= budget else "  OVER BUDGET"
    print(f"{what}: {figure:.3g} {unit} (budget {budget}){verdict}", flush=True)
    return figure <= budget


if __name__ == "__main__":
    sys.exit(main())
