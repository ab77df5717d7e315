"""Edition 2 changes some tiles and the head starts, and leaves edition 1 as it was."""

import pickle

import pytest

from game import rules
from game.rules.skygardens.components import BOXES
from tests.rules.skygardens.table import numbers, play, table


def in_edition(edition, city="", **more):
    return table(city, options={"edition": edition}, **more)


@pytest.mark.parametrize(("edition", "points"), [(1, 6), (2, 4)])
def test_rain_scores_for_two_buildings_above_it(edition, points):
    position = in_edition(edition, "sun:a1 sun:a2 rain:a3")
    play(position, "upgrade a3")
    assert numbers(position)[1] == points


@pytest.mark.parametrize(("edition", "points"), [(1, 6), (2, 3)])
def test_tea_counts_three_skyscrapers_and_rounds_down(edition, points):
    position = in_edition(edition, "tea:a1 sun:b1 sun:c1 sun:a2")
    play(position, "upgrade a1")
    assert numbers(position)[1] == points


@pytest.mark.parametrize(("edition", "cash"), [(1, 14), (2, 13)])
def test_a_move_builds_its_own_edition_s_tower(edition, cash):
    position = in_edition(edition, towers=["shelter"])
    play(position, "build shelter a1, row, use a1")
    assert numbers(position)[0] == cash


def test_a_structure_from_the_deck_is_of_the_edition_too():
    position = in_edition(2, pool=["bank", "depot", "school", "bakery", "park"])
    play(position, "public bank a1")
    assert position.pool[0].public is BOXES[2].publics["park"] is not BOXES[1].publics["park"]


def test_a_tile_keeps_its_edition_in_another_process():
    for box in BOXES.values():
        tiles = [*box.towers.values(), *box.publics.values()]
        assert pickle.loads(pickle.dumps(tiles)) == tiles


@pytest.mark.parametrize(("options", "points"), [({}, [0, 2, 4]), ({"edition": 2}, [0, 1, 1])])
def test_head_starts(options, points):
    position = rules.start("skygardens", 3, seed=1, options=options)
    assert [position.tracks(seat)["points"] for seat in range(3)] == points
