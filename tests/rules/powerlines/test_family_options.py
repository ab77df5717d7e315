"""The helping hand, and the short game."""

import random

import pytest

from game import rules
from game.bots import search
from game.bots.powerlines import STRATEGY
from game.rules import registry
from game.rules.events import Change
from game.rules.powerlines import RULE_SET
from game.rules.powerlines.events import Because, Phase
from tests.rules.powerlines.table import A, B, finish_phase, own, play, table

FULL_GAME_MOVES = {2: 327, 3: 398, 4: 562, 5: 540, 6: 684}
"""The mean among Mediums. To play those games here would take most of a minute."""


@pytest.mark.parametrize(
    ("short", "hand", "grant"),
    [(False, 1, 4), (False, 2, 8), (False, 3, 13), (True, 1, 2), (True, 2, 4), (True, 3, 6)],
)
def test_a_hand_adds_to_its_own_seats_income_as_it_says(short, hand, grant):
    position = table(2, Phase.POWER, helping_hand=[hand, 0], short=short)
    helped, other = own(position, A, [13], cities=1), own(position, B)
    events = play(position, "run 13", "done", "done")
    paid = [(each.seat, each.cause, each.amount) for each in events if isinstance(each, Change)]
    assert paid == [
        (A, Because.INCOME, 22),
        (A, Because.HELPING_HAND, grant),
        (B, Because.INCOME, 10),
    ]
    assert (helped.cash, other.cash) == (72 + grant, 60)
    assert position.copy().companies[A].income(0) == 10 + grant
    said = RULE_SET.describe_hand(hand, 2, {"short": short})
    assert str(said) == f"Earns ${grant} more every round."


@pytest.mark.parametrize("players", RULE_SET.players)
def test_a_short_game_draws_the_top_of_a_full_games_deal(players):
    deal = registry.prepare("powerlines", players, 5, {}).deal
    assert registry.prepare("powerlines", players, 5, {"short": True}).deal == deal
    position = rules.start("powerlines", players, deal=deal, options={"short": True})
    *drawn, last = position.market.deck
    assert drawn == deal["deck"][: len(drawn)] and last == 0
    assert len(position.market.boxed) == {2: 18, 3: 17, 4: 15, 5: 17, 6: 17}[players]


@pytest.mark.parametrize(("players", "fee"), [(2, 25), (3, 20), (4, 20), (5, 10), (6, 10)])
def test_a_short_game_has_its_own_fees_and_step_2_at_3_cities(players, fee):
    position = table(players, Phase.BUILD, short=True, links=[["A1", "A2", 4]])
    company = own(position, A, cities=2)
    play(position, "build A2")
    assert company.cash == 50 - 4 - fee
    finish_phase(position)
    assert position.step == 2 and position.city_price(B, 0) == fee + 5


@pytest.mark.parametrize("cities", [6, 7])
def test_a_short_game_ends_at_7_cities(cities):
    position = table(2, Phase.BUILD, short=True)
    own(position, A, cities=cities)
    finish_phase(position)
    assert (position.to_move is None) == (cities == 7)


@pytest.mark.parametrize("players", RULE_SET.players)
def test_a_short_game_has_about_half_the_moves_and_meets_every_step(players):
    moves, steps, seeds = 0, set(), range(3)
    for seed in seeds:
        position = rules.start("powerlines", players, seed=seed, options={"short": True})
        rng = random.Random(seed)
        while position.to_move is not None:
            # Medium's choice, without the work of giving reasons.
            for move in search.rank(STRATEGY, position.guess(position.to_move, rng))[0].turn:
                position.apply(move)
                steps.add(position.step)
                moves += 1
    assert 0.45 <= moves / len(seeds) / FULL_GAME_MOVES[players] <= 0.6
    assert steps == {1, 2, 3}
