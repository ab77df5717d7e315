"""The helping hand and the short game."""

import pytest

from game.rules.events import Change
from game.rules.skygardens.events import HelpingHand, PlayEnded
from game.rules.skygardens.grid import NAMES
from tests.rules.skygardens.table import LINE, all_but, legal, numbers, play, table

SHORT = {"short": True}


def close_round(position):
    position.blocked = {LINE[label]: 1 for label in "234abcd"}
    space = next(name for name in NAMES[:4] if f"build sun {name}" in legal(position))
    return play(position, f"build sun {space}, row, done")


@pytest.mark.parametrize(("hand", "gift"), [(0, 0), (1, 2), (2, 4), (3, 6)])
def test_a_helping_hand_adds_ecoins_to_each_line_of_its_own_seat(hand, gift):
    position = table(options={"helping_hand": [hand, 0]})
    events = play(position, "build sun a1, row, done, build sun b2, row, done")
    helped = [e for e in events if isinstance(e, Change) and e.cause == HelpingHand()]
    assert [(e.seat, e.amount) for e in helped] == ([(0, gift)] if gift else [])
    assert (numbers(position)[0], numbers(position, 1)[0]) == (6 + gift, 6)


def test_a_turn_with_no_line_earns_no_help():
    position = table(blocked="1a", options={"helping_hand": [3, 0]})
    play(position, "build sun a1")
    assert numbers(position)[0] == 6


def test_the_help_comes_too_late_to_spoil_a_shelter():
    position = table(options={"helping_hand": [3, 0]})
    play(position, "build shelter a1, row, use a1, done")
    assert numbers(position)[0] == 6 + 8 + 6


@pytest.mark.parametrize(("players", "rounds"), [(2, 3), (3, 4), (4, 5)])
def test_a_short_game_has_fewer_rounds_and_still_puts_points_on_the_pool(players, rounds):
    position = table(players=players, options=SHORT)
    for _ in range(rounds):
        assert position.phase == "action"
        close_round(position)
    assert position.to_move is None
    assert all(lot.points == rounds - 2 for lot in position.pool)


@pytest.mark.parametrize(("options", "ends"), [(SHORT, True), ({}, False)])
def test_the_ninth_building_ends_a_short_game(options, ends):
    position = table(all_but(*NAMES[:8]), options=options).copy()
    play(position, "build sun a1, row")
    assert position.is_last_turn == ends
    assert any(isinstance(event, PlayEnded) for event in play(position, "done")) == ends
