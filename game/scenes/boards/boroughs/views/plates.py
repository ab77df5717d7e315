"""The plates under the buildings. On a smaller tile one says less, and its type does not shrink."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.boroughs.components import Tile
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import buildings
from game.scenes.boards.boroughs.words import effects, terms
from game.ui.canvas import Canvas
from game.ui.draw import cache, rects
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles, typography
from game.ui.text.typography import Style
from game.words.message import Message, Text, plural

_PADDING, _MARKER = 5, 20
_LARGE_FROM = 1
"""The zoom from which type is larger."""

ROOMY_FROM = 0.74
"""The zoom from which every plate has room for its effects between the buildings."""

_TOP, _FOOT = 0.3 * grid.HEIGHT, 0.48 * grid.HEIGHT
_SNUG, _WIDEST = 0.7 * grid.WIDTH, 1.15 * grid.WIDTH
_NUDGES = sorted(product(range(-18, 19, 6), range(-12, 13, 4)), key=lambda way: math.hypot(*way))


class Detail(Enum):
    """The most that plates may say."""

    SYMBOLS = auto()
    NAMES = auto()
    EFFECTS = auto()


@dataclass(frozen=True, slots=True)
class Plate:
    """A tile's symbols and name, under them what it goes on doing, and beside them its marker."""

    lines: tuple[Text, ...]
    type_size: int
    marked: bool

    def size(self, scale: float) -> Point:
        """Return the width and the height of its paper."""
        height = 3 + (self.type_size + 2) * len(self.lines)
        return max(_widths(self, scale)) + 2 * _PADDING, height

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""
        return cache.is_cached(_render, self, scale)

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)


class Hung(NamedTuple):
    """A plate, and where its middle is in the land."""

    plate: Plate
    centre: Point


def plates_of(town: Town, zoom: float, scale: float, detail: Detail) -> dict[Cell, Hung]:
    """Return for each tile the fullest plate that covers no other, and no building.

    Effects are not left out for a building's sake. Merged lakes share one plate.
    """
    tiles, counts = dict(town.tiles), _lake_counts(town)
    taken = [] if detail is Detail.EFFECTS else [buildings.heart_of(cell) for cell in town.land]
    # Tall plates on small tiles only fit together if all hang alike.
    crowded = detail is Detail.EFFECTS and zoom < ROOMY_FROM
    hung: dict[Cell, Hung] = {}
    for cell in grid.from_the_back({*town.land, *counts, *town.marked}):
        tile, hemmed_in = tiles[cell], crowded or (cell[0], cell[1] + 1) in town.land
        names = terms.names(tile)
        if (count := counts.get(cell, 1)) > 1:
            names = [plural("{n} lake", "{n} lakes", n=count)]
        for plate in _choices(tile, names, cell in town.marked, zoom, scale, detail):
            place = _place(cell, plate.size(scale), zoom, hemmed_in)
            nudged = (place.move(across / zoom, down / zoom) for across, down in _NUDGES)
            if free := next((each for each in nudged if each.collidelist(taken) < 0), None):
                place = free
                break
        hung[cell] = Hung(plate, place.center)
        taken.append(place)
    return hung


def _lake_counts(town: Town) -> dict[Cell, int]:
    """How many lakes each water has, by the cell that says so: not one with a marker, if it can."""
    return {grid.from_the_back(each - town.marked or each)[-1]: len(each) for each in town.waters}


def _choices(
    tile: Tile, names: Sequence[Message], marked: bool, zoom: float, scale: float, detail: Detail
) -> Iterator[Plate]:
    """From the fullest. A narrow plate hides less of the town, so long wordings need more room."""
    type_size = 14 if zoom >= _LARGE_FROM else 12

    def fitting(choices: list[tuple[Text, ...]]) -> list[Plate]:
        *longer, shortest = (Plate(lines, type_size, marked) for lines in choices)
        snug = [each for each in longer if each.size(scale)[0] <= _SNUG * zoom]
        return snug + [shortest] * (shortest.size(scale)[0] <= _WIDEST * zoom + _MARKER * marked)

    symbols = tuple(terms.kind_icon(kind) for kind in (tile.category, tile.icon) if kind)
    named = fitting([((*symbols, " ", name),) for name in names])
    titles = [*named * (detail is not Detail.SYMBOLS), Plate((symbols,), type_size, marked)]
    if detail is Detail.EFFECTS:
        yield from fitting([titles[0].lines + each for each in effects.lasting_wordings(tile)])
    yield from titles


def _place(cell: Cell, size: Point, zoom: float, hemmed_in: bool) -> FRect:
    """Clear of the tile's roads if it can be, but above the roof of a building in front."""
    width, height = size[0] / zoom, size[1] / zoom
    down = min(_TOP + height / 2, _FOOT - height / 2) if hemmed_in else _TOP + height / 2
    return rects.centred(width, height, grid.within(cell, (0, down)))


def _style(plate: Plate, line: int) -> Style:
    size = plate.type_size
    return styles.FINE.sized(max(12, size - 1)) if line else styles.FINE_BOLD.sized(size)


def _widths(plate: Plate, scale: float) -> list[float]:
    return [
        typography.width(words, _style(plate, line), scale) + _MARKER * (plate.marked and not line)
        for line, words in enumerate(plate.lines)
    ]


@cached
def _render(plate: Plate, scale: float) -> Surface:
    width, height = plate.size(scale)
    canvas = Canvas(width, height + 8, scale)
    paper = rects.inset(canvas.bounds, 0, 4)
    canvas.panel(paper, palette.PLATE, radius=9)
    for line, (words, across) in enumerate(zip(plate.lines, _widths(plate, scale), strict=True)):
        at = paper.centerx - across / 2, paper.y + 1.5 + (plate.type_size + 2) * (line + 0.5)
        written = canvas.text(words, at, _style(plate, line))
        if plate.marked and not line:
            marker = Sprite("icons/marker", _MARKER)
            canvas.picture(marker, (written.right + 3 + _MARKER / 2, written.centery - 2))
    return canvas.flatten()
