import pytest

from game import bots
from game.bots import tournament
from game.bots.levels import LEVELS
from tests.rules.skygardens.table import all_but, legal, play, table


def test_medium_averages_62():
    plan = tournament.Tournament("skygardens", ("medium", "medium"), 8, seed=1, options={})
    players = tournament.summarise(plan, list(tournament.play(plan))).players
    assert sum(player.mean_score for player in players) / 2 >= 62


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
