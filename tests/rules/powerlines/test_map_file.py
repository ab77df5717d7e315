"""Players' own maps: as they really save them, and as they get them wrong."""

import json
import random
import re
import unicodedata
from pathlib import Path

import pytest

from game import cli, rules
from game.rules import registry
from game.rules.powerlines import atlas, map_file
from game.table import save as saves
from game.table.match import Match
from game.table.seats import COLOURS, Seat

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1" / "two-rivers.toml"
TEXT = FIXTURE.read_text("utf-8")
LINKS, CITIES = TEXT.split("[cities]")
FIRST_LINK = '["Aldmoor", "St. Brill", 3]'


def written(tmp_path, content):
    path = tmp_path / "map.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_a_map_of_format_1_opens_whole():
    sheet = map_file.load(FIXTURE)
    assert (sheet.name, sheet.regions) == ("Two Rivers", {"North": 8, "West": 7, "East": 7})
    assert sheet.links[0] == ("Aldmoor", "St. Brill", 3)
    assert sheet.cities["Fällö"] == atlas.City("North", 500, 170)


SPELLINGS = {
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 without a mark": TEXT.encode("utf-16-be"),
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    "bare names": LINKS + "[cities]" + re.sub(r'\n"(.*?)"', r"\n\1", CITIES),
    "case in links": LINKS.replace("Fällö", "FÄLLÖ").replace("Ives", "ives") + "[cities]" + CITIES,
    "case in keys": TEXT.replace("[cities]", "[Cities]").replace("x =", "X ="),
    "case in regions": TEXT.replace('"North", x = 630', '"north ", x = 630'),
    "stray spaces": TEXT.replace('"St. Brill"', '" St.  Brill "'),
    "numbers in quotes": re.sub(r"(\d+)", r'"\1"', TEXT),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", TEXT),
    "code fence": f"```toml\n{TEXT}```\n",
    "links last": "[cities]" + CITIES + LINKS,
    "a link twice": TEXT.replace(FIRST_LINK, f'{FIRST_LINK}, ["St. Brill", "Aldmoor", 3.0]'),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_map(tmp_path, spelling):
    assert map_file.load(written(tmp_path, SPELLINGS[spelling])) == map_file.load(FIXTURE)


def test_a_joiner_is_kept_inside_a_name_and_dropped_at_its_ends(tmp_path):
    content = TEXT.replace("Two Rivers", "\u200cTwo\u200cRivers \u200d")
    assert map_file.load(written(tmp_path, content)).name == "Two\u200cRivers"


def with_link(link):
    return TEXT.replace(FIRST_LINK, link)


MANY = "".join(f'C{n} = {{ region = "North", x = {n}, y = -1 }}\n' for n in range(279))
FAULTS = {
    r"Link 1 \(Aldmor to Ives\).*unknown.*mean Aldmoor": with_link('["Aldmor", "Ives", 3]'),
    r"Link 1 \(Aldmoor to Holm\) has a negative cost": with_link('["Aldmoor", "Holm", -3]'),
    "whole number up to 999, not 2.5": with_link('["Aldmoor", "Holm", 2.5]'),
    "must cost a whole number.*nan": with_link('["Aldmoor", "Holm", nan]'),
    "to itself": with_link('["Holm", "Holm", 1]'),
    "listed earlier at 3": with_link(f'{FIRST_LINK}, ["St. Brill", "Aldmoor", 4]'),
    "Link 1 must be two cities and a cost": with_link('["Aldmoor", "Holm"]'),
    "region North is split.*to Lone. Lone has no link": TEXT
    + '\nLone = { region = "North", x = 1, y = 1 }',
    "too few cities to finish": TEXT.replace('"East"', '"West"'),
    "over 1 MB": TEXT + "#" * 1_000_000,
    "301 cities": TEXT + MANY,
    "The y of Holm is missing": TEXT.replace("630, y = 110", "630"),
    "same place": TEXT.replace("630, y = 110", "120, y = 80"),
    "HOLM is listed twice": TEXT + 'HOLM = { region = "North", x = 1, y = 1 }',
    r"Line \d+ .* not UTF-8": TEXT.encode("cp1252"),
    "Line 1.*not valid TOML.*Two Rivers": TEXT.replace('"Two Rivers"', "Two Rivers"),
    "entry 1 of land": "land = [[1, 2]]\n" + TEXT,
    "brackets": "a = " + "[" * 5000,
    "empty": "",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_refused_with_its_place(tmp_path, cause):
    with pytest.raises(ValueError, match=cause):
        rules.start("powerlines", 3, options={"map": str(written(tmp_path, FAULTS[cause]))})


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (2, {"map": "mars"}, "no map 'mars'"),
        (2, {"map": 7}, "no map 7"),
        (2, {"map": "gone.toml"}, "gone.toml cannot be read"),
        (4, {"map": FIXTURE}, "too few cities or regions for 4 players"),
        (2, {"regions": ["Westmoor", "Lakeland"]}, "3 regions, not 2"),
        (2, {"regions": "westmoor, saltings, sunder"}, "Sunder is cut off"),
        (2, {"regions": ["Westmoor", "Westmoor", "Lakeland"]}, "named twice"),
        (2, {"regions": ["Narnia"]}, "no region 'Narnia'"),
        (2, {"regions": 3}, "list of names"),
    ],
)
def test_a_bad_choice_of_map_or_regions_names_its_cause(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        rules.start("powerlines", players, options=options)


@pytest.mark.parametrize("name", map_file.BUILT_IN)
@pytest.mark.parametrize("players", range(2, 7))
def test_drawn_regions_vary_and_can_be_played(name, players):
    sheet = map_file.built_in(name)
    draws = {tuple(atlas.draw_regions(sheet, players, random.Random(n))) for n in range(20)}
    assert len(draws) > 1
    for regions in draws:
        atlas.check_regions(sheet, players, regions)


def test_a_save_holds_its_map_and_never_reads_a_path(tmp_path):
    path = written(tmp_path, TEXT)
    setup = registry.prepare("powerlines", 2, 1, {"map": str(path)})
    match = Match.begin(setup, [Seat("", colour) for colour in COLOURS[:2]])
    stored = json.loads(saves.encode(match.save))
    path.unlink()
    assert Match(saves.decode(json.dumps(stored).encode())).position == match.position
    for change, cause in (({"map": str(FIXTURE)}, "hold its map"), ({"regions": None}, "regions")):
        edited = stored | {"options": stored["options"] | change}
        with pytest.raises(saves.SaveError, match=cause):
            Match(saves.decode(json.dumps(edited).encode()))


def test_check_sums_up_a_map_or_gives_the_cause(tmp_path, capsys):
    assert cli.main(["check", str(FIXTURE)]) == 0
    assert "Two Rivers, with 22 cities in 3 regions" in capsys.readouterr().out
    assert cli.main(["check", str(written(tmp_path, with_link('["Aldmoor", "Holm", -3]')))]) == 1
    assert "negative cost" in capsys.readouterr().err
