"""Whatever the screen leaves out, the picture is that of every stamp painted in its turn."""

import random

import pygame
import pytest
from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.draw import art, screen

SIZE = 1700, 1100


def plainly(stamps):
    surface = Surface(SIZE)
    for source, x, y, clip in stamps:
        surface.set_clip(clip)
        translucent = source.get_flags() & pygame.SRCALPHA
        surface.blit(source, (x, y), None, pygame.BLEND_PREMULTIPLIED if translucent else 0)
    return surface


def panel(rng):
    canvas = Canvas(*SIZE, 1)
    sides = (rng.choice((30, 250, 700)) + rng.randrange(40) for _ in SIZE)
    rect = FRect(*(rng.randrange(-99, side - 99) for side in SIZE), *sides)
    canvas.clip = rng.choice((None, None, (200, 150, 900, 700)))
    fill, edge = (rng.choice(("#f4ead2", "#3060c0", "#c0303080", None)) for _ in range(2))
    if rng.random() < 0.4:
        canvas.paper(rect, edge=edge)
    else:
        canvas.panel(rect, fill, rng.choice((0, 14, 400)), edge, rng.choice((1, 9)), shadow=3)
    return canvas.stamps


@pytest.mark.parametrize("seed", range(4))
def test_hidden_and_untouched_parts_are_left_out_without_a_trace(seed):
    rng, surface, shown = random.Random(seed), Surface(SIZE), screen.Screen()
    strip = art.wash(((0, "#102030"), (1, "#80f0a0")), SIZE[1] + 200)
    panels, pan = [panel(rng) for _ in range(12)], 0
    for _ in range(12):
        if rng.random() < 0.5:
            pan = rng.randrange(200)
        if rng.random() < 0.7:
            panels[rng.randrange(len(panels))] = panel(rng)
        if rng.random() < 0.4:
            panels.insert(rng.randrange(len(panels)), panels.pop(rng.randrange(len(panels))))
        stamps = [(strip, x, -pan, None) for x in range(0, SIZE[0], strip.width)]
        stamps += [stamp for each in panels for stamp in each]
        shown.show(surface, stamps)
        same = pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(plainly(stamps), "RGB")
        assert same
