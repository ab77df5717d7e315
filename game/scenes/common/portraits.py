"""A player's face, in a ring of their colour and with their emblem."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.scenes.common.players import Player
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached

_SMALLEST_WITH_EMBLEM = 30


@dataclass(frozen=True, slots=True)
class Portrait:
    player: Player
    size: float
    joyful: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)


@cached
def _render(portrait: Portrait, scale: float) -> Surface:
    player, size = portrait.player, portrait.size
    canvas, colour = Canvas(size, size, scale), theme.SEATS[player.colour]
    canvas.panel(canvas.bounds, theme.lit(colour, 0.72), size)
    kind, mood = "computer" if player.kind else "person", "joyful" if portrait.joyful else "calm"
    width = canvas.pixel_size[0]
    bust = art.sprite(f"portraits/{kind}-{player.colour}-{mood}", width).copy()
    disc = art.rounded(*bust.size, width, theme.WHITE, None, 0)
    bust.blit(disc, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.surface(bust, canvas.bounds.center)
    canvas.panel(canvas.bounds, None, size, colour, thickness=max(2, size / 20))
    if size >= _SMALLEST_WITH_EMBLEM:
        side = max(15, size * 0.34)
        badge = rects.centred(side, side, (size - side / 2, size - side / 2))
        canvas.panel(badge, theme.PAPER, side)
        canvas.picture(widgets.emblem(player.colour, side - 2), badge.center)
    return canvas.flatten()
