"""Linking the near neighbours of a map that somebody has drawn."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.rules.powerlines import atlas, map_file, plane
from game.rules.powerlines.atlas import City, Map
from game.rules.powerlines.map_costs import suggested_cost
from game.rules.powerlines.map_problems import problems
from game.rules.powerlines.mapmaker import neighbourly_links


def linked(sheet):
    return replace(sheet, links=(*sheet.links, *neighbourly_links(sheet)))


def line_of(sheet, link):
    return tuple((sheet.cities[name].x, sheet.cities[name].y) for name in link[:2])


def dotted(spots):
    return Map("Dots", {f"C{n}": City(f"R{n // 7}", *at) for n, at in enumerate(spots)}, ())


@pytest.mark.parametrize("source", map_file.BUILT_IN)
def test_the_cities_of_a_built_in_map_are_linked_into_a_sound_one(source):
    bare = replace(map_file.load(source), links=())
    sheet = linked(bare)
    assert (problems(sheet), atlas.player_counts(sheet)) == ([], [2, 3, 4, 5, 6])
    assert 1.4 < len(sheet.links) / len(sheet.cities) < 2.5
    one, other, cost = sheet.links[0]
    assert cost == suggested_cost(bare, one, other)


@pytest.mark.parametrize("seed", range(12))
def test_new_links_cross_nothing_and_repeat_nothing_in_any_units(seed):
    rng = random.Random(seed)
    unit = rng.choice([0.001, 1, 5000])
    bare = dotted(sorted((unit * rng.random(), unit * rng.random()) for _ in range(21)))
    sheet = linked(replace(bare, links=(("C12", "C8", 0),)))
    assert len({frozenset(link[:2]) for link in sheet.links}) == len(sheet.links) > 20
    lines = [line_of(sheet, link) for link in sheet.links]
    assert not any(plane.cross(*pair) for pair in combinations(lines, 2))
    assert neighbourly_links(sheet) == []


@pytest.mark.parametrize(
    ("spots", "count"),
    [
        ([], 0),
        ([(0, 0)], 0),
        ([(3, 3), (3, 3)], 1),
        ([(n, 0) for n in range(5)], 4),
        ([(0, 0), (0, 1), (1, 0), (1, 1)], 5),
    ],
    ids=["none", "one", "on one spot", "in a line", "a square"],
)
def test_odd_layouts(spots, count):
    assert len(neighbourly_links(dotted(spots))) == count
