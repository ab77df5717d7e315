"""A process that is killed, at whatever moment, loses no move that it had completed."""

import random
import subprocess
import sys
import time

from game import rules
from game.table.storage.store import Opened, Store

PLAY_FOR_EVER = """
import random, sys
from pathlib import Path
from game.rules import registry
from game.table.match import Match
from game.table.seats import Seat
from game.table.storage.store import Store

game, folder, rng = sys.argv[1], Path(sys.argv[2]), random.Random(1)
while True:
    match = Match.begin(registry.prepare(game, 2, 1), [Seat("A", "sky"), Seat("B", "red")])
    Store(folder).attend(match)
    while match.position.to_move is not None:
        match.play([rng.choice(match.position.legal_moves())])
        sys.stdout.write(f"{match.save.id} {len(match.history)}\\n")
        sys.stdout.flush()
"""


def test_a_killed_process_loses_no_completed_step(tmp_path, at_length):
    rng = random.Random(1)
    for run in range(200 if at_length else 4):
        game, folder = rules.GAMES[run % len(rules.GAMES)], tmp_path / str(run)
        command = [sys.executable, "-c", PLAY_FOR_EVER, game, folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            reports = [child.stdout.readline()]
            time.sleep(rng.uniform(0, 0.1))
            child.kill()
            reports += child.stdout.readlines()
        found = list(Store(folder).latest())
        assert all(isinstance(each, Opened) and not each.recovered for each in found)
        on_disk = {each.match.save.id: len(each.match.history) for each in found}
        for save, steps in map(str.split, reports):
            assert on_disk[save] >= int(steps)
