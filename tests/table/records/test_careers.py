"""What is worked out from the records: tallies, head-to-head, ratings and suggested hands."""

import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.table.looks import Look
from game.table.records import ratings
from game.table.records.careers import Careers
from game.table.seats import Seat
from tests.table.records.games import ANA, BO, Window, computer, record

CY = Seat("Cy", "red")


def test_a_tally(home):
    games = [
        record([ANA, computer("easy")], [40, 30]),
        record([ANA, computer("hard")], [60, 30], used_hints=True),
        record([replace(ANA, marked_moves=True), computer("medium")], [50, 30]),
        record([ANA, BO], [20, 30], variant={"short": True}),
        record([ANA, computer("hard")], [99, 30], finished_for_them=True, feats=[["feat"], []]),
        record([ANA, BO], [98, 30], changed_hands=[0]),
    ]
    tally = Window(home, games).tally(ANA)
    assert (tally.plays, tally.wins, tally.level_beaten) == (5, 3, "easy")
    assert not any(each.feats for each in tally.outings)
    short, full = tally.by_variant().values()
    assert (short.best.score, short.best.helped, short.average) == (20, False, 20)
    assert (full.best.score, full.best.helped, full.average) == (60, True, 50)
    assert full.unaided.best.score == 40


def test_beating_a_scripted_rival_is_a_win_and_playing_alone_is_not(home):
    tally = Window(home, [record([ANA], [9]), record([ANA], [9, 5])]).tally(ANA)
    assert (tally.plays, tally.wins) == (2, 1)


def test_head_to_head_follows_people_and_characters(home):
    games = [
        record([ANA, BO, computer("easy")], [5, 9, 1]),
        record([BO, ANA], [5, 5]),
        record([computer("hard"), ANA], [1, 9]),
        record([BO, ANA], [1, 9], finished_for_them=True),
    ]
    window = Window(home, games)
    found = window.logbook.careers.rivalries(window.tally(ANA))
    assert {r.other.seat.name: (r.ahead, r.level, r.behind) for r in found} == {
        "Bo": (0, 1, 1),
        "Cog": (2, 0, 0),
    }


def test_renaming_merging_and_removing_lose_no_game_and_rewrite_no_record(home):
    window = Window(home, [record([ANA, BO], [9, 5]), record([CY, BO], [9, 5])])
    family, logbook = window.family, window.logbook
    files = {path: path.read_bytes() for path in (home / "records").iterdir()}
    ana, cy = family.add("Ana", Look(), "pink"), family.add("Cy", Look(), "red")
    family.change(ana.id, name="Mum")
    assert logbook.wins(ana) == 1
    assert logbook.careers.people[ana.id].seat.name == "Mum"
    family.merge(cy.id, into=ana.id)
    assert logbook.wins(ana) == 2
    family.remove(ana.id)
    assert [window.tally(each).wins for each in (ANA, CY)] == [1, 1]
    assert {path: path.read_bytes() for path in (home / "records").iterdir()} == files


def test_two_seats_of_one_merged_person_are_one_play(home):
    window = Window(home, [record([ANA, BO], [9, 5])])
    window.family.claim(window.family.add("Ana", Look(), "pink").id, "Bo")
    assert window.tally(ANA).plays == 1
    assert window.logbook.careers.rivalries(window.tally(ANA)) == []
    assert window.logbook.ratings("townwright") == {}


def rating_after(home, games):
    who = Window(home).logbook.who
    return ratings.rate(Careers(games, who), "townwright")[who(ANA).key].value


@pytest.mark.parametrize(("hand", "share"), [(0, 0.2), (1, 0.4), (2, 0.58), (3, 0.78)])
def test_someone_as_good_as_easy_is_rated_so_whatever_their_hand(home, hand, share):
    wins = [int((game + 1) * share) > int(game * share) for game in range(200)]
    games = [record([ANA, computer("medium")], [2 * won, 1], hands=[hand, 0]) for won in wins]
    assert rating_after(home, games) == pytest.approx(ratings.LEVEL_RATINGS["easy"], abs=45)


def test_a_rating_at_a_full_table_settles_near_the_truth(home):
    rng, others = random.Random(1), [computer("medium")] * 5
    games = [record([ANA, *others], rng.sample(range(6), 6)) for _ in range(60)]
    recent = [rating_after(home, games[:count]) for count in range(20, 61, 10)]
    assert sum(recent) / len(recent) == pytest.approx(ratings.LEVEL_RATINGS["medium"], abs=80)


def test_a_win_is_worth_less_with_help(home):
    seats = (ANA, 0), (replace(ANA, marked_moves=True), 0), (ANA, 3)
    after = [
        rating_after(home, [record([seat, computer("medium")], [9, 5], hands=[hand, 0])])
        for seat, hand in seats
    ]
    assert after[0] > after[1] > after[2] > ratings.Rating().value


def test_hands_are_suggested_for_the_weaker_people_who_are_known(home):
    window = Window(home, [record([ANA, BO], [9, 5]), record([CY, ANA], [1, 9])])
    suggest = window.logbook.suggest_hands
    assert suggest("townwright", [ANA, BO, computer("hard")]) == [0, 0, 0]
    window = Window(home, [record([ANA, BO], [9, 5]) for _ in range(8)])
    suggest = window.logbook.suggest_hands
    assert suggest("townwright", [BO, CY, computer("easy"), ANA]) == [3, 0, 0, 0]
    assert suggest("townwright", [BO, computer("easy")]) in ([0, 0], [1, 0])
    assert suggest("boroughs", [BO, ANA]) == [0, 0]


def test_start_up_does_not_load_the_library_for_ratings():
    code = "import sys, game.scenes.launch; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
