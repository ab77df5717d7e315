"""What is drawn on top of tiles and spaces: tokens, yields, outlines and shaded areas."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Effect, Public
from game.rules.skygardens.grid import Space
from game.scenes.boards import amounts
from game.scenes.boards.skygardens import colours, wording
from game.scenes.boards.skygardens.faces import radius_of
from game.scenes.boards.skygardens.options import Gain
from game.scenes.boards.skygardens.places import Places
from game.ui import art, theme
from game.ui.art import Sprite
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.text import Icon, Part, Style
from game.ui.widgets import Chip

_PILE = ((0, 0), (0.5, 0.22), (-0.42, 0.3), (0.08, 0.52))
"""Where the coins of a pile lie, in coin widths."""


@dataclass(frozen=True, slots=True)
class DashedOutline:
    width: float
    height: float

    def render(self, scale: float) -> Surface:
        return _render_dashes(round(self.width * scale), round(self.height * scale), scale)


def gain_words(gain: Gain) -> tuple[Part, ...]:
    if gain.laid:
        return wording.ICONS[gain.track], str(gain.amount), wording.LAID
    return wording.amount(gain.track, gain.amount)


def gains_words(gains: Iterable[Gain]) -> tuple[Part, ...]:
    return tuple(part for gain in gains for part in (" ", *gain_words(gain)))[1:]


def draw_chip(canvas: Canvas, tile: FRect, words: tuple[Part, ...]) -> None:
    """What a tile would bring, on its upper edge."""
    size = 16 if tile.w >= 100 else 13
    if canvas.measure(words, Style(size, face="bold")) > tile.w - 8:
        size = 12
    canvas.picture(amounts.chip(words, size), (tile.centerx, tile.y + size * 0.55), shadow=3)


def draw_pile(canvas: Canvas, space: FRect, tokens: Mapping[str, int]) -> None:
    """Tokens on an empty space."""
    size = space.w * (0.26 if len(tokens) == 1 else 0.2)
    for index, (track, number) in enumerate(tokens.items()):
        x = space.centerx + space.w * 0.44 * (index - (len(tokens) - 1) / 2)
        y = space.centery - space.h * 0.15
        for across, down in _PILE[:number]:
            token = Sprite(wording.ICONS[track].sprite, size)
            canvas.picture(token, (x + across * size, y + down * size), shadow=1.5)
        style = Style(max(13, round(space.w * 0.14)), theme.INK, "bold")
        canvas.text(str(number), (x, space.centery + space.h * 0.25), style, "centre")


def draw_tokens(canvas: Canvas, tile: FRect, tokens: Mapping[str, int], top: float = 0.36) -> None:
    """Tokens on a tile, down its right edge from the share `top` of its height."""
    style = Style(14 if tile.w >= 100 else 12, theme.WHITE, "bold")
    for index, (track, number) in enumerate(tokens.items()):
        chip = Chip((wording.ICONS[track], str(number)), style, theme.INK)
        x = tile.right + 2 - chip.render(canvas.scale).width / canvas.scale / 2
        canvas.picture(chip, (x, tile.y + tile.h * top + index * style.size * 1.65))


def draw_area(canvas: Canvas, places: Places, city: City, home: Space) -> None:
    """Shade where the tile on `home` looks, and tick what it counts."""
    tile = city.tile_on(home)
    if tile is None:
        return
    effect: Effect
    if isinstance(tile, Public):
        effect = tile.effect
    else:
        effect = tile.skygarden if city.skygardens >> home & 1 else tile.skyscraper
    area = grid.area(effect.where, home) if effect.what else 0
    if isinstance(tile, Public) and tile.within != "city":
        area = grid.area(tile.within, home)
    matches = city.matches(effect, home)
    for space in grid.each(area):
        rect, counted = places.spaces[space], matches >> space & 1
        stroke = colours.AREA if counted else colours.AREA + "70"
        canvas.panel(rect, colours.AREA + "26", radius_of(rect.w), stroke, 3.5 if counted else 1.5)
        if counted:
            tick = Chip((Icon("glyphs/check"),), Style(12, theme.WHITE), colours.AREA)
            canvas.picture(tick, (rect.right - 11, rect.y + 9))


@cached
def _render_dashes(width: int, height: int, scale: float) -> Surface:
    thickness = 3 * scale
    shape = (
        f'<rect x="{thickness / 2}" y="{thickness / 2}" width="{width - thickness}" '
        f'height="{height - thickness}" rx="{14 * scale}" '
        f'stroke-dasharray="{9 * scale} {7 * scale}" '
        f"{art.paint(None, theme.ACCENT_DEEP, thickness)}/>"
    )
    return art.svg(shape, width, height)
