"""The cost that is suggested for a link."""

import random
from itertools import combinations
from math import dist
from statistics import correlation, fmean

import pytest
from msgspec.structs import replace

from game.rules.powerlines import map_file
from game.rules.powerlines.atlas import City, Map
from game.rules.powerlines.map_costs import NEW_MAP_GAP, suggested_cost

TWO = Map("Two", {"A": City("R", 0, 0), "B": City("R", 2 * NEW_MAP_GAP, 0)}, ())


def box(left, right):
    return (left, -50), (right, -50), (right, 50), (left, 50)


def suggestions(sheet):
    return [suggested_cost(sheet, one, other) for one, other, _ in sheet.links]


def test_the_second_city_of_a_new_map_costs_by_its_distance():
    near = replace(TWO, cities=TWO.cities | {"B": City("R", NEW_MAP_GAP, 0)})
    assert (suggested_cost(near, "A", "B"), suggested_cost(TWO, "A", "B")) == (10, 20)


@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        ({"land": (box(-50, 250),)}, 20),
        ({"land": (box(-50, 48), box(142, 250))}, 28),
        ({"lakes": (box(48, 142),)}, 28),
        ({"rivers": (((90, -50), (100, 50)),)}, 22),
        ({"mountains": ((70, 5), (120, -5))}, 28),
        ({"forests": ((70, 5), (120, -5))}, 23),
        ({"mountains": ((95, 60),), "rivers": (((0, 20), (190, 20)),)}, 20),
    ],
)
def test_what_a_link_crosses_makes_it_dearer(terrain, cost):
    sheet = replace(TWO, **terrain)
    assert suggested_cost(sheet, "A", "B") == suggested_cost(sheet, "B", "A") == cost


@pytest.mark.parametrize("pitch", [0.01, 60, NEW_MAP_GAP, 240, 1e6])
def test_a_map_that_is_drawn_evenly_at_any_size_averages_about_11(pitch):
    rng, sheet = random.Random(1), Map("Even", {}, ())
    for number in range(42):
        row, column = divmod(number, 7)
        x, y = (
            column + row % 2 / 2 + rng.uniform(-0.15, 0.15),
            0.87 * row + rng.uniform(-0.15, 0.15),
        )
        new, city = str(number), City("R", x * pitch, y * pitch)
        near = [
            n for n, c in sheet.cities.items() if dist((c.x, c.y), (city.x, city.y)) < 1.3 * pitch
        ]
        sheet = replace(sheet, cities=sheet.cities | {new: city})
        for other in near:
            link = new, other, suggested_cost(sheet, new, other)
            sheet = replace(sheet, links=(*sheet.links, link))
    assert 10 <= fmean(cost for *_, cost in sheet.links[6:]) <= 13


@pytest.mark.parametrize("name", ["merrow-isle", "baltic", "anatolia"])
@pytest.mark.parametrize("factor", [1, 10])
def test_it_keeps_to_the_scale_of_a_maps_own_costs(name, factor):
    sheet = map_file.built_in(name)
    sheet = replace(sheet, links=tuple((a, b, cost * factor) for a, b, cost in sheet.links))
    own = [cost for *_, cost in sheet.links]
    assert fmean(suggestions(sheet)) == pytest.approx(fmean(own), rel=0.15)
    assert correlation(suggestions(sheet), own) > 0.4


def test_one_odd_cost_sets_no_example():
    for odd in (0, 999):
        assert suggested_cost(replace(TWO, links=(("A", "B", odd),)), "A", "B") == 20


def test_cities_in_one_place_or_far_apart_get_a_cost_that_a_map_may_have():
    places = [(0, 0), (0, 0), (1e-300, 0), (0, 1e-300), (1e9, -1e9), (2e-300, 0)]
    cities = {str(n): City("R", *place) for n, place in enumerate(places)}
    sheet = Map("Odd", cities, (("0", "1", 5),))
    assert {suggested_cost(sheet, *pair) for pair in combinations(cities, 2)} == {1, 999}
