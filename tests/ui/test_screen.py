"""Whatever the screen leaves out, the picture is that of every stamp painted in its turn."""

import math
import random
from itertools import product

import pygame
import pytest
from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.draw import art, patches, screen, theme

SIZE = 1700, 1100


def plainly(stamps):
    surface = Surface(SIZE)
    for source, x, y, clip in stamps:
        surface.set_clip(clip)
        translucent = source.get_flags() & pygame.SRCALPHA
        surface.blit(source, (x, y), None, pygame.BLEND_PREMULTIPLIED if translucent else 0)
    return surface


def shows(surface, stamps):
    return pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(plainly(stamps), "RGB")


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
        assert shows(surface, stamps)


def land(rng):
    tiles = {}
    for place in product(range(-640, SIZE[0] + 640, 320), range(-640, SIZE[1] + 640, 320)):
        tiles[place] = Surface((320, 320))
        tiles[place].fill(tuple(rng.randbytes(3)))
        pygame.draw.line(tiles[place], "white", (0, 0), (320, rng.randrange(320)), 3)
    return [(tile, x, y, None) for (x, y), tile in tiles.items()]


@pytest.mark.parametrize("seed", range(4))
def test_a_pan_moves_pixels_and_a_hurried_frame_is_finished_by_a_later_one(seed, monkeypatch):
    rng, surface, shown = random.Random(seed), Surface(SIZE), screen.Screen()
    ground, panels, x, y = land(rng) + panel(rng), [panel(rng) for _ in range(3)], 0, 0
    painted, paint = [], screen.paint
    monkeypatch.setattr(screen, "paint", lambda *args: (painted.append(args[2]), paint(*args)))
    spared = hurried = 0
    for step in range(24):
        x, y = x + rng.randint(-40, 40), y + rng.randint(-40, 40)
        if step % 3 == 0:
            panels[rng.randrange(len(panels))] = panel(rng)
        if step % 5 == 4:
            ground = land(rng)
        stamps = [(source, left + x, top + y, clip) for source, left, top, clip in ground]
        stamps += [stamp for each in panels for stamp in each]
        painted.clear()
        shown.show(surface, stamps, until=0 if step % 2 else math.inf)
        hurried += shown.is_behind
        if shown.is_behind and seed % 2:
            shown.show(surface, stamps)
        if not shown.is_behind:
            assert shows(surface, stamps)
            spared += patches.area(*painted) < SIZE[0] * SIZE[1] / 2
    assert spared and hurried


def test_a_blank_surface_is_painted_whole_however_late_it_is():
    surface, shown, stamps = Surface(SIZE), screen.Screen(), land(random.Random(1))
    shown.show(surface, stamps, until=0)
    assert shows(surface, stamps) and not shown.is_behind


@pytest.mark.parametrize("size", [(60, 30), (300, 140), (900, 733)])
@pytest.mark.parametrize("scale", [1, 3])
def test_paper_in_one_layer_looks_like_its_shadow_its_lip_and_its_face(size, scale):
    rect, merged, layered = FRect((20, 20), size), *(Canvas(940, 780, scale) for _ in range(2))
    merged.paper(rect, edge=theme.ACCENT)
    layered.panel(rect.move(0, 3), theme.shaded(theme.ACCENT), 16, shadow=3)
    layered.panel(rect, theme.PAPER, 16, theme.ACCENT, thickness=3.5)
    one, other = merged.flatten(), layered.flatten()
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (4, 4, 4, 255), other)
    assert alike.count() == one.width * one.height
