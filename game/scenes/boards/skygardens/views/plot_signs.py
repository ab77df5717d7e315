"""What lies on a plot besides its building: tokens, and the tick of an effect that counts it."""

from typing import NamedTuple

from pygame import FRect

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public
from game.rules.skygardens.grid import Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.plan import Plan
from game.scenes.boards.skygardens.shown import tokens_on
from game.scenes.boards.skygardens.words import terms
from game.scenes.boards.skygardens.words.gains import in_a_row
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets import Chip

_PILE = ((0, 0), (0.5, 0.22), (-0.42, 0.3), (0.08, 0.52))
"""Where the coins of a pile lie, in coin widths."""


class Sight(NamedTuple):
    """Where a tile's effect looks, and which of those spaces it counts."""

    area: grid.Spaces = 0
    counted: grid.Spaces = 0


def draw_tokens(canvas: Canvas, plan: Plan, space: Space, city: City) -> None:
    """Draw the tokens on a space, with their number: in its middle, or beside its building."""
    (x, y), zoom = plan.centre(space), plan.zoom
    piles = {} if city.tile_on(space) else tokens_on(city, space)
    for index, (track, number) in enumerate(piles.items()):
        token = Sprite(terms.ICONS[track].sprite, 26 * zoom)
        middle = x + (index - (len(piles) - 1) / 2) * 56 * zoom
        for across, down in _PILE[:number]:
            at = middle + across * token.width, y + (down - 0.55) * token.width
            canvas.picture(token, at, shadow=1.5)
    if placed := token_chip(plan, space, city, canvas.scale):
        canvas.picture(placed[0], placed[1].center)


def token_chip(plan: Plan, space: Space, city: City, scale: float) -> tuple[Chip, FRect] | None:
    """Return the chip that counts a space's tokens, with its place, if there are any."""
    words = in_a_row((terms.ICONS[track], str(n)) for track, n in tokens_on(city, space).items())
    if not words:
        return None
    style = styles.LABEL.sized(max(12, plan.type_size - 1))
    chip = Chip(words, style, palette.TOKENS, theme.ACCENT_DEEP)
    rect, (x, y) = FRect(0, 0, *(s / scale for s in chip.render(scale).size)), plan.tag_top(space)
    if city.tile_on(space) is None:
        return chip, rect.move_to(midtop=(x, y - 6 * plan.zoom))
    # On this side, the tower in front stands further off.
    right = min(plan.site(space).right, x + 14 * plan.zoom + rect.w)
    return chip, rect.move_to(bottomright=(right, y - 1))


def sight_of(city: City, home: Space) -> Sight:
    """Return what the tile on a space looks at. A tower looks with the side that is up."""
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


def draw_counted(canvas: Canvas, plan: Plan, space: Space, tag: FRect | None) -> None:
    """Mark a space that an effect counts, beside its tag if that lies on the plot."""
    style = styles.BADGE.sized(plan.type_size)
    x, y = plan.centre(space)
    left = x - 44 * plan.zoom
    if tag and tag.top < y:
        left = min(left, tag.left - style.size * 0.7)
    tick = Chip((glyph_icon("check"),), style, palette.AREA, theme.WHITE)
    canvas.picture(tick, (left, y - 4 * plan.zoom))
