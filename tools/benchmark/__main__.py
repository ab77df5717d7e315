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
from tools.benchmark import frames
from tools.robot import staged_match

FRAME_BUDGET_MS = 8
IDLE_BUDGET_PERCENT = 1
START_BUDGET_S = 1


def main() -> int:
    parser = argparse.ArgumentParser(description="Exits 1 if a figure is over its budget.")
    parser.add_argument("games", nargs="*", default=list(BOXES), metavar="GAME")
    parser.add_argument("--size", default="1920x1080", help="WIDTHxHEIGHT")
    asked = parser.parse_args()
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


def _run(*arguments: str) -> float:
    command = [sys.executable, "-m", "tools.benchmark.process", *arguments]
    return float(subprocess.check_output(command).split()[-1])


def _report(what: str, figure: float, budget: float, unit: str) -> bool:
    verdict = "" if figure <= budget else "  OVER BUDGET"
    print(f"{what}: {figure:.2f} {unit} (budget {budget}){verdict}", flush=True)
    return figure <= budget


if __name__ == "__main__":
    sys.exit(main())
