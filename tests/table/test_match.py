import random

import pytest

from game.rules import IllegalMove, registry
from game.rules.boroughs.events import GoalChosen, GoalKept
from game.table import lineup
from game.table.match import Match
from game.table.seats import Seat, named
from tools.robot import staged_match


def lake(match, by="person"):
    q, r = match.position.boroughs[match.position.to_move].open_cells()[0]
    return match.play([f"lake 7 {q},{r}"], by)


def test_a_step_is_all_or_nothing():
    match = staged_match("boroughs", 2, moves=2)
    before = match.position.copy()
    with pytest.raises(IllegalMove):
        match.play(["basic suburbs 1,0", "discard 9"])
    assert (match.position, len(match.history)) == (before, 2)


def test_undo_crosses_computer_turns_and_redo_brings_them_back():
    match = staged_match("boroughs", 3, moves=3, computers=2)
    before = match.position
    for by in ("person", "medium", "medium"):
        lake(match, by)
    after = match.position
    match.undo()
    assert match.position == before
    assert match.save.used_undo
    assert match.save.undid_reveal
    match.redo()
    assert match.position == after
    assert not match.redoable()


def test_there_is_nothing_to_undo_before_a_person_has_decided():
    match = staged_match("boroughs", 2, moves=4, computers=2)
    assert match.undoable() == []


def test_redo_survives_a_reload_and_ends_with_a_new_move():
    match = staged_match("boroughs", 2, moves=6)
    end = match.position
    match.undo()
    reloaded = Match(match.save)
    reloaded.redo()
    assert reloaded.position == end
    match.play([match.position.legal_moves()[0]])
    assert not match.redoable()


def test_strict_undo_stops_at_a_reveal():
    match = staged_match("boroughs", 2, moves=2, strict_undo=True)
    lake(match)
    assert match.undoable() == []
    match.play(["basic suburbs 1,0"])
    assert len(match.undoable()) == 1


@pytest.mark.parametrize(("turns_undone", "kept"), [(2, 0), (3, 1)])
def test_a_line_of_more_than_a_round_is_kept_when_it_is_abandoned(turns_undone, kept):
    match = staged_match("boroughs", 2, moves=2)
    lines = []
    match.on_abandon = lines.append
    for _ in range(5):
        lake(match)
    end = match.position
    for _ in range(turns_undone):
        match.undo()
    lake(match)
    assert [Match(line).position for line in lines] == [end] * kept
    assert all(line.id != match.save.id for line in lines)


def test_a_preview_stops_short_of_the_new_market_tile():
    match = staged_match("boroughs", 2, moves=2)
    preview = match.preview([match.position.parse("lake 7 1,1")])
    assert preview.reveals
    assert preview.events == list(match.play(["lake 7 1,1"]).events[:-1])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["  Ana  Maria ", "   "], ["Ana Maria", "Player 2"]),
        (["Ana", "ana"], ["Ana", "ana 2"]),
        (["x" * 500, "x" * 500], ["x" * 20, "x" * 18 + " 2"]),
        (["a\0b\ud800\n", "\u200b\u200d"], ["ab", "Player 2"]),
        (["../{0}/<b>", "小明"], ["../{0}/<b>", "小明"]),
    ],
)
def test_names_are_cleaned_and_told_apart(typed, shown):
    assert [seat.name for seat in named([Seat(name, "sky") for name in typed])] == shown


def test_whoever_starts_takes_the_first_seat_and_the_order_round_the_table_stays():
    seats = [Seat("A", "sky"), Seat("B", "red"), Seat("C", "pink")]
    chosen = lineup.Lineup(seats=seats, starter=1, options={"solo": "rival"})
    match = lineup.begin("boroughs", chosen, random.Random(1))
    assert [seat.name for seat in match.seats] == ["B", "C", "A"]
    by_lot = lineup.Lineup(seats=seats)
    starters = {lineup.begin("boroughs", by_lot, random.Random(n)).seats[0].name for n in range(20)}
    assert starters == {"A", "B", "C"}


@pytest.mark.parametrize(
    "spoilt",
    [
        lineup.Lineup(seats=[]),
        lineup.Lineup(seats=[Seat("A", "sky"), Seat("B", "sky")]),
        lineup.Lineup(seats=[Seat("A", "sky")], starter=3),
        lineup.Lineup(seats=[Seat("A", "sky")], options={"solo": "duo"}),
    ],
)
def test_a_remembered_line_up_that_cannot_be_played_gives_the_default(spoilt):
    seats = lineup.usable(spoilt, registry.rule_set("boroughs")).seats
    assert [seat.level for seat in seats] == [None, "easy"]


def test_a_private_event_reaches_only_the_preview_of_its_own_seat():
    match = staged_match("boroughs", 2)
    keep = match.position.legal_moves()[0]
    assert [type(event) for event in match.preview([keep]).events] == [GoalChosen, GoalKept]
    assert [type(event) for event in match.play([keep]).events] == [GoalChosen]


def test_helping_hands_follow_their_seats_round_the_table():
    seats = [Seat("A", "sky"), Seat("B", "red"), Seat("", "pink", "hard", "dot")]
    chosen = lineup.Lineup(seats=seats, hands=[0, 3], starter=1)
    first = lineup.begin("townwright", chosen, random.Random(1))
    for match in (first, lineup.replay(first), lineup.rematch(first, random.Random(1))):
        names = [seat.name for seat in match.seats]
        assert dict(zip(names, match.save.setup.hands, strict=True)) == {"A": 0, "B": 3, "Dot": 0}
