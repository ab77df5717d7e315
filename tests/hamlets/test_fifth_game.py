"""A game that the program has never heard of passes the suites that hold for every game."""

import subprocess
import sys
from pathlib import Path

SUITES = [
    "tests/rules/test_every_game.py",
    "tests/bots/test_choose.py",
    "tests/bots/test_expert.py",
    "tests/scenes/play",
    "tests/scenes/guided",
    "tests/scenes/test_layout.py",
    "tests/scenes/test_monkey.py",
]


def test_hamlets_passes_the_shared_suites():
    # In a process of its own, since registering it changes the home screen.
    plugin = "-p", "tests.hamlets.registration"
    command = [sys.executable, "-m", "pytest", *plugin, "-k", "hamlets", "-v", *SUITES]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:]
    assert "test_expert_moves_from_any_phase_and_never_peeks[hamlets] PASSED" in run.stdout
    assert "test_a_whole_game_from_home_to_results_by_mouse_alone[hamlets] PASSED" in run.stdout
