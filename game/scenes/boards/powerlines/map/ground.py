"""Paints what never changes on a map: sea, land, regions, terrain and links."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, product

from pygame import FRect, Surface

from game.scenes.boards.powerlines.map.geography import Geography, Line, bounds
from game.ui import art, layout, theme
from game.ui.cache import cached
from game.ui.camera import View
from game.ui.canvas import Canvas
from game.ui.layout import Point

_RIM = 4
_SEA = "#8fcada"
_SHALLOWS = "#ffffff48"
_SURF = "#fffaf0"
_FRESH_WATER = "#a3d3e2"
_LINK = "#66767c"
_OUT_OF_PLAY = "#d3d6c9"
_TINTS = ("#f0dba6", "#c8dfcc", "#edc8b4", "#d6e4ad", "#dccfe6", "#f5e8c8", "#e6cfa8", "#f0d0d6")
_TERRAIN = 26
_STRETCH = 12
_TILE = 256
"""The ground is painted in squares of so many pixels, so that any zoom costs only what is seen."""


@dataclass(frozen=True, slots=True)
class Ground:
    geography: Geography
    regions: frozenset[str]
    """Those in play."""

    def draw(self, canvas: Canvas, area: FRect, room: FRect, view: View) -> None:
        scale = canvas.scale
        x, y = (round(side * scale) for side in view.to_screen((0, 0), room))
        left, top, width, height = canvas.box(area)
        columns = range((left - x) // _TILE, (left + width - x) // _TILE + 1)
        rows = range((top - y) // _TILE, (top + height - y) // _TILE + 1)
        for column, row in product(columns, rows):
            centre = (x + (column + 0.5) * _TILE) / scale, (y + (row + 0.5) * _TILE) / scale
            canvas.surface(_tile(self, view.zoom, scale, column, row), centre)


def inside_rim(area: FRect) -> FRect:
    return layout.inset(area, _RIM)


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
        self.regions = [
            (
                tint,
                _Layer(geography.cells[name] for name in cities if cities[name].region == region),
            )
            for region, tint in zip(geography.sheet.regions, cycle(_TINTS))
            if region in ground.regions
        ]
        links = [
            (geography.spots[one], geography.spots[other])
            for one, other, _ in geography.sheet.links
            if {cities[one].region, cities[other].region} <= ground.regions
        ]
        self.links = _Layer(links)
        self.land, self.lakes = _Layer(geography.land), _Layer(geography.lakes)
        self.borders = _Layer(geography.borders)
        self.rivers = _Layer.in_stretches(geography.rivers)
        self.coasts = _Layer.in_stretches([*outline, outline[0]] for outline in geography.land)
        self.terrain = [(kind, spot) for kind, spot in geography.terrain if _is_clear(spot, links)]


_layers_of = lru_cache(maxsize=4)(_Layers)


def _is_clear(spot: Point, links: list[tuple[Point, Point]]) -> bool:
    mark = layout.centred(_TERRAIN * 0.7, _TERRAIN * 0.7, spot)
    return not any(map(mark.clipline, links))


@cached
def _tile(ground: Ground, zoom: float, scale: float, column: int, row: int) -> Surface:
    layers, pixels = _layers_of(ground), zoom * scale
    side = _TILE / pixels
    seen = FRect(column * side, row * side, side, side).inflate(44 / zoom, 44 / zoom)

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
            stroke(layers.borders, "#ffffffa0", 2),
            stroke(layers.rivers, _FRESH_WATER, 1.8),
            fill(layers.lakes.path(seen), _FRESH_WATER),
            fill(sea, _SEA, "evenodd"),
            stroke(layers.coasts, _SHALLOWS, 14 * min(1, zoom)),
            stroke(layers.coasts, _SURF, 2),
            stroke(layers.links, _LINK, min(3.2, 3 * zoom)),
        ]
    )
    place = f"translate({-column * _TILE},{-row * _TILE}) scale({pixels})"
    tile = Surface((_TILE, _TILE), 0, 32)
    tile.fill(_OUT_OF_PLAY)
    art.stamp(tile, art.svg(f'<g transform="{place}">{shapes}</g>', _TILE, _TILE), (0, 0))
    for kind, (x, y) in layers.terrain:
        if seen.collidepoint(x, y):
            mark = art.sprite(
                f"powerlines/terrain/{kind}", round(_TERRAIN * min(zoom, 1.6) * scale)
            )
            at = round(x * pixels) - column * _TILE, round(y * pixels) - row * _TILE
            art.stamp(tile, mark, mark.get_rect(center=at).topleft)
    return tile
