"""Every Townwright card has a picture that fits its name and its place on the card."""

import csv
import re
from collections import defaultdict
from pathlib import Path

import pygame
import pytest

ROOT = Path(__file__).parents[1]
SPRITES = ROOT / "sprites" / "townwright"
PICTURES = sorted((SPRITES / "buildings").glob("*.svg"))
with (ROOT / "game/rules/townwright/cards.csv").open(encoding="utf-8", newline="") as table:
    CARDS = list(csv.DictReader(table))

each_picture = pytest.mark.parametrize("file", PICTURES, ids=lambda file: file.stem)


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


@each_picture
def test_a_building_fills_its_box_without_touching_the_edge(file):
    picture = pygame.image.load_sized_svg(file, (400, 400))
    drawn = picture.get_bounding_rect()
    assert picture.size == (400, 304)
    assert picture.get_rect().inflate(-2, -2).contains(drawn)
    assert drawn.width >= 0.75 * picture.width


@each_picture
def test_a_building_leaves_its_upper_corners_to_the_badges(file):
    picture = pygame.image.load_sized_svg(file, (100, 100))
    for left in (0, 78):
        assert pygame.mask.from_surface(picture.subsurface(left, 0, 22, 22)).count() == 0
