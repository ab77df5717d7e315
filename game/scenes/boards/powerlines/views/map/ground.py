"""Paints what never changes on a map: sea, land, regions, terrain and links."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, product
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.geography import Geography, Line, bounds
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached, is_cached
from game.ui.draw.rects import Point
from game.ui.input.camera import View

_RIM = 4
_TERRAIN = 26
_STRETCH = 12
_SKETCH = 640
_TILES_PER_FRAME = 3
_TILE = 256
"""The ground is painted in squares of so many pixels, so that any zoom costs only what is seen."""


@dataclass(frozen=True, slots=True)
class Ground:
    geography: Geography
    regions: frozenset[str]
    """Those in play."""


class Painter:
    """Paints a ground a few tiles to the frame, with a rough sketch standing in for the rest."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.strokes = 0
        """Rises whenever more has been painted."""

        self._origin = [0, 0]
        self._wanted: list[_Tile] = []
        self._painted: set[_Tile] = set()

    def aim(self, area: FRect, room: FRect, view: View, scale: float) -> None:
        """Say what is to be seen."""
        x, y = self._origin = [round(side * scale) for side in view.to_screen((0, 0), room)]
        left, top, right, bottom = (
            round(side * scale) for side in (*area.topleft, *area.bottomright)
        )
        columns = range((left - x) // _TILE, (right - x) // _TILE + 1)
        rows = range((top - y) // _TILE, (bottom - y) // _TILE + 1)
        self._wanted = [_Tile(view.zoom, scale, *place) for place in product(columns, rows)]
        if not self.strokes and all(is_cached(_paint, self.ground, each) for each in self._wanted):
            # Another board has just shown the same view.
            self.strokes, self._painted = 1, set(self._wanted)

    def update(self) -> bool:
        """Returns whether it painted anything."""
        missing = [tile for tile in self._wanted if tile not in self._painted]
        if not missing:
            return False
        if not self.strokes:
            _sketch(self.ground)
        else:
            for tile in missing[:_TILES_PER_FRAME]:
                _paint(self.ground, tile)
                self._painted.add(tile)
        self.strokes += 1
        return True

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draw what has been painted so far, and the sketch for the rest."""
        if not self.strokes:
            canvas.panel(area, palette.SEA, radius=0)
            return
        (x, y), scale = self._origin, canvas.scale
        for tile in self._wanted:
            surface = (_paint if tile in self._painted else _rough)(self.ground, tile)
            centre = x + (tile.column + 0.5) * _TILE, y + (tile.row + 0.5) * _TILE
            canvas.surface(surface, (centre[0] / scale, centre[1] / scale))


class _Tile(NamedTuple):
    zoom: float
    scale: float
    column: int
    row: int

    @property
    def in_world(self) -> FRect:
        side = _TILE / (self.zoom * self.scale)
        return FRect(self.column * side, self.row * side, side, side)


def draw_whole(canvas: Canvas, ground: Ground, area: FRect, view: View) -> None:
    """In one go and without terrain, for a view that never moves."""
    surface = _whole(ground, view, area.w, area.h, canvas.scale)
    canvas.surface(surface, area.center)


def inside_rim(area: FRect) -> FRect:
    """Return the part of the map's area that its rim leaves free."""
    return rects.inset(area, _RIM)


def draw_rim(canvas: Canvas, area: FRect) -> None:
    """It hides the square corners of what was drawn inside."""
    canvas.panel(area, None, radius=13, stroke=theme.PAPER, thickness=_RIM + 1)


class _Layer:
    """Lines as SVG paths, from which a tile takes only those that it touches."""

    def __init__(self, lines: Iterable[Line]) -> None:
        lines = list(lines)
        self._bounds = [bounds(line).inflate(1, 1) for line in lines]
        self._paths = ["M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in lines]

    @classmethod
    def in_stretches(cls, lines: Iterable[Line]) -> "_Layer":
        return cls(
            line[at : at + _STRETCH + 1]
            for line in lines
            for at in range(0, len(line) - 1, _STRETCH)
        )

    def path(self, seen: FRect) -> str:
        return "".join(self._paths[index] for index in seen.collidelistall(self._bounds))


class _Layers:
    def __init__(self, ground: Ground) -> None:
        geography, cities = ground.geography, ground.geography.sheet.cities
        cells, borders = geography.divide()
        self.regions = [
            (
                tint,
                _Layer(cells[name] for name in cities if cities[name].region == region),
            )
            for region, tint in zip(geography.sheet.regions, cycle(palette.REGION_TINTS))
            if region in ground.regions
        ]
        links = [
            (geography.spots[one], geography.spots[other])
            for one, other, _ in geography.sheet.links
            if {cities[one].region, cities[other].region} <= ground.regions
        ]
        self.world = bounds(geography.spots.values()).inflate(900, 700)
        self.links = _Layer(links)
        self.land, self.lakes = _Layer(geography.land), _Layer(geography.lakes)
        self.borders = _Layer(borders)
        self.rivers = _Layer.in_stretches(geography.rivers)
        self.coasts = _Layer.in_stretches([*outline, outline[0]] for outline in geography.land)
        self.terrain = [(kind, spot) for kind, spot in geography.terrain if _is_clear(spot, links)]


_layers_of = lru_cache(maxsize=4)(_Layers)


def _is_clear(spot: Point, links: list[tuple[Point, Point]]) -> bool:
    mark = rects.centred(_TERRAIN * 0.7, _TERRAIN * 0.7, spot)
    return not any(map(mark.clipline, links))


@cached
def _paint(ground: Ground, tile: _Tile) -> Surface:
    pixels, world = tile.zoom * tile.scale, tile.in_world
    surface = _picture(ground, world, pixels, tile.zoom)
    width = _TERRAIN * min(tile.zoom, 1.6)
    near = world.inflate(width / tile.zoom, width / tile.zoom)
    for kind, (x, y) in _layers_of(ground).terrain:
        if near.collidepoint(x, y):
            mark = art.sprite(f"powerlines/terrain/{kind}", round(width * tile.scale))
            at = round(x * pixels) - tile.column * _TILE, round(y * pixels) - tile.row * _TILE
            art.stamp(surface, mark, mark.get_rect(center=at).topleft)
    return surface


@cached
def _whole(ground: Ground, view: View, width: float, height: float, scale: float) -> Surface:
    world = rects.centred(width / view.zoom, height / view.zoom, view.centre)
    return _picture(ground, world, view.zoom * scale, view.zoom)


@cached
def _sketch(ground: Ground) -> Surface:
    world = _layers_of(ground).world
    return _picture(ground, world, _SKETCH / max(world.size), zoom=1)


@cached
def _rough(ground: Ground, tile: _Tile) -> Surface:
    sketch, world, wanted = _sketch(ground), _layers_of(ground).world, tile.in_world
    pixels = sketch.width / world.w
    part = Rect([side * pixels for side in wanted.move(-world.x, -world.y)]).clamp(
        sketch.get_rect()
    )
    part = part.inflate(1, 1).clip(sketch.get_rect())
    return pygame.transform.smoothscale(sketch.subsurface(part), (_TILE, _TILE))


def _picture(ground: Ground, world: FRect, pixels: float, zoom: float) -> Surface:
    """A part of the world, at so many pixels to its unit."""
    layers, seen = _layers_of(ground), world.inflate(20 / zoom, 20 / zoom)

    def fill(path: str, colour: str, rule: str = "nonzero") -> str:
        return path and f'<path d="{path}" fill="{colour}" fill-rule="{rule}"/>'

    def stroke(layer: _Layer, colour: str, width: float) -> str:
        path = layer.path(seen)
        return path and f'<path d="{path}" {art.paint(None, colour, width / zoom)}/>'

    # The SVG loader cannot clip, so the regions spill over the coast and the sea covers them.
    sea = f"M{seen.x},{seen.y} H{seen.right} V{seen.bottom} H{seen.x}Z{layers.land.path(seen)}"
    shapes = "".join(
        [
            *(fill(cells.path(seen), tint) for tint, cells in layers.regions),
            stroke(layers.borders, palette.BORDER, 2),
            stroke(layers.rivers, palette.FRESH_WATER, 1.8),
            fill(layers.lakes.path(seen), palette.FRESH_WATER),
            fill(sea, palette.SEA, "evenodd"),
            stroke(layers.coasts, palette.SHALLOWS, 14 * min(1, zoom)),
            stroke(layers.coasts, palette.SURF, 2),
            stroke(layers.links, palette.LINK, min(3.2, 3 * zoom)),
        ]
    )
    place = f"scale({pixels}) translate({-world.x},{-world.y})"
    surface = Surface((round(world.w * pixels), round(world.h * pixels)), 0, 32)
    surface.fill(palette.OUT_OF_PLAY)
    art.stamp(surface, art.svg(f'<g transform="{place}">{shapes}</g>', *surface.size), (0, 0))
    return surface
