"""Any map survives being written and read, and the editor's problems are a file's faults."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.powerlines import map_file, map_tables, map_text
from game.rules.powerlines.atlas import City, Map, MapError
from game.rules.powerlines.map_problems import clean_name, problems
from game.rules.powerlines.map_values import fold, tidy
from game.rules.powerlines.map_writer import to_toml

FIXTURES = sorted((Path(__file__).parents[2] / "fixtures").rglob("*.toml"))
RIVERS = map_file.load(next(path for path in FIXTURES if path.stem == "two-rivers"))
ODD = [
    *('"Old" Town', "L'Aquila", "St. Brill", "a.b.c", "back\\slash", "C:\\new\\", "\\u0041"),
    *("👨‍👩‍👧", "q\u0307\u0323", "Cafe\u0301", "123", "007", "1e5", "true", "nan", "2026-01-01"),
    *("name", "links", "cities", "land", "forests", "region", "x", "# no", "[cities]", "a = {"),
    *("“curly”", "‘one’", "'''", '"""', "A−B", "نور", "李", "İzmir", "{name}", "W" * 40),
]

names = (st.sampled_from(ODD) | st.text(min_size=1, max_size=12)).map(tidy).filter(bool)
figures = st.sampled_from([0.0, 1e-300, 5e-324, 0.1 + 0.2, 999_999_999.5, -1e8]) | st.floats(
    -9.9e8, 9.9e8
)
spots = st.lists(st.tuples(figures, figures), max_size=8).map(tuple)
outlines = st.lists(spots.filter(bool), max_size=2).map(tuple)


@st.composite
def sound_maps(draw):
    count = draw(st.integers(18, 22))
    rng = draw(st.randoms(use_true_random=True))
    wanted = [*draw(st.lists(names, max_size=6)), *map(tidy, rng.sample(ODD, count))]
    towns = list({fold(name): name for name in wanted}.values())[:count]
    regions = draw(st.lists(names, min_size=3, max_size=3, unique_by=fold))
    unit = draw(st.sampled_from([1e-5, 0.1, 1.0, 4e7]))
    cities = [(name, City(regions[n % 3], n * unit, draw(figures))) for n, name in enumerate(towns)]
    links = [(towns[rng.randrange(n)], towns[n], rng.randrange(1000)) for n in range(1, count)]
    rng.shuffle(cities)
    rng.shuffle(links)
    scenery = [draw(kind) for kind in (outlines, outlines, outlines, spots, spots)]
    return Map(draw(names), dict(cities), tuple(links), *scenery)


def reread(sheet):
    return map_tables.decode(map_text.parse(map_text.text_of(to_toml(sheet).encode(), sheet.name)))


def assert_survives(sheet):
    again = reread(sheet)
    assert again == sheet
    assert (list(again.cities), list(again.regions)) == (list(sheet.cities), list(sheet.regions))
    assert problems(sheet) == []


def test_any_map_survives_being_written(at_length):
    @settings(max_examples=2000 if at_length else 30, derandomize=True, deadline=None)
    @given(sound_maps())
    def try_one(sheet):
        assert_survives(sheet)

    try_one()


@pytest.mark.parametrize("source", [*map_file.BUILT_IN, *FIXTURES], ids=lambda s: Path(s).stem)
def test_every_map_that_we_have_survives(source):
    assert_survives(map_file.load(source))


def test_the_file_has_a_line_for_each_link_and_city():
    lines = to_toml(RIVERS).splitlines()
    assert lines[:4] == ['name = "Two Rivers"', "", "# City, city, cost.", "links = ["]
    assert len(lines) == 7 + len(RIVERS.links) + len(RIVERS.cities)
    assert not any(".0" in line for line in lines)


FIRST, SECOND = list(RIVERS.cities)[:2]
HOME = RIVERS.cities[FIRST].region


def with_city(name, city=None, linked=True):
    cities = RIVERS.cities | {name: city or City(HOME, -5.0, -5.0)}
    return replace(RIVERS, cities=cities, links=RIVERS.links + ((FIRST, name, 1),) * linked)


def with_link(*link):
    return replace(RIVERS, links=(*RIVERS.links, link))


CROWD = {f"C{n}": City(HOME, -1.0 - n, 0.0) for n in range(301 - len(RIVERS.cities))}
LAST = len(RIVERS.links)
FAULTY = {
    "no name": (replace(RIVERS, name=" "), (), None),
    "no cities": (Map("New", {}, ()), (), None),
    "no links": (replace(RIVERS, links=()), (), None),
    "stranded": (with_city("Far", linked=False), ("Far",), None),
    "long name": (with_city("x" * 41), ("x" * 41,), None),
    "twice": (with_city(SECOND.upper()), (SECOND, SECOND.upper()), None),
    "same place": (with_city("On", RIVERS.cities[FIRST]), (FIRST, "On"), None),
    "too far": (with_city("Moon", City(HOME, 1e9, 0.0)), ("Moon",), None),
    "far coast": (replace(RIVERS, land=(((0.0, 2e9),),)), (), None),
    "dear": (with_link(FIRST, SECOND, 1000), (), LAST),
    "negative": (with_link(FIRST, SECOND, -1), (), LAST),
    "loop": (with_link(FIRST, FIRST, 1), (), LAST),
    "two costs": (with_link(*RIVERS.links[0][:2], 998), (), LAST),
    "crowd": (replace(RIVERS, cities=RIVERS.cities | CROWD), (list(CROWD)[-1],), None),
    "dots": (replace(RIVERS, name=".a" * 20), (), None),
}


@pytest.mark.parametrize(("sheet", "cities", "link"), FAULTY.values(), ids=FAULTY)
def test_the_first_problem_is_what_a_file_is_refused_for(sheet, cities, link):
    first = problems(sheet)[0]
    with pytest.raises(MapError) as refusal:
        reread(sheet)
    assert str(refusal.value).startswith(str(first.reason))
    assert (first.cities, first.link) == (cities, link)


def test_every_problem_is_listed_at_once():
    sheet = with_city("Far", linked=False)
    sheet = replace(sheet, name="", links=((FIRST, FIRST, 1), *sheet.links, (FIRST, SECOND, -1)))
    places = [(each.cities, each.link) for each in problems(sheet)]
    assert places[:4] == [((), None), ((), 0), ((), LAST + 1), (("Far",), None)]


def test_a_map_whose_file_would_be_too_large_has_a_problem(monkeypatch):
    size = len(to_toml(RIVERS).encode())
    monkeypatch.setattr(map_text, "LARGEST_FILE", size)
    assert problems(RIVERS) == []
    monkeypatch.setattr(map_text, "LARGEST_FILE", size - 1)
    assert "over 1 MB" in str(problems(RIVERS)[0].reason)


def test_a_typed_name_is_read_as_a_files_is():
    assert clean_name("  Cafe\u0301 \t du\u200b Nord ", ["Brill"]) == "Café du Nord"
    for typed, cause in ((" ", "missing"), ("x" * 41, "over 40"), ("BRILL ", "twice")):
        with pytest.raises(MapError, match=cause):
            clean_name(typed, ["Brill"])
