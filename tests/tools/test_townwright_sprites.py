"""Every Townwright card has a picture that fits its name."""

import csv
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
SPRITES = ROOT / "sprites" / "townwright"
PICTURES = sorted((SPRITES / "buildings").glob("*.svg"))
with (ROOT / "game/rules/townwright/cards.csv").open(encoding="utf-8", newline="") as table:
    CARDS = list(csv.DictReader(table))


def picture_id(name):
    return re.sub("['’]", "", name).replace("&", "and").lower().replace(" ", "-")


def test_every_name_has_a_picture_and_every_picture_a_name():
    assert all(card["building"] == picture_id(card["name"]) for card in CARDS)
    assert {card["building"] for card in CARDS} == {file.stem for file in PICTURES}


def test_cards_that_share_a_name_are_identical():
    sorts = defaultdict(set)
    for card in CARDS:
        sorts[card["name"]].add(tuple(value for column, value in card.items() if column != "id"))
    assert [name for name, found in sorts.items() if len(found) > 1] == []


def test_no_picture_is_another_in_new_colours():
    shapes = defaultdict(list)
    for file in PICTURES:
        shapes[re.sub("#[0-9a-f]{6}", "", file.read_text(encoding="utf-8"))].append(file.stem)
    assert [names for names in shapes.values() if len(names) > 1] == []


def test_every_front_has_an_icon():
    assert {card["front"] for card in CARDS} <= {file.stem for file in SPRITES.glob("icons/*.svg")}


def test_the_flip_arrow_is_pure_white_so_that_it_can_be_tinted():
    text = (SPRITES / "icons" / "flip.svg").read_text(encoding="utf-8")
    assert set(re.findall("#[0-9a-f]{6}", text)) == {"#ffffff"}
