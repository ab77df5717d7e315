"""Helping hands and the short game."""

import random

import pytest

from game import rules
from game.bots import search
from game.rules import registry
from game.rules.townwright import RULE_SET
from game.rules.townwright.cards import Card
from game.rules.townwright.events import Dealt
from tests.rules.townwright.table import start


def played_by_mediums(position, seed):
    """The events of each move."""
    rng, moves = random.Random(seed), []
    while position.to_move is not None:
        moves += [position.play(move) for move in search.plan(position, "medium", rng)]
    return moves


@pytest.mark.parametrize(("short", "plain"), [(False, 1), (True, 3)])
def test_a_helping_hand_is_extra_ingenuity_and_leaves_the_deal_alone(short, plain):
    helped = start(4, short=short, helping_hand=[0, 1, 2, 3])
    assert [town.ingenuity - plain for town in helped.towns] == [0, 1, 3, 5]
    assert helped.market == start(4, short=short).market
    said = RULE_SET.describe_hand(3, 4, {"short": short})
    assert str(said) == "Starts with 5 extra Ingenuity cards."


def test_the_rival_gets_no_share_of_a_helping_hand():
    assert [len(town.hand) for town in start(1, helping_hand=[3]).towns] == [6, 0]


@pytest.mark.parametrize("points", [[0, 1], [0, 1, 1], [0, 0, 1, 1]])
def test_a_short_game_has_a_fair_start_of_its_own(points):
    assert start(len(points), short=True, fair_start=True).scores() == points
    assert not any(start(len(points), short=True).scores())


def test_only_a_short_solo_game_has_a_head_start():
    assert start(1, short=True).scores() == [6, 0]
    assert start(1).scores() == [0, 0]


@pytest.mark.parametrize("players", RULE_SET.players)
def test_a_short_game_has_about_half_the_moves_and_meets_every_tier(players):
    short_moves = full_moves = 0
    for seed in range(4 if players == 1 else 2):
        position = start(players, seed, short=True)
        assert position.turns_left(0) == 9
        moves = played_by_mediums(position, seed)
        dealt = [event.face for events in moves for event in events if isinstance(event, Dealt)]
        assert {face.tier for face in dealt if isinstance(face, Card)} == {1, 2, 3}
        assert position.round == 9 and not position.market.pile
        short_moves += len(moves)
        full_moves += len(played_by_mediums(start(players, seed), seed))
    assert 0.45 <= short_moves / full_moves <= 0.6


@pytest.mark.parametrize(
    ("short", "cause"), [(True, "50 cards, not 82"), (False, "82 cards, not 50")]
)
def test_a_deal_for_the_other_length_is_refused(short, cause):
    deal = registry.prepare("townwright", 2, 1, {"short": not short}).deal
    with pytest.raises(ValueError, match=cause):
        rules.start("townwright", 2, options={"short": short}, deal=deal)
