"""The sprites are what their generator draws, and pygame's loader shows all of each."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tools.art.catalogue import all_sprites
from tools.art.sheet import contact_sheet, render

FOLDER = Path(__file__).parents[2] / "sprites"
SPRITES = all_sprites()
TILE_FOLDERS = ("boroughs/", "powerlines/plants/", "townwright/buildings/")
TILES = [s for s in SPRITES if s.name.startswith(TILE_FOLDERS) and "/land/" not in s.name]

# The loader skips what it does not know without a word, so only these are allowed.
ELEMENTS = {"svg", "g", "path", "rect", "circle", "ellipse"}
GEOMETRY = {"viewBox", "width", "height", "transform", "d", "x", "y", "cx", "cy", "r", "rx", "ry"}
PAINT = {
    "fill",
    "fill-rule",
    "opacity",
    "stroke",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
}

each_sprite = pytest.mark.parametrize("sprite", SPRITES, ids=lambda sprite: sprite.name)
each_tile = pytest.mark.parametrize("sprite", TILES, ids=lambda sprite: sprite.name)


def test_the_files_are_what_the_generator_writes():
    files = {
        file.relative_to(FOLDER).with_suffix("").as_posix(): file.read_text(encoding="utf-8")
        for file in FOLDER.rglob("*.svg")
    }
    assert set(files) == {sprite.name for sprite in SPRITES}
    stale = [sprite.name for sprite in SPRITES if files[sprite.name] != sprite.text]
    assert not stale, "run: python -m tools.art"


@each_sprite
def test_a_sprite_uses_only_what_the_loader_draws(sprite):
    for element in ElementTree.fromstring(sprite.text).iter():
        tag = element.tag.rpartition("}")[2]
        assert tag in ELEMENTS
        assert set(element.attrib) <= GEOMETRY | PAINT | {"class"}
        assert not (tag == "g" and "opacity" in element.attrib), "it would apply shape by shape"
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|#[0-9a-f]{6}", element.get(paint, "none"))


@each_sprite
def test_a_sprite_loads_and_is_not_blank(sprite):
    picture = render(sprite, 100)
    assert pygame.mask.from_surface(picture).count() > 0.08 * picture.width * picture.height


def test_glyphs_are_pure_white_so_that_they_can_be_tinted():
    glyphs = "".join(sprite.text for sprite in SPRITES if sprite.name.startswith("glyphs/"))
    assert set(re.findall("#[0-9a-f]{6}", glyphs)) == {"#ffffff"}


@each_tile
def test_a_tile_picture_fills_its_box_without_touching_the_edge(sprite):
    picture = render(sprite, 400)
    drawn = picture.get_bounding_rect()
    assert picture.get_rect().inflate(-2, -2).contains(drawn)
    assert drawn.width >= 0.75 * picture.width


@each_tile
def test_a_tile_picture_leaves_its_upper_corners_to_the_badges(sprite):
    picture = render(sprite, 100)
    for left in (0, 78):
        assert pygame.mask.from_surface(picture.subsurface(left, 0, 22, 22)).count() == 0


def test_no_two_pictures_in_a_folder_are_the_same():
    seen = {}
    for sprite in SPRITES:
        key = sprite.name.rpartition("/")[0], pygame.image.tobytes(render(sprite, 48), "RGBA")
        assert key not in seen, f"{sprite.name} repeats {seen[key]}"
        seen[key] = sprite.name


def test_the_contact_sheet_shows_a_sprite_on_its_backdrop():
    sheet = contact_sheet(TILES[:1], width=100)
    assert sheet.get_at((1, 1)) == pygame.Color(TILES[0].backdrop)
    assert sheet.get_at((56, 44)) != pygame.Color(TILES[0].backdrop)
