"""The maps that a seed makes. An ordinary run takes a few seeds, and `--at-length` all 200."""

import hashlib
import math
import random
import re
from itertools import combinations, pairwise
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.rules.powerlines import atlas, map_file, plane
from game.rules.powerlines.map_problems import clean_name, problems
from game.rules.powerlines.mapmaker import coast, fresh_name, names, surprise
from game.rules.powerlines.mapmaker.local_names import vocabularies
from game.ui.text import fonts
from game.words.languages import LANGUAGES
from tools.surprises import GOOD_ROUNDS, is_sound, rounds_of_a_game

RUDE = "anal|anus|arse|ass|bum|butt|cock|crap|cum|dick|fag|fart|hell|nig|piss|poo|sex|shit|tard|tit"


@pytest.fixture(scope="module")
def maps(at_length):
    seeds = range(200) if at_length else random.Random(1).sample(range(200), 3)
    return {seed: surprise(seed) for seed in seeds}


def spots_of(sheet):
    return {name: (city.x, city.y) for name, city in sheet.cities.items()}


def sides_of(outlines):
    return [side for outline in outlines for side in plane.edges(outline)]


def test_a_seed_makes_the_same_map_on_every_machine():
    assert hashlib.sha256(surprise(42).as_json).hexdigest()[:16] == "79ff853f84775acd"


def test_each_is_sound_for_two_to_six_and_survives_a_save(maps):
    for seed, sheet in maps.items():
        assert is_sound(sheet), seed
        assert map_file.load(map_file.encode(sheet)) == sheet, seed


def test_four_mediums_end_nearly_all_games_in_8_to_14_rounds(maps):
    good = [rounds_of_a_game(sheet, 4, seed) in GOOD_ROUNDS for seed, sheet in maps.items()]
    assert fmean(good) >= 0.95


def test_six_regions_of_seven_cities_each_hang_together(maps):
    for seed, sheet in maps.items():
        assert list(sheet.regions.values()) == [7] * 6, seed
        for region in sheet.regions:
            assert not atlas.cut_off(sheet.cities_in([region]), sheet.neighbours), seed


def test_links_neither_cross_nor_pass_through_a_city(maps):
    for seed, sheet in maps.items():
        spots = spots_of(sheet)
        lines = [(spots[one], spots[other]) for one, other, _ in sheet.links]
        assert 72 <= len(lines) <= 87, seed
        assert not any(plane.cross(*pair) for pair in combinations(lines, 2)), seed
        for line in lines:
            others = set(spots.values()) - set(line)
            assert min(plane.distance_to_segment(each, *line) for each in others) >= 36, seed


def test_costs_average_11_and_have_a_cheap_side_and_a_dear_one(maps):
    for seed, sheet in maps.items():
        costs, usual = [cost for *_, cost in sheet.links], sheet.usual_costs().values()
        assert 10 <= fmean(costs) <= 12, seed
        assert (min(costs), max(costs) <= 28) == (0, True), seed
        assert max(usual) >= 1.5 * min(usual), seed


def test_cities_mountains_and_forests_stand_on_dry_land(maps):
    for seed, sheet in maps.items():
        coasts, shores = sides_of(sheet.land), sides_of(sheet.lakes)
        assert min(len(sheet.mountains), len(sheet.forests)) >= 10, seed
        for spot in (*spots_of(sheet).values(), *sheet.mountains, *sheet.forests):
            assert plane.is_within(spot, coasts), (seed, spot)
            assert not plane.is_within(spot, shores), (seed, spot)


def test_rivers_run_from_a_hill_or_a_lake_to_the_sea_or_another_river(maps):
    for seed, sheet in maps.items():
        coasts, shores = sides_of(sheet.land), sides_of(sheet.lakes)
        assert sheet.rivers, seed
        for number, (spring, *_, mouth) in enumerate(sheet.rivers):
            assert plane.clearance(spring, sheet.mountains) < 10 or plane.is_within(spring, shores)
            joins = any(mouth in river for river in sheet.rivers[:number])
            assert joins or not plane.is_within(mouth, coasts), (seed, mouth)
        assert all(math.dist(*reach) < 25 for river in sheet.rivers for reach in pairwise(river))


def test_no_name_that_can_be_made_is_rude_or_too_long():
    luck, made = names.Luck(0), set()
    for setting in [*names.Setting] * 60:
        made.update(names.city_names([setting] * 70, luck))
    assert len(made) > 1000
    assert [name for name in made if re.search(RUDE, name.lower()) or len(name) > 8] == []


def test_fresh_names_never_repeat():
    taken = []
    for _ in range(300):
        taken.append(fresh_name(taken))
    assert len({name.casefold() for name in taken}) == 300
    assert all(name.isalpha() for name in taken)
    assert fresh_name([fresh_name(["x"]).upper()]) != fresh_name(["x"])


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_another_language_changes_only_the_names(maps, code):
    def unnamed(sheet):
        cities, regions = list(sheet.cities), list(sheet.regions)
        return (
            [(regions.index(city.region), city.x, city.y) for city in sheet.cities.values()],
            [(cities.index(one), cities.index(other), cost) for one, other, cost in sheet.links],
            replace(sheet, name="", cities={}, links=()),
        )

    seed, english = next(iter(maps.items()))
    local = surprise(seed, code)
    assert unnamed(local) == unnamed(english)
    assert local.name != english.name and local.cities.keys().isdisjoint(english.cities)
    assert problems(local) == []


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_language_has_sound_names_for_any_land(code):
    words, luck, taken = vocabularies()[code], names.Luck(0), []
    made = [words.map_name(kind.titles[0], luck) for kind in coast._KINDS]
    for setting in (each.name.lower() for each in names.Setting):
        cities = words.city_names([setting] * 42, luck)
        assert len(set(cities)) == 42 and max(map(len, cities)) <= 11
        made += cities + words.region_names([setting] * 6, luck)
    for _ in range(100):
        taken.append(clean_name(fresh_name(taken, code), taken))
    assert all(clean_name(name) == name for name in made)
    for face in ("regular", "bold", "title"):
        for typeface, run in fonts.runs("".join(made + taken), face):
            assert all(fonts.covers(typeface.file, char) for char in run)
