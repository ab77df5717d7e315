"""What lies on a plot besides its building: tokens, and the tick of an effect that counts it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import TOKENS, Public
from game.rules.skygardens.grid import Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Gain
from game.scenes.boards.skygardens.plan import Plan
from game.scenes.boards.skygardens.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets import Chip
from game.words.message import Part

_PILE = ((0, 0), (0.5, 0.22), (-0.42, 0.3), (0.08, 0.52))
"""Where the coins of a pile lie, in coin widths."""


class Sight(NamedTuple):
    """Where a tile's effect looks, and which of those spaces it counts."""

    area: grid.Spaces = 0
    counted: grid.Spaces = 0


def gain_words(gain: Gain) -> tuple[Part, ...]:
    """Return a gain as a symbol and a figure."""
    if gain.laid:
        return terms.ICONS[gain.track], str(gain.amount), terms.LAID
    return terms.amount(gain.track, gain.amount)


def gains_words(gains: Iterable[Gain]) -> tuple[Part, ...]:
    """Return several gains in a row."""
    return tuple(part for gain in gains for part in (" ", *gain_words(gain)))[1:]


def draw_tokens(canvas: Canvas, plan: Plan, space: Space, city: City) -> None:
    """Draw the tokens on a space, with their number: in its middle, or beside its building."""
    tokens = {track: n for track in TOKENS if (n := city.tokens.get((space, track)))}
    (x, y), zoom, size = plan.centre(space), plan.zoom, max(12, plan.type_size - 1)
    free = city.tile_on(space) is None
    for index, (track, number) in enumerate(tokens.items()):
        chip = Chip(
            (terms.ICONS[track], str(number)), styles.LABEL.sized(size), edge=theme.ACCENT_DEEP
        )
        if not free:
            up = size * (0.8 + 1.6 * index)
            canvas.picture(chip, (x - 20 * zoom - size * 1.2, y + 17 * zoom - up))
            continue
        middle = x + (index - (len(tokens) - 1) / 2) * max(56 * zoom, size * 3.2)
        for across, down in _PILE[:number]:
            token = Sprite(terms.ICONS[track].sprite, 26 * zoom)
            at = middle + across * token.width, y + (down - 0.55) * token.width
            canvas.picture(token, at, shadow=1.5)
        canvas.picture(chip, (middle, y + 14 * zoom + size * 0.7))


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


def draw_counted(canvas: Canvas, plan: Plan, space: Space) -> None:
    """Mark a space that an effect counts."""
    style = styles.BADGE.sized(plan.type_size)
    x, y = plan.centre(space)
    tick = Chip((glyph_icon("check"),), style, palette.AREA, theme.WHITE)
    canvas.picture(tick, (x + 44 * plan.zoom, y - 4 * plan.zoom))
