"""What the contract promises of Expert and of the chances. Nothing here depends on the weights.

A search takes up to a second, so an ordinary run searches from a few positions, and otherwise asks
for the turns that the search would begin with.
"""

import math
import os
import random
import subprocess
import sys
from importlib import resources
from pathlib import Path

import pytest

from game import bots, rules
from game.bots import search
from game.bots.expert import lookahead, network
from game.bots.expert.gauges import STAGES, Glance, Panel
from game.bots.expert.judge import Judge
from game.bots.expert.network import HIDDEN, ONE, Head, Network, Weights
from game.bots.registry import expertise_for
from game.rules.registry import rule_set
from tests.rules.test_every_game import random_game, variants

TRAINED = "townwright", "skygardens", "boroughs", "powerlines"
MAPS = Path(rules.__file__).parent / "powerlines" / "maps"


def positions_of(game, players=2, options=()):
    return random_game(game, players, options, 1)[1]


def one_of_each_phase(positions, rng):
    phases = {}
    for position in positions:
        if position.to_move is not None:
            phases.setdefault(position.phase, []).append(position)
    return [rng.choice(each) for each in phases.values()]


def another_world(position, seat):
    return position.guess(seat, random.Random(9))


def assert_plays(position, turn):
    after = position.copy()
    assert turn
    for move in turn:
        assert after.to_move == position.to_move
        after.play(str(move))


@pytest.mark.parametrize("game", rules.GAMES)
def test_expert_moves_from_any_phase_and_never_peeks(game, at_length):
    for number, position in enumerate(one_of_each_phase(positions_of(game), random.Random(1))):
        before = position.copy()
        turn = search.plan(position, "expert", random.Random(3))
        assert position == before
        assert_plays(position, turn)
        if at_length or not number:
            other = another_world(position, position.to_move)
            assert search.plan(other, "expert", random.Random(3)) == turn


@pytest.mark.parametrize("game", rules.GAMES)
def test_expert_has_legal_turns_at_every_count_option_map_and_twist(game, at_length):
    rng, tables = random.Random(2), {}
    for each, players, options in variants():
        if each == game:
            tables.setdefault(options, []).append(players)
    if game == "powerlines":
        for file in sorted(MAPS.glob("*.toml")):
            tables[(("map", file.stem),)] = list(rule_set(game).players)
    for options, counts in tables.items():
        for players in counts if at_length or not options else [rng.choice(counts)]:
            for position in one_of_each_phase(positions_of(game, players, options), rng):
                seat, expertise = position.to_move, expertise_for(position)
                found = Judge(expertise, expertise.network, seat).options(position.guess(seat, rng))
                assert all(math.isfinite(option.utility) for option in found)
                assert_plays(position, found[0].turn)
                assert_plays(position, found[-1].turn)
                if at_length:
                    assert_plays(position, search.plan(position, "expert", rng))


@pytest.mark.parametrize("game", rules.GAMES)
def test_expert_searches_at_the_smallest_and_largest_table_and_at_the_very_end(game):
    counts = rule_set(game).players
    for players in (counts[0], counts[-1]):
        positions = positions_of(game, players)
        for position in (positions[len(positions) // 2], positions[-2]):
            assert bots.choose(position, "expert", seed=1) in position.legal_moves()


CHOOSE = """
import random
from game import bots, rules
for game in rules.GAMES:
    position, rng = rules.start(game, 2, seed=4), random.Random(4)
    for _ in range(12):
        position.play(rng.choice(position.legal_moves()))
    print(bots.choose(position, "expert", seed=1), bots.chances(position, 1, seed=1))
"""


def test_moves_and_chances_do_not_depend_on_the_hash_seed():
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", CHOOSE],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert one == other and len(one.splitlines()) == len(TRAINED)


@pytest.mark.parametrize("game", rules.GAMES)
def test_chances_sum_to_one_change_nothing_and_never_peek(game):
    rng = random.Random(3)
    for players in (2, rule_set(game).players[-1]):
        for position in one_of_each_phase(positions_of(game, players), rng):
            seat, before = rng.randrange(players), position.copy()
            chances = bots.chances(position, seat, seed=5)
            assert position == before
            assert type(chances) is list and len(chances) == players
            assert sum(chances) == pytest.approx(1) and min(chances) > 0
            assert bots.chances(another_world(position, seat), seat, seed=5) == chances


@pytest.mark.parametrize("game", rules.GAMES)
def test_at_the_end_the_winners_have_all_the_chances(game):
    for players in rule_set(game).players:
        for seed in range(1, 6 if players == 2 else 2):
            end = random_game(game, players, (), seed)[1][-1]
            if (seats := len(end.scores())) > 1:
                shares = [(seat in end.winners()) / len(end.winners()) for seat in range(seats)]
                assert all(bots.chances(end, seat, seed=1) == shares for seat in range(players))


def test_a_shared_win_is_split():
    end = positions_of("skygardens", 3)[-1].copy()
    (winner,) = end.winners()
    end.cities[winner - 1] = end.cities[winner]
    assert sorted(bots.chances(end, 0, seed=1)) == [0, 0.5, 0.5]


@pytest.mark.parametrize(("game", "options"), [("townwright", {}), ("boroughs", {"solo": "rival"})])
def test_a_scripted_rival_has_a_chance_too(game, options):
    chances = bots.chances(rules.start(game, 1, seed=1, options=options), 0, seed=1)
    assert len(chances) == 2 and sum(chances) == pytest.approx(1)


def test_there_are_no_chances_alone_without_a_rival():
    with pytest.raises(ValueError, match="without a rival"):
        bots.chances(rules.start("boroughs", 1, seed=1), 0, seed=1)


@pytest.mark.parametrize("game", rules.GAMES)
def test_chances_refuse_a_bad_seat_or_seed(game):
    positions = positions_of(game)
    for position in (positions[0], positions[-1]):
        for seat in (-1, 2, None, "0", 0.5):
            with pytest.raises(ValueError, match="seat"):
                bots.chances(position, seat, seed=1)
        with pytest.raises(ValueError, match="seed"):
            bots.chances(position, 0, seed=[1])


@pytest.mark.parametrize("game", rules.GAMES)
def test_weights_are_small_and_fit_their_gauges_and_a_new_game_needs_none(game):
    expertise = expertise_for(rules.start(game, 2, seed=1))
    if game not in TRAINED:
        assert expertise.package is None
        return
    assert len(resources.files(expertise.package).joinpath(network.FILE).read_bytes()) < 300_000
    weights = Weights.of(expertise.package)
    sizes = {gauge.name: gauge.kinds * gauge.knots for gauge in expertise.panel.gauges}
    assert len(sizes) == len(expertise.panel.gauges)
    assert {name: len(rows) for name, rows in weights.rows.items()} == sizes
    assert {len(row) for rows in weights.rows.values() for row in rows} == {HIDDEN}
    assert [(len(h.score), len(h.odds)) for h in weights.heads] == [(HIDDEN + 1,) * 2] * STAGES


def test_the_packed_network_agrees_with_plain_arithmetic():
    rng, panel = random.Random(1), Panel()
    gauges = [panel.gauge("fine", 5, kinds=2), panel.gauge("coarse", 24, low=-8, step=8, kinds=3)]

    def row(length):
        return [rng.randint(-4 * ONE, 4 * ONE) for _ in range(length)]

    rows = {gauge.name: [row(HIDDEN) for _ in range(gauge.kinds * gauge.knots)] for gauge in gauges}
    heads = [Head(row(HIDDEN + 1), row(HIDDEN + 1), stage) for stage in range(STAGES)]
    packed = Network(panel, Weights("", rows, heads))
    for _ in range(50):
        sums, readings, stage = [0.0] * HIDDEN, [], rng.randrange(STAGES)
        for gauge in rng.choices(gauges, k=rng.randrange(40)):
            value, kind = rng.randint(-12, 30), rng.randrange(gauge.kinds)
            readings.append(gauge(value, kind))
            place = min(max(value - gauge.low, 0), gauge.size - 1) / gauge.step
            knots = rows[gauge.name][kind * gauge.knots :]
            for unit in range(HIDDEN):
                low, high = knots[math.floor(place)][unit], knots[math.ceil(place)][unit]
                sums[unit] += (low + (high - low) * (place % 1)) / ONE
        hidden, head = [*(max(each, 0) for each in sums), 1], heads[stage]
        gain, odds = (
            sum(unit * weight / ONE for unit, weight in zip(hidden, outputs, strict=True))
            for outputs in (head.score, head.odds)
        )
        assert packed.estimate(Glance(0, stage, readings)) == pytest.approx(
            (gain, odds, stage / ONE)
        )


def test_the_search_stops_at_its_limit_of_work(monkeypatch):
    position, estimate, work = rules.start("townwright", 4, seed=2), Network.estimate, []
    monkeypatch.setattr(Network, "estimate", lambda *each: work.append(1) or estimate(*each))
    monkeypatch.setattr(lookahead, "_HOPELESS", math.inf)
    spent = []
    for limit in (1500, 3000):
        monkeypatch.setattr(lookahead, "_MOST_GLANCES", limit)
        work.clear()
        assert bots.choose(position, "expert", seed=1) in position.legal_moves()
        spent.append(len(work))
    assert spent[0] < spent[1] < 1.2 * 3000
