"""A game's first ending is recorded, once, and nothing loses it."""

import json
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.table import save as saves
from game.table.storage import files, logbook, store
from tests.table.records.games import ANA, BO, Window, new_match, play_out, record

FIXTURES = Path(__file__).parents[2] / "fixtures"


def on_disk(home):
    return list(Window(home).logbook.cabinet.all().values())


def rewound(match):
    for _ in range(8):
        match.undo()
    return match


def nearly_over():
    return rewound(play_out(new_match()))


def end_otherwise(match):
    return play_out(rewound(match), seed=2)


def test_the_record_is_written_as_the_game_ends_and_outlives_its_save(home):
    window, match = Window(home), new_match(options={"helping_hand": [0, 2], "fair_start": True})
    match.save.code = "ABCD"
    window.attend(match).note_hint()
    assert on_disk(home) == []
    play_out(match)
    shutil.rmtree(home / "saves")
    (kept,) = Window(home).logbook.careers.records
    assert (kept.seats, kept.hands, kept.variant) == ([ANA, BO], [0, 2], {"fair_start": True})
    assert (kept.scores, kept.ranks) == (match.position.scores(), match.position.ranks())
    assert [n for n, place in enumerate(kept.places) if not place] == match.position.winners()
    assert (kept.rounds, kept.feats, kept.code) == (17, [["feat"], []], "ABCD")
    assert (kept.used_hints, kept.used_undo, kept.ended) == (True, False, match.save.updated)


def test_a_variant_names_the_map_and_leaves_out_what_changes_no_score(home):
    options = {"map": "baltic", "hidden_money": True, "published": True}
    match = store.load(FIXTURES / "format-1" / "powerlines-finished.citybox")
    match.save.options = new_match("powerlines", options).save.options
    Window(home).attend(match)
    assert on_disk(home)[0].variant == {"map": match.save.options["map"]["name"], "published": True}


def test_only_the_first_ending_counts_after_undo_a_branch_or_a_copy(home, tmp_path):
    window = Window(home)
    match = window.attend(play_out(new_match()))
    first = on_disk(home)
    window.attend(end_otherwise(match.branch()))
    end_otherwise(match)
    (elsewhere := tmp_path / "copy.citybox").write_bytes(saves.encode(match.save))
    window.attend(window.store.open(elsewhere).match)
    window.catch_up()
    assert match.position.scores() != first[0].scores
    assert window.logbook.careers.records == on_disk(home) == first
    assert window.logbook.record_of(match) is None


def test_two_windows_keep_each_others_records_and_one_of_a_game_that_both_finish(home):
    one, other = Window(home), Window(home)
    match = one.attend(nearly_over())
    twin = other.attend(other.store.open(one.store.path_of(match.save)).match)
    assert other.tally(ANA).plays == 0
    play_out(match)
    play_out(twin, seed=2)
    second = play_out(other.attend(nearly_over()), seed=3)
    for window in (one, other):
        window.logbook.refresh()
        scores = [each.scores for each in window.logbook.careers.records]
        assert scores == [match.position.scores(), second.position.scores()]


def test_a_game_that_the_computer_finishes_is_a_play_and_no_more(home):
    window, turns = Window(home), [each.step.moves for each in play_out(new_match()).history]
    window.attend(new_match()).finish(turns)
    for tally in (window.tally(ANA), window.tally(BO)):
        assert (tally.plays, tally.wins, tally.best) == (1, 0, None)
    assert window.logbook.ratings("townwright") == {}
    assert on_disk(home)[0].feats == []


def test_saves_of_format_1_count_at_once_and_get_their_records_bit_by_bit(home, monkeypatch):
    shutil.copytree(FIXTURES / "format-1", home / "saves")
    before = {path: path.read_bytes() for path in (home / "saves").iterdir()}
    window = Window(home)
    outlines = window.logbook.careers.records
    assert len(outlines) == 5
    monkeypatch.setattr(logbook, "_SPELL_S", 0)
    for _ in range(10):
        window.logbook.work()
    assert on_disk(home) == []
    window.catch_up()
    assert {path: path.read_bytes() for path in (home / "saves").iterdir()} == before
    shutil.rmtree(home / "saves")
    records = Window(home).logbook.careers.records
    assert [(r.key, r.scores, r.seats) for r in records] == [
        (r.key, r.scores, r.seats) for r in outlines
    ]
    assert all(each.ranks and each.rounds for each in records)


def test_an_old_games_first_ending_is_recorded_before_a_later_one_is_touched(home):
    window, first = Window(home), play_out(new_match())
    later = end_otherwise(first.branch())
    for match in (first, later):
        window.store.write(match.save)
    window.store.listing()
    window.attend(later).undo()
    assert [each.scores for each in on_disk(home)] == [first.position.scores()]


@pytest.mark.parametrize(
    "spoil", [lambda save: save.steps.pop(3), lambda save: save.result.scores.append(1)]
)
def test_a_save_that_cannot_be_replayed_keeps_counting(home, spoil):
    window, match = Window(home), play_out(new_match())
    spoil(match.save)
    window.store.write(match.save)
    window.catch_up()
    window.logbook.secure(match.save.created)
    shutil.rmtree(home / "saves")
    assert Window(home).tally(ANA).plays == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda facts: "{",
        lambda facts: json.dumps(facts | {"places": [0]}),
        lambda facts: json.dumps(facts | {"hands": [0, 9]}),
        lambda facts: json.dumps(facts | {"ended": "0001-01-01T00:00:00+14:00"}),
    ],
)
def test_a_damaged_record_is_mended_from_its_spare_or_else_loses_nothing_else(home, damage):
    games = [record([ANA, BO], [9, 5]) for _ in range(3)]
    Window(home, games)
    mendable, lost = (home / "records" / f"{each.key}.json" for each in games[:2])
    for path in (mendable, lost, lost.with_suffix(".json.spare")):
        path.write_text(damage(json.loads(path.read_text())))
    window = Window(home)
    assert window.logbook.careers.records == [games[0], games[2]]
    assert [each.mended for each in window.logbook.cabinet.new_complaints()] == [True, False]
    assert len(list((home / "records").glob("*.damaged-1"))) == 2


def test_a_copied_record_counts_once_and_one_of_an_unknown_game_is_left_alone(home):
    game = record([ANA, BO], [9, 5])
    Window(home, [game, record([ANA, BO], [9, 5], game="canals")])
    shutil.copy(home / "records" / f"{game.key}.json", home / "records" / "copy.json")
    assert Window(home).logbook.careers.records == [game]


def test_a_record_that_the_disk_refuses_counts_and_is_written_later(home, monkeypatch):
    def refuse(path, content):
        raise OSError(28, "No space left on device")

    window = Window(home)
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_whole", refuse)
        play_out(window.attend(new_match()))
    assert window.tally(ANA).plays == 1 and on_disk(home) == []
    window.logbook.cabinet.retry()
    assert len(on_disk(home)) == 1


FINISH_FOR_EVER = """
import sys
from pathlib import Path
from game.table import save as saves
from game.table.match import Match
from tests.table.records.games import Window, new_match, play_out

window, ended = Window(Path(sys.argv[1])), play_out(new_match())
ended.undo()
while True:
    match = Match(saves.decode(saves.encode(ended.save)))
    match.save.id, match.save.created = saves.new_id(), saves.now()
    window.attend(match).redo()
    print(flush=True)
"""


def test_a_kill_loses_the_record_of_no_game_that_had_ended(tmp_path, at_length):
    rng = random.Random(1)
    for run in range(100 if at_length else 2):
        home = tmp_path / str(run)
        command = [sys.executable, "-c", FINISH_FOR_EVER, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=FIXTURES.parents[1]) as child:
            reports = [child.stdout.readline()]
            time.sleep(rng.uniform(0, 0.05))
            child.kill()
            reports += child.stdout.readlines()
        assert len(on_disk(home)) >= len(reports)
        window = Window(home)
        window.catch_up()
        ended = [each for each in window.store.listing() if each.summary.result]
        assert len(on_disk(home)) == len(ended)
        assert window.logbook.cabinet.new_complaints() == []
