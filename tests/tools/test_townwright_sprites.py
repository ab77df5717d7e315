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
    assert {picture_id(card["name"]) for card in CARDS} == {file.stem for file in PICTURES}
    assert len(PICTURES) >= 55


def test_cards_that_share_a_name_share_their_tier_front_and_kind():
    sorts = defaultdict(set)
    for card in CARDS:
        sorts[card["name"]].add((card["tier"], card["front"], card["kind"]))
    assert [name for name, found in sorts.items() if len(found) > 1] == []


def test_every_front_has_an_icon():
    assert {card["front"] for card in CARDS} <= {file.stem for file in SPRITES.glob("icons/*.svg")}


def test_the_flip_arrow_is_pure_white_so_that_it_can_be_tinted():
    text = (SPRITES / "icons" / "flip.svg").read_text(encoding="utf-8")
    assert set(re.findall("#[0-9a-f]{6}", text)) == {"#ffffff"}
