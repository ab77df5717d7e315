"""A city as the editor shows it: a lit town with its region's roofs, and the signs around it."""

import zlib

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.towns import Share, Town
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.regions import Regions
from game.ui.canvas import Canvas
from game.ui.draw import contrast, rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import WARNING
from game.ui.widgets import Chip

_LOOKS = 3


def town(bench: Bench, region: str, name: str = "") -> Town:
    """Return the town of a city. Its look goes by its name, so that no other edit changes it."""
    share = Share(bench.regions.colour_of(region), 3)
    return Town.of(zlib.crc32(name.encode()) % _LOOKS, (share,), bench.signs.town_zoom)


def name_tag(bench: Bench, name: str) -> Chip:
    """Return a city's name on its pill."""
    return Chip(name, bench.signs.fit.style, palette.NIGHT, _colour(bench, name))


def draw_light(canvas: Canvas, bench: Bench, name: str, foot: Point) -> None:
    """Tint the land around a town, so that each region shows as a patch of its colour."""
    if not contrast.is_high():
        size = bench.signs.town_zoom
        canvas.glow(foot, (96 * size, 68 * size), theme.with_opacity(_colour(bench, name), 0.5))


def draw_town(canvas: Canvas, bench: Bench, name: str, foot: Point) -> None:
    """Stand a city's town on a point."""
    picture = town(bench, bench.sheet.cities[name].region, name)
    canvas.picture(picture, (foot[0], foot[1] - picture.lift))


def draw_number(canvas: Canvas, bench: Bench, name: str, foot: Point) -> None:
    """Show the number of a city's region on its town."""
    size = bench.signs.town_zoom
    disc = rects.centred(18, 18, (foot[0] - 18 * size, foot[1] - 24 * size))
    draw_region_disc(canvas, bench.regions, bench.sheet.cities[name].region, disc)


def draw_region_disc(canvas: Canvas, regions: Regions, region: str, disc: FRect) -> None:
    """Draw a region's number on its colour."""
    canvas.panel(disc, regions.colour_of(region), disc.h, palette.NIGHT, thickness=1.3)
    with canvas.untold():
        canvas.text(str(regions.number_of(region)), disc.center, styles.FINE_BOLD, "centre")


def draw_warning(canvas: Canvas, bench: Bench, foot: Point) -> None:
    """Mark a town that a problem is about."""
    size = bench.signs.town_zoom
    canvas.picture(
        Sprite(WARNING.sprite, 12 + 12 * size), (foot[0] + 22 * size, foot[1] - 26 * size)
    )


def _colour(bench: Bench, name: str) -> str:
    return bench.regions.colour_of(bench.sheet.cities[name].region)
