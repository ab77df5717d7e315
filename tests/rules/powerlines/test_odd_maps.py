"""Maps that nobody would draw, and the slips of those who type one."""

import itertools
import random
import re
from pathlib import Path

import pytest

from game import cli, rules
from game.bots import search
from game.bots.levels import LEVELS
from game.rules.powerlines import atlas, map_file
from game.rules.powerlines.atlas import MapError
from game.rules.powerlines.components import FIGURES

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1" / "two-rivers.toml"
TEXT = FIXTURE.read_text("utf-8")
FIRST_LINK = '["Aldmoor", "St. Brill", 3]'
ALDMOOR = re.search(r"^Aldmoor = .*", TEXT, re.MULTILINE)[0]


def generated(sizes, pairs, cost):
    """Cities are numbered through the regions, in order."""
    regions = [f"r{number}" for number, size in enumerate(sizes) for _ in range(size)]
    cities = {
        f"c{n}": {"region": region, "x": n % 17 * 10, "y": n // 17 * 10}
        for n, region in enumerate(regions)
    }
    return {"name": "Odd", "cities": cities, "links": [[f"c{a}", f"c{b}", cost] for a, b in pairs]}


def chain(count):
    return list(itertools.pairwise(range(count)))


def woven(sizes, rng, extra):
    """Each region is a chain, and so many links join cities at random."""
    ends = set(itertools.accumulate(sizes))
    within = [(a, b) for a, b in chain(sum(sizes)) if b not in ends]
    return within + [rng.sample(range(sum(sizes)), 2) for _ in range(extra)]


SHAPES = {
    "dear links": generated([7] * 5, chain(35) + [(n, n + 7) for n in range(28)], 40),
    "the dearest chain": generated([7] * 5, chain(35), 999),
    "free links": generated([7] * 5, chain(35), 0),
    "a star": generated([7] * 5, [(0, n) for n in range(1, 35)], 100),
    "many small regions": generated([6] * 50, woven([6] * 50, random.Random(1), 150), 12),
}
MATRIX = list(itertools.product(SHAPES, LEVELS, (2, 3, 4, 5, 6)))
SAMPLE = [
    (shape, level, 3)
    for shape, level in zip(SHAPES, ("medium", "medium", "medium", "easy", "medium"), strict=True)
]


def pytest_generate_tests(metafunc):
    if "shape" in metafunc.fixturenames:
        cases = MATRIX if metafunc.config.getoption("--at-length") else SAMPLE
        metafunc.parametrize(("shape", "level", "players"), cases)


def test_every_level_finishes_on_any_map(shape, level, players):
    if players not in atlas.player_counts(map_file.load(SHAPES[shape])):
        with pytest.raises(ValueError, match="too few"):
            rules.start("powerlines", players, options={"map": SHAPES[shape]})
        return
    position = rules.start("powerlines", players, seed=1, options={"map": SHAPES[shape]})
    rng = random.Random(1)
    while position.to_move is not None and position.round < 1000:
        for move in search.plan(position, level, rng):
            position.play(move)
    assert position.winners()


def test_the_search_for_regions_agrees_with_trying_them_all():
    rng, served = random.Random(2), set()
    for _ in range(60):
        sizes = [rng.randint(2, 9) for _ in range(7)]
        pairs = [pair for pair in woven(sizes, rng, 14) if rng.random() < 0.95]
        tables = generated(sizes, pairs, 5)
        cities = {name: atlas.City(**city) for name, city in tables["cities"].items()}
        sheet = atlas.Map("Odd", cities, tuple(map(tuple, tables["links"])))

        def suits(players, regions, sheet=sheet):
            try:
                atlas.check_regions(sheet, players, regions)
            except MapError:
                return False
            return True

        counts = [
            players
            for players, figures in FIGURES.items()
            if any(
                suits(players, r) for r in itertools.combinations(sheet.regions, figures.regions)
            )
        ]
        assert atlas.player_counts(sheet) == counts
        assert all(suits(players, atlas.draw_regions(sheet, players, rng)) for players in counts)
        served.add(len(counts))
    assert len(served) > 3


def test_a_region_may_hang_together_through_a_neighbour_that_is_in_play():
    pairs = [pair for pair in chain(28) if pair != (0, 1)] + [(0, 27)]
    sheet = generated([7] * 4, pairs, 5)
    assert rules.start("powerlines", 4, options={"map": sheet}).legal_moves()
    with pytest.raises(ValueError, match="No links within these regions lead from c0"):
        rules.start("powerlines", 3, options={"map": sheet, "regions": ["r0", "r1", "r2"]})
    with pytest.raises(MapError, match="r0 is split"):
        map_file.load(generated([7] * 4, pairs[:-1], 5))


def written(tmp_path, text):
    (path := tmp_path / "map.toml").write_text(text, "utf-8")
    return path


def as_tables(text):
    head, cities = text.split("[cities]")
    entries = re.findall(r'^"?(.+?)"? = \{ (.*) \}', cities, re.MULTILINE)
    tables = (f'[[cities]]\nname = "{name}"\n' + rest.replace(", ", "\n") for name, rest in entries)
    return head + "\n\n".join(tables)


SPELLINGS = {
    "tables": as_tables(TEXT),
    "single curly quotes": re.sub(r'"(.*?)"', r"‘\1’", TEXT),
    "bare names in links": re.sub(r'\["(.*?)", "(.*?)",', r"[\1, \2,", TEXT),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_another_spelling_gives_the_same_map(tmp_path, spelling):
    assert SPELLINGS[spelling] != TEXT
    assert map_file.load(written(tmp_path, SPELLINGS[spelling])) == map_file.load(FIXTURE)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (ALDMOOR, 'Aldmoor = { region = "North", x = 1, y = 05 }', "cannot begin with 0"),
        (ALDMOOR, "Aldmoor = { region = North, x = 1, y = 5 }", "lack their quotes"),
        (ALDMOOR, 'Aldmoor = { region = "North", x = 1,5, y = 5 }', "with a point"),
        (ALDMOOR, 'Aldmoor = { region = "North" x = 1, y = 5 }', "A comma"),
        (ALDMOOR, 'Aldmoor = { region = "North, x = 1, y = 5 }', "closing quote"),
        (ALDMOOR, 'Aldmoor = { region = "North", x = 1 }', "y of Aldmoor is missing"),
        (ALDMOOR, f"{ALDMOOR}\n{ALDMOOR}", "given twice"),
        (f"{FIRST_LINK},", f"{FIRST_LINK}\n", "comma is missing at its end"),
        (FIRST_LINK, '["Aldmoor", "St. Brill", "$3"]', "whole number"),
        (FIRST_LINK, '["Aldmoor", "St. Brill", 3],\n["Aldmor", "Ives", 1]', "Did you mean Aldmoor"),
        (FIRST_LINK, "[Aldmoor, Ives, 03]", "cannot begin with 0"),
        ("[cities]", "a." * 20_000 + "a = 1", "over 20 parts"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_refusal_names_the_cause_and_the_line(tmp_path, old, new, cause):
    line = TEXT[: TEXT.index(old)].count("\n") + new.strip().count("\n") + 1
    with pytest.raises(MapError, match=cause) as refusal:
        map_file.load(written(tmp_path, TEXT.replace(old, new, 1)))
    assert re.search(r"[Ll]ine (\d+)", str(refusal.value))[1] == str(line)


def test_a_misspelt_key_gets_a_warning_and_the_map_still_opens(tmp_path, capsys):
    path = written(tmp_path, "forest = [[1, 2]]\n" + TEXT)
    assert cli.main(["check", str(path)]) == 0
    assert "'forest' is not used. Did you mean forests? See line 1." in capsys.readouterr().err
    assert map_file.warnings(FIXTURE) == []
