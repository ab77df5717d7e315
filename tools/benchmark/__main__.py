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
from game.table.storage.settings import SettingsFile
from game.table.storage.store import Store
from tools.benchmark import editor, frames, maps, thinking
from tools.robot import staged_match

FRAME_BUDGETS_MS = {(1920, 1080): 8, (3840, 2160): 16}
SLOWEST_FRAME_MS = 50
BOARD_BUDGET_MS = 500
JUMP_BUDGET_MS = 200
LIFE_BUDGET_PERCENT = 15
ASLEEP_BUDGET_PERCENT = 1
WATCHING_BUDGET_PERCENT = 40
MAP_CHECK_BUDGET_S = 1
MEMORY_BUDGET_MB = 300
GROWTH_BUDGET_MB = 10
START_BUDGET_S = 1
THINKING_BUDGETS_S = {"medium": 0.1, "hard": 0.5, "expert": 1}
SLOWEST_THINKING_S = {"medium": 2, "hard": 2, "expert": 3}


def main() -> int:
    parts = {
        "frames": _report_frames,
        "jumps": _report_jumps,
        "idle": _report_idling,
        "memory": _report_memory,
        "bots": _report_thinking,
        "window": _report_watching,
    }
    parser = argparse.ArgumentParser(description="Exits 1 if a figure is over its budget.")
    parser.add_argument("games", nargs="*", default=list(BOXES), metavar="GAME")
    wholes = {
        "start": _report_start,
        "saves": _report_many_saves,
        "maps": _report_large_maps,
        "editor": _report_editor,
    }
    for name in (*parts, *wholes):
        parser.add_argument(f"--{name}", action="append_const", const=name, dest="only")
    asked = parser.parse_args()
    wanted = asked.only or [*parts, *wholes]
    if os.getenv("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")  # Or the robot would choose the dummy.
    else:
        # Presenting a frame can cost more than drawing it, and the dummy driver presents none.
        print("DISPLAY is not set, so presenting frames to a real window is not measured.")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["CITYBOX_HOME"] = home
        within = [parts[name](game) for game in asked.games for name in parts if name in wanted]
        within += [report() for name, report in wholes.items() if name in wanted]
    return 0 if all(within) else 1


def _report_start() -> bool:
    starts = [-time.time() + _run("start")[-1] for _ in range(5)]
    return _report("home screen", statistics.median(starts), START_BUDGET_S, "s")


def _report_many_saves() -> bool:
    return _report("5,000 saves listed: peak memory", _run("saves")[-1], MEMORY_BUDGET_MB, "MB")


def _report_large_maps() -> bool:
    checked = _report("slowest check of a large map", maps.slowest_check(), MAP_CHECK_BUDGET_S, "s")
    within = [checked]
    for level in ("hard", "expert"):
        what = f"{level}, slowest turn on 300 cities"
        within.append(_report(what, maps.slowest_turn(level), SLOWEST_THINKING_S[level], "s"))
    return all(within)


def _report_watching(game: str) -> bool:
    _open_next_at_1080p()
    busy = _run("watch", "play", game, "--seats", "medium,medium", "--seed", "1")[-1]
    what = f"{game}: watching two computers at 1080p"
    return _report(what, busy, WATCHING_BUDGET_PERCENT, "% of a core")


def _open_next_at_1080p() -> None:
    settings = SettingsFile(files.user_folder() / "settings.json")
    settings.values.window = 0, 0, 1920, 1080
    settings.write()


def _report_frames(game: str) -> bool:
    within = []
    for size, budget in FRAME_BUDGETS_MS.items():
        times = frames.measure(game, files.user_folder(), size)
        what, p95 = f"{game} at {size[1]}p", statistics.quantiles(times.dragging, n=20)[-1]
        within.append(_report(f"{what}: 95% of drag frames", p95, budget, "ms"))
        for when, each in (
            ("while scenery fills in", times.filling_in),
            ("of the drag", times.dragging),
            ("after the drop, autosave included", times.after_drop),
            ("of a zoom", times.zooming),
        ):
            if each:
                slowest = f"{what}: slowest frame {when}"
                within.append(_report(slowest, max(each), SLOWEST_FRAME_MS, "ms"))
    return all(within)


def _report_editor() -> bool:
    within = []
    for size, budget in FRAME_BUDGETS_MS.items():
        for drag in editor.measure(files.user_folder(), size):
            what = f"editor at {size[1]}p, {drag.what}"
            p95, slowest = (
                statistics.quantiles(drag.dragging, n=20)[-1],
                max(drag.dragging + drag.after_drop),
            )
            within.append(_report(f"{what}: 95% of frames", p95, budget, "ms"))
            within.append(_report(f"{what}: slowest frame", slowest, SLOWEST_FRAME_MS, "ms"))
    return all(within)


def _report_jumps(game: str) -> bool:
    """At the end of a game with the most players."""
    match = staged_match(game, rule_set(game).players[-1], moves=100_000)
    match.undo()
    match.save.undid_reveal = True  # So that Undo does not ask first.
    store = Store(files.user_folder() / "saves")
    store.write(match.save)
    names = "opening its file, to the first picture", "Continue, to the first picture", "undo"
    # A new process spends a varying time on getting fresh memory.
    openings = (_run("resume", str(store.path_of(match.save)))[0] for _ in range(5))
    budgets = BOARD_BUDGET_MS, BOARD_BUDGET_MS, JUMP_BUDGET_MS
    times = zip(names, [statistics.median(openings), *_run("resume")], budgets, strict=True)
    within = [_report(f"{game}: {name}", ms, budget, "ms") for name, ms, budget in times]
    return all(within)


def _report_idling(game: str) -> bool:
    """On the last turn of a game with the most players. It waits for over a minute."""
    store = Store(files.user_folder() / "saves")
    match = staged_match(game, rule_set(game).players[-1], moves=100_000)
    match.undo()
    store.write(match.save)
    _open_next_at_1080p()
    living, asleep = _run("idle", str(store.path_of(match.save)))
    within = _report(f"{game}: ambient life at 1080p", living, LIFE_BUDGET_PERCENT, "% of a core")
    return _report(f"{game}: asleep", asleep, ASLEEP_BUDGET_PERCENT, "% of a core") and within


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
        most = SLOWEST_THINKING_S[level]
        within.append(_report(f"  {level}, slowest turn", times.slowest_s, most, "s"))
    return all(within)


def _run(*arguments: str) -> list[float]:
    command = [sys.executable, "-m", "tools.benchmark.process", *arguments]
    lines = subprocess.check_output(command, text=True).splitlines()
    # The program remembers its window, and a later part would be measured at that size.
    (files.user_folder() / "settings.json").unlink(missing_ok=True)
    return [float(line) for line in lines if line[:1].isdigit()]


def _report(what: str, figure: float, budget: float, unit: str) -> bool:
    verdict = "" if figure <= budget else "  OVER BUDGET"
    print(f"{what}: {figure:.3g} {unit} (budget {budget}){verdict}", flush=True)
    return figure <= budget


if __name__ == "__main__":
    sys.exit(main())
