"""A process that is killed, at whatever moment, loses no move that it had completed."""

import random
import subprocess
import sys
import time

from game import rules
from game.scenes.map_editor.drafts import Drafts
from game.table.storage.own_files import OwnFiles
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


DRAW_FOR_EVER = """
import itertools, sys
from pathlib import Path
from msgspec.structs import replace
from game.scenes.map_editor.shelf_stock import Stock
from game.table.storage.own_files import OwnFiles

own = OwnFiles(Path(sys.argv[1]))
draft = Stock(own).blank()
for step in itertools.count(1):
    draft.change(replace(draft.sheet, forests=(*draft.sheet.forests, (step, step))))
    if step % 3 == 0:
        own.scribe.retry()
        print(step, flush=True)
"""


def test_a_killed_process_leaves_its_draft_whole(tmp_path, at_length, monkeypatch):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    rng = random.Random(1)
    for run in range(50 if at_length else 2):
        command = [sys.executable, "-c", DRAW_FOR_EVER, folder := tmp_path / str(run)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            reports = [child.stdout.readline()]
            time.sleep(rng.uniform(0, 0.1))
            child.kill()
            reports += child.stdout.read().split()
        drafts = Drafts(OwnFiles(folder))
        (kept,) = drafts.all().values()
        assert len(kept.map.forests) >= int(reports[-1])
        assert not drafts.new_complaints()
