import random
from collections import Counter

import pytest

from game import bots
from game.bots import search, tournament
from game.bots.levels import LEVELS
from game.bots.skygardens.turns import turns
from game.rules import registry
from tests.rules.skygardens.table import all_but, legal, play, table


def turns_by_round(level, players, seed, rounds):
    position = registry.start(registry.prepare("skygardens", players, seed))
    rng = random.Random(seed)
    taken = Counter()
    while position.phase == "action" and position.round <= rounds:
        taken[position.round] += 1
        for move in search.plan(position, level, rng):
            position.play(move)
    return list(taken.values())


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_computer_does_not_drag_a_round_out(level, players):
    assert max(turns_by_round(level, players, seed=1, rounds=3)) <= 12


def test_a_build_with_no_open_line_is_weighed_only_if_there_is_no_other():
    def built_on(city):
        firsts = (str(turn[0]).split() for turn, _ in turns(table(city, blocked="1234abc")))
        return {words[-1] for words in firsts if words[0] != "upgrade"}

    assert built_on("sun:d1 sun:d2") == {"d3", "d4"}
    assert len(built_on("sun:d1 sun:d2 sun:d3 sun:d4")) == 12


def moves_in(level, players, seed, short):
    position = registry.start(registry.prepare("skygardens", players, seed, {"short": short}))
    rng, made = random.Random(seed), 0
    while moves := position.legal_moves():
        for move in [rng.choice(moves)] if level == "random" else search.plan(position, level, rng):
            position.apply(move)
            made += 1
    return made


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("level", "games"), [("medium", 1), ("random", 10)])
def test_a_short_game_has_about_half_the_moves(level, games, players):
    short, full = (
        sum(moves_in(level, players, seed, short) for seed in range(games))
        for short in (True, False)
    )
    assert 0.45 <= short / full <= 0.6


def test_medium_averages_55():
    plan = tournament.Tournament("skygardens", ("medium", "medium"), 8, seed=1, options={})
    players = tournament.summarise(plan, list(tournament.play(plan))).players
    assert sum(player.mean_score for player in players) / 2 >= 55


@pytest.mark.parametrize("option", ["first_game", "fixed_first_player"])
def test_games_between_computer_players_end_with_every_option(option):
    plan = tournament.Tournament("skygardens", ("easy", "medium", "random"), 1, 1, {option: True})
    (finishes,) = tournament.play(plan)
    assert sum(finish.win_share for finish in finishes) == pytest.approx(1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_can_be_taken_over_at_any_point(level):
    position = table("shelter:a1 lab:b1", cash=9)
    for move in ("build sun d1", "row", "use a1", "use b1"):
        play(position, move)
        assert str(bots.choose(position, level, seed=1)) in legal(position)


def test_medium_repays_the_best_number():
    position = table(all_but("d4"), blocked="4d", loans=3, cash=23)
    play(position, "build sun d4")
    assert str(bots.choose(position, "medium", seed=1)) == "repay 2"
