from statistics import fmean

from tests.bots.test_choose import summary


def test_medium_averages_44_at_townwright():
    players = summary("townwright", ("medium", "medium"), games=60).players
    assert fmean(player.mean_score for player in players) >= 44


def test_medium_usually_beats_the_first_rival():
    assert summary("townwright", ("medium",), games=12, rival=1).players[0].win_share > 0.5
