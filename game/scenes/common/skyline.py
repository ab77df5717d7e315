"""The dusk and the distant city behind the menus."""

import random

import pygame
from pygame import Surface

from game.ui.draw import theme
from game.ui.draw.cache import cached


@cached
def skyline(width: int, height: int) -> Surface:
    """Return the backdrop for a window of this size in pixels."""
    surface = Surface((width, height))
    for y in range(height):
        surface.fill(_sky_at(y / height), (0, y, width, 1))
    unit = height / 810
    rng = random.Random(11)
    _draw_blocks(surface, rng, unit, tallest=205, shade=0.22)
    _draw_blocks(surface, rng, unit, tallest=160, shade=0.45)
    for block in _draw_blocks(surface, rng, unit, tallest=110, shade=1.0):
        for x in range(
            block.left + round(9 * unit), block.right - round(12 * unit), round(13 * unit)
        ):
            for y in range(block.top + round(12 * unit), height, round(16 * unit)):
                if rng.random() < 0.16:
                    surface.fill(theme.ACCENT, (x, y, round(5 * unit), round(7 * unit)))
    return surface


def _sky_at(depth: float) -> str:
    (top, upper), (bottom, lower) = next(
        (theme.DUSK[index - 1], theme.DUSK[index])
        for index in range(1, len(theme.DUSK))
        if depth <= theme.DUSK[index][0]
    )
    return theme.mix(upper, lower, (depth - top) / (bottom - top))


def _draw_blocks(
    surface: Surface, rng: random.Random, unit: float, tallest: int, shade: float
) -> list[pygame.Rect]:
    """One row of buildings. The nearer the row, the darker its shade."""
    colour = theme.mix(_sky_at(0.76), theme.SKYLINE, shade)
    blocks, x = [], 0
    while x < surface.width:
        across, up = round(rng.randint(42, 92) * unit), round(rng.uniform(0.4, 1) * tallest * unit)
        block = pygame.Rect(x, surface.height - up, across, up)
        surface.fill(colour, block)
        if rng.random() < 0.35:
            surface.fill(colour, block.inflate(-across // 2, round(18 * unit)))
        blocks.append(block)
        x += across
    return blocks
