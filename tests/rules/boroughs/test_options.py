"""Helping hands, the short game, and goals that are open or left out."""

import random

import pytest

from game import rules
from game.bots.boroughs import STRATEGY
from game.rules import registry
from game.rules.boroughs import RULE_SET, scoring
from game.rules.boroughs.events import (
    Dealt,
    GoalJudged,
    GoalKept,
    LastRoundDrawn,
    Phase,
    RedLine,
    Upkeep,
)
from game.rules.events import Change, known_to
from tests.rules.boroughs.table import set_goals, set_state, start, state, upkeep

TABLES = [(1, {}), (1, {"solo": "rival"}), (2, {}), (3, {}), (4, {})]


def play_out(players, options, seed):
    """Each move's events, in a game of random moves."""
    position, rng = (
        rules.start("boroughs", players, seed=seed, options=options),
        random.Random(seed),
    )
    while position.to_move is not None:
        fewest, most = position.rounds_left
        yield (
            position.round + fewest - 1,
            position.round + most - 1,
            position.play(rng.choice(position.legal_moves())),
        )


@pytest.mark.parametrize(
    ("short", "hand", "cash", "people"),
    [(False, 1, 2, 1), (False, 2, 5, 2), (False, 3, 8, 4), (True, 2, 3, 1), (True, 3, 5, 2)],
)
def test_a_hand_brings_what_its_line_says_to_its_seat_alone(short, hand, cash, people):
    position = start(helping_hand=[0, hand], short=short)
    upkeep(position, 0)
    upkeep(position, 1)
    assert (state(position, 0), state(position, 1)) == ("15/0/1/3", f"{15 + cash}/0/1/{3 + people}")
    assert f"${cash} and {people} " in str(RULE_SET.describe_hand(hand, 2, {"short": short}))


def test_a_hand_pays_debts_and_its_people_cross_red_lines_after_growth():
    position = start(helping_hand=[1, 0])
    set_state(position, "0/-2/1/13")
    events = [each for each in position.play("lake 7 1,0") if isinstance(each, Change)]
    causes = [each.cause for each in events if each.phase != Phase.BUILD]
    hand, line = Upkeep.HELPING_HAND, RedLine(15, upward=True)
    assert causes == [hand, Upkeep.INCOME, Upkeep.GROWTH, hand, line, line]


def test_the_rival_has_no_hand():
    position = start(1, solo="rival", helping_hand=[3])
    helped = {
        each.seat
        for each in position.play("lake 6 1,0")
        if isinstance(each, Change) and each.cause is Upkeep.HELPING_HAND
    }
    assert helped == {0}


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_short_game_is_about_half_and_meets_every_stack_and_last_round(players, options):
    short, full = (
        [list(play_out(players, options | {"short": each}, seed)) for seed in range(6)]
        for each in (True, False)
    )
    assert 0.45 <= sum(map(len, short)) / sum(map(len, full)) <= 0.6
    for game in short:
        events = [event for *_, step in game for event in step]
        assert {each.tile.stack for each in events if isinstance(each, Dealt)} == set("abc")
        (final,) = (each.final_round for each in events if isinstance(each, LastRoundDrawn))
        assert all(soonest <= final <= latest for soonest, latest, _ in game)


@pytest.mark.parametrize(
    ("dealt_for", "played_with", "cause"),
    [
        ({}, {"short": True}, "Stack a of the deal must have 10 tiles, not 15"),
        ({"short": True}, {}, "Stack a of the deal must have 15 tiles, not 10"),
        ({}, {"goals": "none"}, "must have 0 goals, not 2"),
        ({"goals": "none"}, {"goals": "open"}, "must have 2 goals, not 0"),
    ],
)
def test_a_deal_must_suit_the_options(dealt_for, played_with, cause):
    deal = registry.prepare("boroughs", 2, 1, dealt_for).deal
    with pytest.raises(ValueError, match=cause):
        rules.start("boroughs", 2, options=played_with, deal=deal)


def test_a_short_game_has_its_own_titles():
    steps = list(scoring.ratings(short=True))
    assert [scoring.rating(each, short=True) for each in steps] == list(scoring.RATINGS.values())
    assert scoring.next_rating(steps[1], short=True) == steps[2] < scoring.next_rating(0, False)


@pytest.mark.parametrize(("players", "options"), TABLES[:3])
def test_without_goals_none_is_dealt_kept_or_judged(players, options):
    options = options | {"goals": "none", "short": True}
    deal = registry.prepare("boroughs", players, 1, options).deal
    assert deal["goals"] == deal["offers"] == []
    events = [event for *_, step in play_out(players, options, 1) for event in step]
    assert not any(isinstance(each, GoalKept | GoalJudged) for each in events)


def test_an_open_goal_is_told_to_all_and_survives_a_guess_but_an_offer_does_not():
    position = rules.start("boroughs", 3, seed=1, options={"goals": "open"})
    keep = position.legal_moves()[1]
    assert [each.goal for each in known_to(None, position.play(keep))] == [keep.goal]
    guesses = [position.guess(1, random.Random(seed)).boroughs for seed in range(5)]
    assert {each[0].secret for each in guesses} == {keep.goal}
    assert len({each[0].offer for each in guesses}) > 1 < len({each[2].offer for each in guesses})


@pytest.mark.parametrize(("goals", "scores"), [("open", [8, 35]), ("secret", [8, 15])])
def test_the_score_counts_an_open_goal_only_for_its_holder(goals, scores):
    position = start(goals=goals)
    set_goals(position, [], ["top-earner", "bad-name"])
    set_state(position, "15/0/1/5", 0)
    set_state(position, "15/3/0/12", 1)
    assert position.scores() == scores


def test_the_computer_minds_a_rivals_goal_only_if_it_is_open():
    def worth(goals, rivals_goal):
        position = start(goals=goals)
        set_goals(position, [], ["air-hub", rivals_goal])
        set_state(position, "15/5/1/2", 1)
        return STRATEGY.value(position, 0)

    assert worth("open", "top-earner") < worth("open", "shoestring")
    assert worth("secret", "top-earner") == worth("secret", "shoestring")
