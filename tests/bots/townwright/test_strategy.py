from statistics import fmean

import pytest

from game import bots
from game.bots.levels import LEVELS
from game.bots.townwright.evaluation import features
from tests.bots.test_choose import summary
from tests.rules.townwright.table import VILLAGE_HALL, facing, lay, town


def test_medium_averages_44_at_townwright(at_length):
    games, allowance = (60, 0) if at_length else (12, 2)  # A small sample may fall short by chance.
    players = summary("townwright", ("medium", "medium"), games=games).players
    assert fmean(player.mean_score for player in players) >= 44 - allowance


def test_medium_usually_beats_the_first_rival():
    assert summary("townwright", ("medium",), games=12, rival=1).players[0].win_share > 0.5


@pytest.mark.parametrize(
    ("entrants", "options"),
    [
        *((("easy",), {"rival": level}) for level in (1, 2, 3)),
        *((("easy", "medium", "easy", "medium")[:n], {"fair_start": True}) for n in (2, 3, 4)),
    ],
)
def test_games_end_on_every_option(entrants, options):
    assert summary("townwright", entrants, games=1, **options).players[0].mean_score > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_can_be_taken_over_at_any_point(level):
    position = facing(VILLAGE_HALL, "economy", "economy2 ingenuity")
    position.play("take 0 1")
    for verb in ("pay", "token"):
        move = bots.choose(position, level, seed=1)
        assert str(move).startswith(verb)
        position.play(move)


def test_a_building_in_sight_counts_for_less_if_a_rival_could_take_it_first():
    def in_sight(own, rivals):
        position = facing(VILLAGE_HALL, "energy", rivals)
        lay(position, {4: "energy"})
        position.towns[1] = town(own)
        return features(position, 1)["in_sight"]

    enough = "economy economy2"
    assert in_sight(enough, "") > in_sight(enough, enough) > in_sight("", "") == 0
