"""The built-in maps are sound as networks, balanced in their costs, and legible when drawn."""

import math
import statistics
import tomllib
from collections import Counter
from itertools import combinations
from pathlib import Path

import pygame
import pytest

ROOT = Path(__file__).parents[3]
FILES = sorted((ROOT / "game/rules/powerlines/maps").glob("*.toml"))

# Sizes in pixels, for a map that is drawn at one pixel to the unit.
VIEW = (1000, 520)
PLATE = (46, 18)
NAME_HEIGHT = 14
COST_DISC = 20


@pytest.fixture(params=FILES, ids=lambda file: file.stem)
def sheet(request):
    return tomllib.loads(request.param.read_text(encoding="utf-8"))


@pytest.fixture
def spots(sheet):
    return {name: (city["x"], city["y"]) for name, city in sheet["cities"].items()}


@pytest.fixture
def regions(sheet):
    members = {}
    for name, city in sheet["cities"].items():
        members.setdefault(city["region"], set()).add(name)
    return members


def is_connected(cities, links):
    reached = {min(cities)}
    for _ in cities:
        reached |= {city for a, b, _ in links if {a, b} & reached for city in (a, b)} & cities
    return reached == cities


def side(start, stop, point):
    return (pygame.Vector2(stop) - start).cross(pygame.Vector2(point) - start)


def distance_to_segment(point, start, stop):
    run = pygame.Vector2(stop) - start
    share = (pygame.Vector2(point) - start).dot(run) / run.length_squared()
    return math.dist(point, start + run * min(1, max(0, share)))


def is_inside(point, polygon):
    x, y = point
    edges = zip(polygon, [*polygon[1:], polygon[0]], strict=True)
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
    )
    return crossings % 2 == 1


def box(x, y, width, height):
    return pygame.FRect(x - width / 2, y - height / 2, width, height)


def test_there_are_three_maps_with_names_of_their_own():
    names = {tomllib.loads(file.read_text(encoding="utf-8"))["name"] for file in FILES}
    assert len(FILES) == len(names) == 3


def test_a_map_has_six_regions_of_seven_cities(regions):
    assert [len(cities) for cities in regions.values()] == [7] * 6


def test_a_link_joins_two_known_cities_once(sheet):
    pairs = [frozenset((a, b)) for a, b, _ in sheet["links"]]
    assert len(set(pairs)) == len(pairs)
    assert all(len(pair) == 2 and pair <= set(sheet["cities"]) for pair in pairs)


def test_each_region_is_connected_within_itself(sheet, regions):
    assert [name for name in regions if not is_connected(regions[name], sheet["links"])] == []


def test_any_five_regions_form_one_block(sheet, regions):
    for left_out in regions.values():
        assert is_connected(set(sheet["cities"]) - left_out, sheet["links"])


def test_the_links_meet_the_targets(sheet):
    ends = [
        frozenset(sheet["cities"][city]["region"] for city in (a, b)) for a, b, _ in sheet["links"]
    ]
    borders = [pair for pair in ends if len(pair) == 2]
    degrees = Counter(city for a, b, _ in sheet["links"] for city in (a, b))
    assert 83 <= len(ends) <= 87
    assert 30 <= len(borders) <= 31
    assert len(set(borders)) == 9
    assert max(degrees.values()) <= 8


def test_the_costs_meet_the_targets(sheet):
    costs = [cost for _, _, cost in sheet["links"]]
    assert 10.4 <= statistics.mean(costs) <= 12
    assert 9 <= statistics.median(costs) <= 12
    assert 21 <= max(costs) <= 28
    # The bands are 0, 1-5, 6-10, 11-15, 16-20 and more.
    bands = Counter(min(math.ceil(cost / 5), 5) for cost in costs)
    for band, (fewest, most) in enumerate([(3, 3), (6, 15), (23, 32), (20, 25), (9, 23), (3, 8)]):
        assert fewest <= bands[band] <= most


def test_some_regions_are_cheap_and_some_dear(sheet, regions):
    def cheapest_link(city):
        return min(cost for a, b, cost in sheet["links"] if city in (a, b))

    means = [statistics.mean(map(cheapest_link, cities)) for cities in regions.values()]
    assert 2.4 <= min(means) <= 3
    assert 8.4 <= max(means) <= 9.7


def test_no_two_links_cross(sheet, spots):
    segments = [(spots[a], spots[b]) for a, b, _ in sheet["links"]]
    for (a, b), (c, d) in combinations(segments, 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_no_link_passes_close_to_a_third_city(sheet, spots):
    for a, b, _ in sheet["links"]:
        for city in set(spots) - {a, b}:
            assert distance_to_segment(spots[city], spots[a], spots[b]) >= 36, (a, b, city)


def test_cities_are_well_spaced(spots):
    for a, b in combinations(spots, 2):
        assert math.dist(spots[a], spots[b]) >= 75, (a, b)


def test_every_plate_name_and_cost_fits_the_view_without_overlap(sheet, spots):
    pygame.font.init()
    font = pygame.font.Font(ROOT / "fonts/Lato-Bold.ttf", 12)
    boxes = {}
    for name, (x, y) in spots.items():
        under = y + (PLATE[1] + NAME_HEIGHT) / 2
        boxes[name, "plate"] = box(x, y, *PLATE)
        boxes[name, "name"] = box(x, under, font.size(name)[0], NAME_HEIGHT)
    for a, b, _ in sheet["links"]:
        boxes[a, b] = box(*pygame.Vector2(spots[a]).lerp(spots[b], 0.5), COST_DISC, COST_DISC)
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])] == []
    assert all(pygame.FRect((0, 0), VIEW).contains(each) for each in boxes.values())


def test_cities_and_terrain_stand_on_dry_land(sheet, spots):
    for point in [*spots.values(), *sheet["mountains"], *sheet["forests"]]:
        assert any(is_inside(point, polygon) for polygon in sheet["land"]), point
        assert not any(is_inside(point, lake) for lake in sheet["lakes"]), point


def test_the_coast_is_light_enough_to_draw_quickly(sheet):
    assert all(len(polygon) >= 3 for polygon in sheet["land"])
    assert sum(map(len, sheet["land"])) < 900
