"""The Expert's trainer, and the tools that measure it."""

import random

import numpy as np
import pytest

from game import rules
from game.bots.expert.judge import Judge
from game.bots.expert.network import Network
from game.bots.registry import expertise_for
from tools.expert import calibration, learner, matches, selfplay, sparring

GAME = "townwright"
EXPERTISE = expertise_for(rules.start(GAME, 2))


@pytest.fixture(scope="module")
def games():
    played = selfplay.Games()
    for seed in range(3):
        selfplay.play(GAME, [EXPERTISE.network], random.Random(seed), played)
    return played


def studied(games, rounds):
    rng = np.random.default_rng(1)
    pupil = learner.Learner(EXPERTISE.panel, rng)
    seen = learner.Experience.joined([learner.Experience.of(games, EXPERTISE.panel, 8.0)] * 4)
    targets = seen.returns(pupil.estimates(seen.batch), strides=0)
    return pupil, [pupil.study(seen.batch, targets, 3e-3, rng) for _ in range(rounds)]


def test_study_lessens_the_error(games):
    _, errors = studied(games, rounds=25)
    assert errors[-1] < errors[0] / 2


def test_the_whole_number_network_agrees_with_the_one_that_learnt(games):
    pupil, _ = studied(games, rounds=10)
    position, seen = rules.start(GAME, 3, seed=5), selfplay.Games()
    for glance in EXPERTISE.glances(position, 0, range(3)):
        seen.readings.extend(glance.readings)
        seen.rows.extend((len(glance.readings), glance.points, glance.stage, 0, 0))
    seen.ends.append((1, [0, 0, 0], [1, 0, 0]))
    batch = learner.Experience.of(seen, EXPERTISE.panel, EXPERTISE.spread).batch
    scores, chances = pupil.estimates(batch).T
    told = Judge(EXPERTISE, Network(EXPERTISE.panel, pupil.export("")), 0).predict(position)
    assert told.scores == pytest.approx(scores * EXPERTISE.spread, abs=0.2)
    assert told.chances == pytest.approx(chances, abs=0.01)


@pytest.mark.parametrize(("strides", "first"), [(0, 10 + 1), (1, 7.5 + 1), (2, 5 + 1)])
def test_a_target_blends_the_next_estimate_with_the_result_and_gives_regrets_back(strides, first):
    seen = selfplay.Games(ends=[(2, [10.0], [1.0])])
    seen.rows.extend((0, 0, 0, 1, 0, 0, 0, 0, 0, 0))
    estimates = np.array([[99, 1], [5, 1]], "float32")
    targets = learner.Experience.of(seen, EXPERTISE.panel, 1.0).returns(estimates, strides)
    assert list(targets[:, 0]) == [first, 10]


def test_a_match_rotates_its_seats_and_goes_on_from_its_log(tmp_path):
    def run(count):
        return matches.run(GAME, ["value", "easy"], count, {"short": True}, tmp_path)

    first, both = run(1), run(2)
    assert both[0] == first[0] and [each.seats for each in both] == [
        ["value", "easy"],
        ["easy", "value"],
    ]
    *_, (position, turn) = both[1].positions()
    for move in turn:
        position.play(move)
    assert position.scores() == both[1].scores
    first_seat, second_seat = both[1].scores
    assert both[1].replayed(fair_start=True).scores == [first_seat, second_seat + 1]


@pytest.mark.parametrize("game", rules.GAMES)
def test_each_sparring_style_plays_legally_and_unlike_medium(game):
    for style in sparring.STYLES:
        position, differs = rules.start(game, 2, seed=3), False
        while position.to_move is not None and not differs:
            turn = sparring.plan(position, style, random.Random(1))
            differs = turn != matches.plan(position, "medium", random.Random(1))
            for move in turn:
                position.play(move)
        assert differs, style


def test_forecasts_that_were_too_sure_are_drawn_together():
    seen = [([0.9, 0.1], [1, 0])] * 3 + [([0.9, 0.1], [0, 1])]
    assert calibration.fit(seen) == 0.5
