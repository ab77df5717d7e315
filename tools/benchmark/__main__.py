import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.table.store import Store
from tools.benchmark import frames, thinking
from tools.robot import staged_match

FRAME_BUDGET_MS = 8
IDLE_BUDGET_PERCENT = 1
START_BUDGET_S = 1
THINKING_BUDGETS_S = {"medium": 0.1, "hard": 0.5}
SLOWEST_THINKING_S = 2


def main() -> int:
    parser = argparse.ArgumentParser(description="Exits 1 if a figure is over its budget.")
    parser.add_argument("games", nargs="*", default=list(BOXES), metavar="GAME")
    parser.add_argument("--size", default="1920x1080", help="WIDTHxHEIGHT")
    parser.add_argument(
        "--bots", action="store_true", help="time the rules and the computer instead"
    )
    asked = parser.parse_args()
    if asked.bots:
        verdicts = [_report_thinking(game) for game in asked.games]
        return 0 if all(verdicts) else 1
    width, height = map(int, asked.size.split("x"))
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    within = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["CITYBOX_HOME"] = home
        store = Store(Path(home, "saves"))
        for game in asked.games:
            dragging, after_drop = frames.measure(game, Path(home), (width, height))
            p95 = statistics.quantiles(dragging, n=20)[-1]
            within.append(_report(f"{game}: 95% of drag frames", p95, FRAME_BUDGET_MS, "ms"))
            print(f"  median {statistics.median(dragging):.1f} ms, slowest {max(dragging):.1f} ms;")
            print(f"  slowest frame after the drop, autosave included, {max(after_drop):.1f} ms")
            match = staged_match(game, rule_set(game).players[-1], moves=20)
            store.attend(match)
            idle = _run("idle", str(store.path_of(match.save)))
            within.append(_report(f"{game}: idle", idle, IDLE_BUDGET_PERCENT, "% of a core"))
        starts = [-time.time() + _run("start") for _ in range(5)]
        within.append(_report("home screen", statistics.median(starts), START_BUDGET_S, "s"))
    return 0 if all(within) else 1


def _report_thinking(game: str) -> bool:
    moves, copy = thinking.rules_speed(game)
    print(f"{game}: {moves:.0f} random moves a second; a copy takes {copy:.1f} microseconds")
    within = []
    for level, budget in THINKING_BUDGETS_S.items():
        times = thinking.thinking(game, level)
        within.append(_report(f"  {level}, mean turn", times.mean_s, budget, "s"))
        within.append(_report(f"  {level}, slowest turn", times.slowest_s, SLOWEST_THINKING_S, "s"))
    return all(within)


def _run(*arguments: str) -> float:
    command = [sys.executable, "-m", "tools.benchmark.process", *arguments]
    return float(subprocess.check_output(command).split()[-1])


def _report(what: str, figure: float, budget: float, unit: str) -> bool:
    verdict = "" if figure <= budget else "  OVER BUDGET"
    print(f"{what}: {figure:.3g} {unit} (budget {budget}){verdict}", flush=True)
    return figure <= budget


if __name__ == "__main__":
    sys.exit(main())
