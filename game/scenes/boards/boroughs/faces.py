"""What tiles and hexes look like. A smaller tile drops detail, and never shrinks its type."""

import math
from dataclasses import dataclass
from itertools import groupby

from pygame import Surface

from game.rules.boroughs.components import LAKE, Effect, Tile
from game.scenes.boards.boroughs import wording
from game.ui import art, layout, text, theme
from game.ui.art import Sprite
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.cards import Card, Row
from game.ui.layout import Point
from game.ui.text import Icon, Part, Span, Style, Text

HEIGHT = math.sqrt(3) / 2
"""Of a hex whose width is 1."""

COLOURS = {
    "residential": "#9fd37c",
    "commercial": "#8fc3ee",
    "industrial": "#f4d06a",
    "civic": "#cfd0d8",
    "lake": "#5cb8dc",
}
_DEPTH = 0.04
_TELLING_FROM, _NAMED_FROM, _DETAILED_FROM = 60, 78, 112
"""The widths from which a tile shows its effect, its name, and its effect in full."""

_SCOPE_WORDS = {"adj": "by", "own": "your", "all": "every", "others": "rivals’", "shore": "shore"}


@dataclass(frozen=True, slots=True)
class Hex:
    """A plain hexagon: a space, an outline or, with `depth`, a blank tile."""

    width: float
    fill: str | None
    stroke: str | None = None
    thickness: float = 1.5
    dashed: bool = False
    depth: float = 0

    def render(self, scale: float) -> Surface:
        return _render_hex(self, scale)


@dataclass(frozen=True, slots=True)
class TileFace:
    tile: Tile
    width: float
    dimmed: bool = False
    for_sale: bool = False
    """Even a small one shows what it does at once, which no longer matters when it is built."""

    named_from: float = _NAMED_FROM

    def render(self, scale: float) -> Surface:
        return _render_tile(self, scale)


def hex_contains(centre: Point, width: float, point: Point) -> bool:
    x, y = abs(point[0] - centre[0]) / width, abs(point[1] - centre[1]) / (width * HEIGHT)
    return y <= 0.5 and x <= 0.5 - y / 2


def tile_card(tile: Tile, *notes: Row) -> Card:
    """A large copy of a tile, with its effects in plain words."""
    kind = [] if tile is LAKE else [wording.explain_kind(tile)]
    rows = *kind, *map(wording.explain_effect, tile.effects), *notes
    return Card(tile.name, rows, TileFace(tile, 184))


@cached
def _render_hex(shape: Hex, scale: float) -> Surface:
    width, depth = shape.width * scale, shape.depth * shape.width * scale
    margin = shape.thickness * scale
    size = math.ceil(width + 2 * margin), math.ceil(width * HEIGHT + 2 * (margin + depth))

    def polygon(across: float, down: float, paint: str) -> str:
        corners = (
            f"{size[0] / 2 + across / 2 * math.cos(turn * math.tau / 6):.2f},"
            f"{size[1] / 2 + down + across / 2 * math.sin(turn * math.tau / 6):.2f}"
            for turn in range(6)
        )
        return f'<polygon points="{" ".join(corners)}" {paint}/>'

    if not (shape.fill and depth):
        dashes = f' stroke-dasharray="{6 * scale} {5 * scale}"' if shape.dashed else ""
        paint = art.paint(shape.fill, shape.stroke, margin) + dashes
        return art.svg(polygon(width, 0, paint), *size)
    side = art.paint(theme.mix(shape.fill, "#22304d", 0.36))
    layers = [polygon(width, depth, side), polygon(width, depth / 2, side)]
    layers.append(polygon(width, 0, art.paint(shape.fill)))
    layers.append(polygon(width * 0.94, 0, art.paint(None, shape.stroke, margin * 0.7)))
    return art.svg("".join(layers), *size)


@cached
def _render_tile(face: TileFace, scale: float) -> Surface:
    tile, width = face.tile, face.width
    canvas = Canvas(width + 4, width * (HEIGHT + 4 * _DEPTH), scale)
    centre = canvas.bounds.center
    # Dimming greys the ground and the picture, but leaves the words as readable as before.
    colour = theme.mix(COLOURS[tile.category], "#7d9295", 0.72 * face.dimmed)
    opacity = 0.45 if face.dimmed else 1
    canvas.picture(Hex(width, colour, "#ffffff70", depth=_DEPTH), centre)

    def at(across: float, down: float) -> Point:
        return centre[0] + across * width, centre[1] + down * width

    style = Style(max(12, round(width * 0.088)), theme.INK, "bold")
    names = [each for each in wording.names(tile) if canvas.measure(each, style) <= width * 0.9 - 8]
    picture = f"boroughs/{tile.id}"
    if width < _TELLING_FROM:
        canvas.picture(Sprite(picture, width * 0.8), at(0, -0.075), opacity)
        _draw_symbols(canvas, tile, at(0, 0.31), max(14, width * 0.2))
        return canvas.flatten()
    detailed = width >= _DETAILED_FROM
    if width < face.named_from or not names:
        canvas.picture(Sprite(picture, width * 0.7), at(0, -0.12), opacity)
        top = at(0, 0.14)[1]
    else:
        name_at = 0.1 if detailed else 0.135
        canvas.picture(Sprite(picture, width * 0.66), at(0, name_at - 0.29), opacity)
        pill_width = max(canvas.measure(names[0], style) + 10, width * 0.62)
        pill = layout.centred(pill_width, style.size * 1.3, at(0, name_at))
        canvas.panel(pill, "#c9d2cd" if face.dimmed else theme.PAPER, radius=pill.h)
        canvas.text(names[0], pill.center, style, "centre")
        top = pill.bottom
    size = max(14, width * 0.14)
    canvas.picture(Sprite(f"icons/{tile.category}", size), at(-0.365, -0.055))
    if tile.icon:
        canvas.picture(Sprite(f"icons/{tile.icon}", size), at(-0.27, -0.055 - size / width * 1.04))
    _draw_effects(canvas, tile, width, top, style, face.for_sale)
    return canvas.flatten()


def _draw_symbols(canvas: Canvas, tile: Tile, centre: Point, size: float) -> None:
    kinds = [tile.category, tile.icon] if tile.icon else [tile.category]
    for index, kind in enumerate(kinds):
        x = centre[0] + (index - (len(kinds) - 1) / 2) * (size + 1)
        canvas.picture(Sprite(f"icons/{kind}", size), (x, centre[1]))


def _draw_effects(
    canvas: Canvas, tile: Tile, width: float, top: float, style: Style, for_sale: bool
) -> None:
    """Lasting effects go under the name, and what happens at once on the upper right edge."""
    (x, y), detailed = canvas.bounds.center, width >= _DETAILED_FROM
    once = [_gain([effect]) for effect in tile.effects if effect.trigger == "once"]
    lasting = [effect for effect in tile.effects if effect.trigger != "once"]
    groups = [list(same) for _, same in groupby(lasting, lambda e: (e.scope, e.filter, e.amount))]
    lines: list[Text] = [(*_gain(group), " ", *_condition(group[0])) for group in groups]
    if not detailed:
        brief: Text = (*_gain(groups[0]), "…") if groups else ""
        terse: Text = (*_gain(groups[0]), *_condition(lasting[0])[1:]) if groups else ""
        wordings = [lines[0], terse, brief] if len(lines) == 1 else [brief]
        lines = [canvas.first_fitting(wordings, style, width * 0.7)] if lines else []
    elif len(lines) == 1 and canvas.measure(lines[0], style) > width * 0.68:
        word, *icons = _condition(lasting[0])
        lines = [(*_gain(groups[0]), " ", word), tuple(icons)]
    if not lines:
        lines = [(*once[0], Span(" now", face="regular")) if detailed else once[0]]
    elif once and (detailed or for_sale):
        chip = layout.centred(canvas.measure(once[0], style) + 6, style.size * 1.35, (0, 0))
        chip.midright = x + width * 0.45, y - width * 0.055
        canvas.panel(chip, theme.WHITE, radius=chip.h)
        canvas.text(once[0], chip.center, style, "centre")
    pitch = min(style.size * 1.25, (y + width * HEIGHT / 2 - 3 - top) / len(lines))
    middle = top + (y + width * HEIGHT / 2 - 2 - top) * (0.5 if len(lines) > 1 else 0.42)
    for index, line in enumerate(lines):
        canvas.text(line, (x, middle + (index - (len(lines) - 1) / 2) * pitch), style, "centre")


def _gain(effects: list[Effect]) -> tuple[Part, ...]:
    return *(wording.ICONS[effect.track] for effect in effects), text.signed(effects[0].amount)


def _condition(effect: Effect) -> tuple[Part, ...]:
    """One word for where the effect looks, then the symbols of what it looks for."""
    if effect.trigger == "line":
        return Span("per ", face="regular"), Icon("icons/red-line")
    word = "new" if effect.trigger == "later" else _SCOPE_WORDS[effect.scope or ""]
    return Span(f"{word} ", face="regular"), *wording.filter_icons(effect)
