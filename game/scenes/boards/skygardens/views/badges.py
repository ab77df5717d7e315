"""What is drawn on top of tiles and spaces: tokens, yields, outlines and ticks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public
from game.rules.skygardens.grid import Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Gain
from game.scenes.boards.skygardens.views.faces import NAMED_FROM, radius_of
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.parts import amounts
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.text import styles, typography
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets import Chip
from game.words.message import Part

_PILE = ((0, 0), (0.5, 0.22), (-0.42, 0.3), (0.08, 0.52))
"""Where the coins of a pile lie, in coin widths."""


class Sight(NamedTuple):
    """Where a tile's effect looks, and which of those spaces it counts."""

    area: grid.Spaces = 0
    counted: grid.Spaces = 0


@dataclass(frozen=True, slots=True)
class Badge:
    """A pill that is as tight as its words allow, so that it hides little of a tile."""

    words: tuple[Part, ...]
    fill: str = theme.INK
    size: float = 12

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_badge(self, scale)

    def width(self, canvas: Canvas) -> float:
        """Return its width in units."""
        return self.render(canvas.scale).width / canvas.scale


def gain_words(gain: Gain) -> tuple[Part, ...]:
    """Return a gain as a symbol and a figure."""
    if gain.laid:
        return terms.ICONS[gain.track], str(gain.amount), terms.LAID
    return terms.amount(gain.track, gain.amount)


def gains_words(gains: Iterable[Gain]) -> tuple[Part, ...]:
    """Return several gains in a row."""
    return tuple(part for gain in gains for part in (" ", *gain_words(gain)))[1:]


def draw_chip(canvas: Canvas, tile: FRect, words: tuple[Part, ...]) -> None:
    """What a tile would bring, on its upper edge."""
    size = 16 if tile.w >= 100 else 13
    if canvas.measure(words, styles.LABEL.sized(size)) > tile.w - 8:
        size = 12
    canvas.picture(amounts.chip(words, size), (tile.centerx, tile.y + size * 0.55), shadow=3)


def draw_pile(canvas: Canvas, space: FRect, tokens: Mapping[str, int]) -> None:
    """Tokens on an empty space."""
    size = space.w * (0.26 if len(tokens) == 1 else 0.2)
    for index, (track, number) in enumerate(tokens.items()):
        x = space.centerx + space.w * 0.44 * (index - (len(tokens) - 1) / 2)
        y = space.centery - space.h * 0.15
        for across, down in _PILE[:number]:
            token = Sprite(terms.ICONS[track].sprite, size)
            canvas.picture(token, (x + across * size, y + down * size), shadow=1.5)
        style = styles.LABEL.sized(max(13, round(space.w * 0.14)))
        canvas.text(str(number), (x, space.centery + space.h * 0.25), style, "centre")


def draw_tokens(canvas: Canvas, tile: FRect, tokens: Mapping[str, int]) -> None:
    """Tokens on a tile, down its right edge. On a small one they start from its corner."""
    size = 14 if tile.w >= 110 else 12
    first = tile.h * 0.3 if tile.w >= NAMED_FROM else 3
    for index, (track, number) in enumerate(tokens.items()):
        badge = Badge((terms.ICONS[track], str(number)), size=size)
        at = tile.right + 3 - badge.width(canvas) / 2, tile.y + first + index * size * 1.45
        canvas.picture(badge, at)


def draw_bounty(canvas: Canvas, tile: FRect, tokens: Mapping[str, int]) -> None:
    """Tokens on a structure in the pool, along its upper edge: its picture is wide."""
    if words := tuple(p for track, n in tokens.items() for p in (terms.ICONS[track], str(n))):
        badge = Badge(words, size=14 if tile.w >= 110 else 12)
        canvas.picture(badge, (tile.right + 3 - badge.width(canvas) / 2, tile.y + 2))


def sight_of(city: City, home: Space) -> Sight:
    """Of the side that is up, for a tower."""
    tile = city.tile_on(home)
    if tile is None:
        return Sight()
    if isinstance(tile, Public):
        if tile.within != "city":
            return Sight(grid.area(tile.within, home))
        effect = tile.effect
    else:
        effect = tile.skygarden if city.skygardens >> home & 1 else tile.skyscraper
    return Sight(grid.area(effect.where, home) if effect.what else 0, city.matches(effect, home))


def draw_dashed_outline(canvas: Canvas, rect: FRect) -> None:
    """Mark a line that could be taken instead."""

    def dashes(start: float, length: float) -> list[float]:
        """Their middles. They keep clear of the corners."""
        count = max(1, round((length - 28) / 16))
        return [start + 14 + (length - 28) * index / count for index in range(count + 1)]

    line = rects.inset(rect, 1.5)
    for at in product(dashes(rect.x, rect.w), (line.top, line.bottom)):
        canvas.panel(rects.centred(9, 3, at), theme.ACCENT_DEEP, radius=1)
    for at in product((line.left, line.right), dashes(rect.y, rect.h)):
        canvas.panel(rects.centred(3, 9, at), theme.ACCENT_DEEP, radius=1)


def draw_counted(canvas: Canvas, space: FRect) -> None:
    """Mark a space that an effect counts."""
    canvas.panel(space.inflate(4, 4), None, radius_of(space.w) + 2, palette.AREA, 3.5)
    tick = Chip((glyph_icon("check"),), styles.FINE.coloured(theme.WHITE), palette.AREA)
    canvas.picture(tick, (space.right - 10, space.y + 8))


@cached
def _render_badge(badge: Badge, scale: float) -> Surface:
    style = styles.BADGE.sized(badge.size)
    canvas = Canvas(typography.width(badge.words, style, scale) + 6, badge.size * 1.36, scale)
    canvas.panel(canvas.bounds, badge.fill, radius=badge.size)
    canvas.text(badge.words, canvas.bounds.center, style, "centre")
    return canvas.flatten()
