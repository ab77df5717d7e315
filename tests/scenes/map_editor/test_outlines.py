"""Joining shapes of land."""

import math
import random
from itertools import combinations

import pytest

from game.rules.powerlines.plane import area, cross, distance_to_segment, edges, is_within
from game.scenes.map_editor.outlines import joined, natural


def square(x, y, side=10):
    return (x, y), (x + side, y), (x + side, y + side), (x, y + side)


def star(rng):
    x, y = rng.uniform(0, 100), rng.uniform(0, 100)
    spokes = ((math.tau * n / 12, rng.uniform(8, 25)) for n in range(12))
    return [(x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn, reach in spokes]


@pytest.mark.parametrize(
    ("drawn", "size"),
    [(square(5, 5), 175), (square(5, 0), 150), (square(0, 0), 100), (square(-5, -5, 20), 400)],
)
def test_squares_are_joined_even_along_a_shared_edge(drawn, size):
    apart, shore = joined([square(0, 0), square(50, 50)], drawn)
    assert apart == [square(50, 50)]
    assert abs(area(shore)) == pytest.approx(size, abs=0.01)


def test_a_figure_of_eight_keeps_both_its_loops():
    _, shore = joined([], [(0, 0), (10, 10), (10, 0), (0, 10)])
    assert abs(area(shore)) == pytest.approx(50, abs=0.01)


@pytest.mark.parametrize("seed", range(10))
def test_land_never_overlaps_and_none_is_lost(seed):
    rng, land, drawn = random.Random(seed), [], []
    for _ in range(6):
        drawn.append(star(rng))
        apart, shore = joined(land, drawn[-1])
        if not any(is_within(shore[0], edges(each)) for each in apart):
            land = [*apart, tuple(shore)]
    sides = [side for outline in land for side in edges(outline)]
    assert not any(cross(*pair) for pair in combinations(sides, 2))
    for _ in range(200):
        spot = rng.uniform(0, 100), rng.uniform(0, 100)
        if any(is_within(spot, edges(each)) for each in drawn):
            assert is_within(spot, sides)


def test_a_freehand_line_keeps_its_shape_with_far_fewer_points():
    path = [(100 * math.cos(n / 80), 100 * math.sin(n / 80) + n % 2 / 2) for n in range(500)]
    line = natural(path, unit=1, closed=True)
    assert len(line) < len(path) / 5
    assert max(min(distance_to_segment(at, *side) for side in edges(line)) for at in path) < 5
