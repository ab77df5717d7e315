"""A process that is killed, at whatever moment, loses nothing that it had completed."""

import random
import subprocess
import sys
import time

from game import rules
from game.scenes.boards.registry import BOXES
from game.scenes.map_editor.drafts import Drafts
from game.table import save as saves
from game.table.seats import Seat
from game.table.storage.family import Family
from game.table.storage.own_files import OwnFiles
from game.table.storage.store import Opened, Store
from tools.robot import play_medium


def lines_until_killed(program, *arguments, rng):
    """Return all that a program printed. It is killed at some moment after its first line."""
    command = [sys.executable, "-c", program, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        first = child.stdout.readline()
        time.sleep(rng.uniform(0, 0.1))
        child.kill()
        return [first, *child.stdout.readlines()]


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
        reports = lines_until_killed(PLAY_FOR_EVER, game, folder, rng=rng)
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
        sys.stdout.write(f"{step}\\n")
        sys.stdout.flush()
"""


def test_a_killed_process_leaves_its_draft_whole(tmp_path, at_length, monkeypatch):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    rng = random.Random(1)
    for run in range(50 if at_length else 2):
        reports = lines_until_killed(DRAW_FOR_EVER, folder := tmp_path / str(run), rng=rng)
        drafts = Drafts(OwnFiles(folder))
        (kept,) = drafts.all().values()
        assert len(kept.map.forests) >= int(reports[-1])
        assert not drafts.new_complaints()


TRAVEL_FOR_EVER = """
import itertools, sys
from pathlib import Path
from game.scenes.boards.registry import BOXES
from game.table import save as saves
from game.table.journey.progress import Journey
from game.table.looks import Look
from game.table.match import Match
from game.table.storage.family import Family
from game.table.storage.store import Store

home = Path(sys.argv[1])
family, store = Family(home / "profiles"), Store(home / "saves")
journey = Journey(BOXES["townwright"].stops, family)
for number in itertools.count(1):
    member = family.add("New", Look(), "orange")
    family.change(member.id, name=f"Ana {number}")
    save = saves.decode(Path(sys.argv[2]).read_bytes())
    save.id, save.seats[0] = saves.new_id(), family.find(member.id).seat
    store.attend(match := Match(save))
    journey.attend(match)
    match.redo()
    sys.stdout.write(f"Ana {number}\\n")
    sys.stdout.flush()
"""


def test_a_killed_process_loses_no_profile_and_no_star(tmp_path, at_length, monkeypatch):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    rng, stop = random.Random(1), BOXES["townwright"].stops[0]
    match = play_medium(stop.begin([Seat("Ana", "orange")]))
    assert (stars := {stop.town.id: stop.stars_in(match.position)})[stop.town.id]
    match.undo()
    (nearly := tmp_path / "nearly.citybox").write_bytes(saves.encode(match.save))
    for run in range(100 if at_length else 2):
        names = lines_until_killed(TRAVEL_FOR_EVER, home := tmp_path / str(run), nearly, rng=rng)
        family = Family(home / "profiles")
        assert not family.cabinet.new_complaints()
        assert all(family.called(name).stars == stars for name in names)
        # No game is over whose stars were not given.
        for opened in Store(home / "saves").latest():
            assert not opened.recovered
            owner = family.owner_of(opened.match.seats[0])
            assert owner.stars == stars or opened.match.position.to_move is not None
