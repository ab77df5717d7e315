"""What tiles and goals look like. A smaller tile drops detail, and never shrinks its type."""

import math
from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.boroughs.components import LAKE, Goal, Tile
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.views.formulas import DETAILED_FROM, Formula
from game.scenes.boards.boroughs.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip

HEIGHT = math.sqrt(3) / 2
"""Of a hex whose width is 1."""

_DEPTH = 0.04
_TELLING_FROM, _NAMED_FROM = 60, 78
"""The widths from which a tile shows its effects, and its name."""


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
        """Return the picture at so many pixels to the unit."""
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
        """Return the picture at so many pixels to the unit."""
        return _render_tile(self, scale)


@dataclass(frozen=True, slots=True)
class GoalFace:
    """What a goal counts, with an arrow for whether it wants the most or the fewest."""

    goal: Goal
    width: float

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_goal(self, scale)


def hex_contains(centre: Point, width: float, point: Point) -> bool:
    """Return whether a point lies within a hexagon."""
    x, y = abs(point[0] - centre[0]) / width, abs(point[1] - centre[1]) / (width * HEIGHT)
    return y <= 0.5 and x <= 0.5 - y / 2


def tile_tooltip(tile: Tile, *notes: Row) -> Tooltip:
    """A large copy of a tile, with its effects in plain words."""
    kind = [] if tile is LAKE else [terms.explain_kind(tile)]
    rows = *kind, *map(terms.explain_effect, tile.effects), *notes
    return Tooltip(tile.name, rows, TileFace(tile, 184))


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
    side = art.paint(theme.mix(shape.fill, theme.TILE_EDGE, 0.36))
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
    colour = theme.mix(palette.CATEGORIES[tile.category], palette.SHADE, 0.72 * face.dimmed)
    opacity = 0.45 if face.dimmed else 1
    canvas.picture(Hex(width, colour, palette.RIM, depth=_DEPTH), centre)

    def at(across: float, down: float) -> Point:
        return centre[0] + across * width, centre[1] + down * width

    style = styles.LABEL.sized(max(12, round(width * 0.088)))
    names = [each for each in terms.names(tile) if canvas.measure(each, style) <= width * 0.9 - 8]
    picture = f"boroughs/{tile.id}"
    if width < _TELLING_FROM:
        canvas.picture(Sprite(picture, width * 0.8), at(0, -0.075), opacity)
        _draw_symbols(canvas, tile, at(0, 0.31), max(14, width * 0.2))
        return canvas.flatten()
    formula, detailed = Formula(canvas, tile, width, style), width >= DETAILED_FROM
    named = bool(names) and width >= face.named_from
    # A stacked formula needs a second line, for which all else moves up.
    lift = (max(0.06, 30 / width - 0.25) if named else 0.075) * formula.is_stacked
    if not named:
        canvas.picture(Sprite(picture, width * (0.7 - 1.6 * lift)), at(0, -0.12 - lift), opacity)
        top = at(0, 0.14)[1]
    else:
        name_at = (0.1 if detailed else 0.135) - lift
        building = Sprite(picture, width * (0.66 - 1.3 * lift))
        canvas.picture(building, at(0, name_at - 0.29 + lift / 2), opacity)
        pill_width = max(canvas.measure(names[0], style) + 10, width * 0.62)
        pill = rects.centred(pill_width, style.size * 1.3, at(0, name_at))
        canvas.panel(pill, palette.DIMMED_NAME if face.dimmed else theme.PAPER, radius=pill.h)
        canvas.text(names[0], pill.center, style, "centre")
        top = pill.bottom
    size, side = max(14, width * 0.14), -0.055 - lift
    canvas.picture(Sprite(f"icons/{tile.category}", size), at(-0.365 + lift / 2, side))
    if tile.icon:
        above = at(-0.27 + lift / 2, side - size / width * 1.04)
        canvas.picture(Sprite(f"icons/{tile.icon}", size), above)
    formula.draw(FRect(0, top, canvas.bounds.w, at(0, HEIGHT / 2)[1] - 2 - top))
    if detailed or face.for_sale:
        formula.draw_at_once(*at(0.45, side))
    return canvas.flatten()


@cached
def _render_goal(face: GoalFace, scale: float) -> Surface:
    canvas, most = Canvas(face.width, face.width, scale), face.goal.wants == "most"
    size = face.width * 0.82
    canvas.picture(Sprite(terms.goal_icon(face.goal).sprite, size), (size / 2, size / 2))
    size = max(12, face.width * 0.42)
    badge = FRect(0, 0, size, size).move_to(bottomright=canvas.bounds.bottomright)
    canvas.panel(badge, theme.GAIN if most else theme.LOSS, size, theme.PAPER, size / 12)
    arrow = Sprite("glyphs/up" if most else "glyphs/down", size * 0.8, theme.WHITE)
    canvas.picture(arrow, badge.center)
    return canvas.flatten()


def _draw_symbols(canvas: Canvas, tile: Tile, centre: Point, size: float) -> None:
    kinds = [tile.category, tile.icon] if tile.icon else [tile.category]
    for index, kind in enumerate(kinds):
        x = centre[0] + (index - (len(kinds) - 1) / 2) * (size + 1)
        canvas.picture(Sprite(f"icons/{kind}", size), (x, centre[1]))
