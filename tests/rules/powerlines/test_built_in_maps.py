"""The built-in maps are sound as networks, balanced in their costs, and legible when drawn."""

import math
import statistics
import tomllib
from collections import Counter
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.rules.powerlines import atlas, map_file

ROOT = Path(__file__).parents[3]
FILES = sorted((ROOT / "game/rules/powerlines/maps").glob("*.toml"))

EVEN = [file for file in FILES if file.stem in ("merrow-isle", "baltic", "anatolia")]
"""These share one spread of links and costs. Each of the others has a character to keep."""
even_maps = pytest.mark.parametrize("sheet", EVEN, ids=lambda file: file.stem, indirect=True)

# Sizes in pixels, for a map that is drawn at one pixel to the unit.
VIEW = (1080, 520)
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


def blocks_of_five(regions, links):
    """The cities of each set of regions that five or six players may use."""
    blocks = (set().union(*five) for five in combinations(regions.values(), 5))
    return [cities for cities in blocks if is_connected(cities, links)]


def costs_among(sheet, cities):
    return [cost for a, b, cost in sheet.links if a in cities and b in cities]


def test_every_file_is_listed_and_has_a_name_of_its_own():
    assert sorted(map_file.BUILT_IN) == [file.stem for file in FILES]
    assert len({map_file.built_in(name).name for name in map_file.BUILT_IN}) == len(FILES)


@pytest.mark.parametrize("name", map_file.BUILT_IN)
def test_a_map_serves_every_count_of_players(name):
    assert atlas.player_counts(map_file.built_in(name)) == [2, 3, 4, 5, 6]


@pytest.mark.parametrize("file", ["Lato-Regular.ttf", "Lato-Bold.ttf", "Vollkorn-Bold.ttf"])
def test_the_fonts_have_every_letter_of_every_name(file):
    pygame.font.init()
    font = pygame.font.Font(ROOT / "fonts" / file, 12)
    sheets = map(map_file.built_in, map_file.BUILT_IN)
    names = "".join(name for each in sheets for name in (each.name, *each.cities, *each.regions))
    assert [letter for letter in set(names) if font.metrics(letter) == [None]] == []


def test_a_map_has_six_regions_of_seven_cities(regions):
    assert [len(cities) for cities in regions.values()] == [7] * 6


def test_a_link_joins_two_known_cities_once(sheet):
    pairs = [frozenset((a, b)) for a, b, _ in sheet["links"]]
    assert len(set(pairs)) == len(pairs)
    assert all(len(pair) == 2 and pair <= set(sheet["cities"]) for pair in pairs)


def test_each_region_is_connected_within_itself(sheet, regions):
    assert [name for name in regions if not is_connected(regions[name], sheet["links"])] == []


def test_five_regions_can_be_chosen_in_as_many_ways_as_the_land_allows(sheet, regions):
    # The Rockies and the Plains each reach from border to border, and Nippon is a chain.
    ways = {"USA": 4, "Nippon": 2}.get(sheet["name"], 6)
    assert len(blocks_of_five(regions, sheet["links"])) == ways


def test_a_city_has_about_four_links_that_cost_about_eleven(sheet):
    costs = [cost for _, _, cost in sheet["links"]]
    assert 78 <= len(costs) <= 88
    assert 10.4 <= statistics.mean(costs) <= 12.2
    assert max(costs) <= 28


@even_maps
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


@even_maps
def test_the_costs_meet_the_targets(sheet):
    costs = [cost for _, _, cost in sheet["links"]]
    assert 10.4 <= statistics.mean(costs) <= 12
    assert 9 <= statistics.median(costs) <= 12
    assert 21 <= max(costs) <= 28
    # The bands are 0, 1-5, 6-10, 11-15, 16-20 and more.
    bands = Counter(min(math.ceil(cost / 5), 5) for cost in costs)
    for band, (fewest, most) in enumerate([(3, 3), (6, 15), (23, 32), (20, 25), (9, 23), (3, 8)]):
        assert fewest <= bands[band] <= most


@even_maps
def test_some_regions_are_cheap_and_some_dear(sheet, regions):
    def cheapest_link(city):
        return min(cost for a, b, cost in sheet["links"] if city in (a, b))

    means = [statistics.mean(map(cheapest_link, cities)) for cities in regions.values()]
    assert 2.4 <= min(means) <= 3
    assert 8.4 <= max(means) <= 9.7


def test_the_usa_grows_dearer_from_east_to_west():
    sheet = map_file.built_in("usa")
    eastward = sorted(sheet.cities, key=lambda name: sheet.cities[name].x)
    west, middle, east = (
        statistics.mean(costs_among(sheet, eastward[start : start + 14])) for start in (0, 14, 28)
    )
    assert east < 6 < middle < 12 < 15 < west


def test_germany_has_one_cluster_that_is_cheap_within_and_dear_to_leave():
    sheet = map_file.built_in("germany")
    cluster = set(sheet.cities_in(["Rhein-Ruhr"]))
    assert max(costs_among(sheet, cluster)) < min(costs_among(sheet, set(sheet.cities) - cluster))
    assert min(cost for a, b, cost in sheet.links if len({a, b} & cluster) == 1) >= 12


def test_japan_is_five_islands_with_dear_cables_between_them():
    sheet = map_file.built_in("japan")
    islands = [
        {name for name, city in sheet.cities.items() if is_inside((city.x, city.y), outline)}
        for outline in sheet.land
    ]
    assert sorted(filter(None, map(len, islands))) == [1, 3, 6, 7, 25]
    cables = [cost for a, b, cost in sheet.links if not any({a, b} <= each for each in islands)]
    overland = [cost for each in islands for cost in costs_among(sheet, each)]
    assert min(cables) > 1.8 * statistics.mean(overland)


def test_all_of_brazils_coast_costs_less_than_two_links_of_its_frontier():
    sheet = map_file.built_in("brazil")
    coast = {"Belém", "São Luís", "Fortaleza", "Natal", "Recife", "Salvador", "Vitória"}
    coast |= {"Rio de Janeiro", "São Paulo", "Curitiba", "Laguna", "Porto Alegre"}
    assert is_connected(coast, sheet.links)
    assert sum(costs_among(sheet, coast)) < 2 * sheet.usual_costs()["Amazônia"]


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


def test_every_plate_name_and_cost_fits_the_view_without_overlap(sheet, spots, regions):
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
    for cities in blocks_of_five(regions, sheet["links"]):
        first, *others = (boxes[name, part] for name in cities for part in ("plate", "name"))
        whole = first.unionall(others)
        assert whole.w <= VIEW[0] and whole.h <= VIEW[1]


def test_cities_and_terrain_stand_on_dry_land(sheet, spots):
    for point in [*spots.values(), *sheet["mountains"], *sheet["forests"]]:
        assert any(is_inside(point, polygon) for polygon in sheet["land"]), point
        assert not any(is_inside(point, lake) for lake in sheet["lakes"]), point


def test_the_coast_is_light_enough_to_draw_quickly(sheet):
    assert all(len(polygon) >= 3 for polygon in sheet["land"])
    assert sum(map(len, sheet["land"])) < 900
