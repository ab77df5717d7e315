"""A day's deal is the same for good, and results compare as each game says."""

import random
from datetime import date

import pytest

from game.scenes.boards.registry import BOXES
from game.table.daily import Daily, Pacer, Result, day_of, seed_of
from game.table.questions import Question
from game.table.seats import Seat
from tools.robot import InstantWorker, Robot

DAY = date(2027, 1, 1)


def daily(game, day=DAY):
    return Daily(game, day, BOXES[game].daily)


@pytest.mark.parametrize(
    ("game", "day", "seed", "code"),
    [
        ("townwright", 1, 0xBE331A56, "WPQB-WVAQ-2Y32-FYGX"),
        ("skygardens", 1, 0x73FCA427, "KZ61-FQGY-1WKT-GB0P"),
        ("boroughs", 1, 0x08EEFA2A, "VZPM-DQDB-DTHY-42EV"),
        ("powerlines", 1, 0xEF9E8EDC, "G0D8-VNE9-5XM3-BCXH"),
        ("powerlines", 5, 0x211A70E3, "JQ1T-HBZ4-0HN3-EQM1"),
        ("powerlines", 6, 0xB166C7CF, "X4WX-ARVJ-4AF6-RK2Z"),
    ],
)
def test_a_day_has_its_deal_for_good(game, day, seed, code):
    deal = daily(game, date(2027, 1, day))
    assert (seed_of(game, deal.day), deal.setup.code) == (seed, code)
    assert (deal.setup.short, deal.setup.hands, deal.setup.edition) == (True, [0, 0], 1)


def test_power_lines_goes_by_cities_then_fewer_rounds_then_money():
    best_first = [((8, 8, 0), 9), ((7, 7, 5), 7), ((7, 7, 90), 8), ((7, 9, 89), 8), ((6, 7, 99), 5)]
    merits = [daily("powerlines").merit(Result(*each)) for each in best_first]
    assert merits == sorted(set(merits), reverse=True)


def test_elsewhere_equal_scores_are_level():
    merit = daily("townwright").merit
    assert merit(Result((20, 5), 9)) == merit(Result((20, 0), 8)) > merit(Result((19, 9), 1))


@pytest.mark.parametrize(
    "challenge", [None, "", "town:appleby", "2027-01-01", "daily:20270101", "daily:2027-02-30"]
)
def test_no_other_challenge_is_a_day(challenge):
    assert day_of(challenge) is None


def test_the_result_to_beat_is_hards_in_the_persons_own_game_and_is_kept(robot, home):
    deal = robot.services.dailies.deal("townwright", DAY)
    pacer = Pacer(robot.services.dailies, deal, InstantWorker())
    rounds = set()
    while pacer.work():
        rounds.add(pacer.round)
    assert len(rounds) > 5
    match = deal.begin(Seat("Ana", "green"))
    while (seat := match.position.to_move) is not None:
        seed = match.seed_for_computer(random.Random())
        match.play(Question.about(match.position, ("hard", "medium")[seat], seed).answer().moves)
    assert pacer.result == Result.of(match)
    robot.close()
    assert Robot(home).services.dailies.par(deal) == pacer.result
