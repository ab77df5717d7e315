import math
import random

import pytest

from game import bots, rules
from game.bots import tournament
from game.bots.levels import LEVELS
from game.bots.registry import STRATEGIES


def opening(game, moves):
    position, rng = rules.start(game, players=2, seed=5), random.Random(5)
    for _ in range(moves):
        position.play(rng.choice(position.legal_moves()))
    return position


# Expert, which is slower, has test_expert.py.
@pytest.mark.parametrize("level", [level for level in LEVELS if level != "expert"])
@pytest.mark.parametrize("game", rules.GAMES)
def test_a_choice_is_legal_changes_nothing_and_does_not_peek(game, level):
    for moves in (0, 7):
        position = opening(game, moves)
        before = position.copy()
        move = bots.choose(position, level, seed=3)
        assert position == before
        assert move in position.legal_moves()
        other_world = position.guess(position.to_move, random.Random(9))
        assert bots.choose(other_world, level, seed=3) == move


def test_an_unknown_level_and_a_finished_game_are_refused():
    position = opening("boroughs", 0)
    with pytest.raises(ValueError, match="no level 'master'"):
        bots.choose(position, "master", seed=1)
    while position.to_move is not None:
        position.play(position.legal_moves()[-1])
    with pytest.raises(ValueError, match="game is over"):
        bots.choose(position, "easy", seed=1)


def summary(game, entrants, games, **options):
    plan = tournament.Tournament(game, entrants, games, seed=1, options=options)
    return tournament.summarise(plan, list(tournament.play(plan)))


@pytest.mark.parametrize("game", rules.GAMES)
def test_medium_beats_random_play_from_either_seat(game):
    result = summary(game, ("medium", "random"), games=2)
    assert [player.win_share for player in result.players] == [1, 0]
    assert result.wins_by_seat == [0.5, 0.5]


def test_medium_averages_125_at_boroughs(at_length):
    players = summary("boroughs", ("medium", "medium"), games=12 if at_length else 4).players
    assert sum(player.mean_score for player in players) / 2 >= 125


@pytest.mark.parametrize("solo", ["planner", "rival"])
def test_medium_plays_both_solo_games_of_boroughs(solo):
    assert summary("boroughs", ("medium",), games=2, solo=solo).players[0].mean_score > 60


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_seat_can_be_judged_wherever_random_play_leads(game):
    """Random play reaches corners that the computer players' own games hardly ever do."""
    for seed, players in enumerate([2, 3, 4, 4]):
        position, rng = rules.start(game, players, seed=seed), random.Random(seed)
        strategy = STRATEGIES[type(position)]
        for _ in range(500):
            assert all(math.isfinite(strategy.value(position, seat)) for seat in range(players))
            if position.to_move is not None:
                position.play(rng.choice(position.legal_moves()))
