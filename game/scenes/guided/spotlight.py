"""Lights up what a lesson speaks of, and finds its card a place that hides none of that."""

import math
from functools import partial
from itertools import pairwise, product

import pygame
from pygame import FRect, Surface

from game.scenes.play.layout import Places
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.draw.stamps import Box
from game.ui.memo import Latest

_ACROSS, _DOWN = 24, 6
"""The steps of the grid of places that are tried."""
_MOST_DRAWN_IN = 14
_UNDER_A_PREVIEW = 0.01
"""As bad as hiding this share of a spotlight."""


class CardPlacer:
    def __init__(self) -> None:
        self._spots: list[FRect] = []
        self._card = FRect()
        self._placed = Latest[FRect]()

    def place(
        self,
        canvas: Canvas,
        places: Places,
        size: Point,
        spots: list[FRect],
        later: list[FRect],
        at_rest: bool,
    ) -> FRect:
        """Return the card's place, which it keeps for as long as it hides none of the spots.

        `later` are those of the steps to come.
        """
        if at_rest:
            self._spots = spots
        occasion = size, canvas.bounds.size, tuple(map(tuple, self._spots))
        self._card = self._placed.get(
            occasion, partial(self._best, canvas, places, size, spots, later)
        )
        return self._card

    def _best(
        self, canvas: Canvas, places: Places, size: Point, spots: list[FRect], later: list[FRect]
    ) -> FRect:
        """Near what is spotlighted, covering none of it, and little else."""
        frame, (width, height), before = places.frame, size, self._card
        room = rects.inset(rects.cut_top(canvas.bounds, frame.top_bar.h)[1], 8)
        keep_clear = [spot.inflate(28, 28) for spot in spots]
        middle = (spots[-1] if spots else frame.table).center
        details = [each for each in canvas.extents() if each.w < width]

        def cost(card: FRect) -> tuple[float, bool, float]:
            # Of a large spotlight, such as a whole map, a corner can be spared.
            shares = ((p := card.clip(spot)).w * p.h / (spot.w * spot.h) for spot in keep_clear)
            covered = sum(shares) + card.colliderect(places.prompt)
            covered += _UNDER_A_PREVIEW * bool(
                places.previews and card.colliderect(places.previews)
            )
            hidden = sum(min(part.w, part.h) for part in map(card.clip, details))
            trails = sum(bool(card.clipline(a.center, b.center)) for a, b in pairwise(spots))
            # Next is easier to click if it stays where it was.
            moved = bool(before) and math.dist(card.bottomleft, before.bottomleft) > 1
            awkward = 2 * hidden + 1500 * trails + 400 * len(card.collidelistall(later))
            return covered, moved, math.dist(middle, card.center) + awkward

        xs = (room.x + (room.w - width) * step / _ACROSS for step in range(_ACROSS + 1))
        ys = (room.y + (room.h - height) * step / _DOWN for step in range(_DOWN + 1))
        same = FRect(before.x, before.bottom - height, width, height).clamp(room)
        return min([*(FRect(at, size) for at in product(xs, ys)), same], key=cost)


def draw_spotlight(canvas: Canvas, holes: list[FRect]) -> None:
    """Shade all of the window but some holes."""
    written = [label.rect.inflate(10, 10) for label in canvas.labels]
    unlit = [line for line in written if not any(hole.contains(line) for hole in holes)]
    boxes = tuple(canvas.box(clear_of(hole, unlit)) for hole in holes)
    canvas.backdrop(partial(_shade, boxes, round(16 * canvas.scale)))


def clear_of(hole: FRect, lines: list[FRect]) -> FRect:
    """Return a hole drawn in from the lines of text that its rim would strike through."""
    core = hole.inflate(-2 * _MOST_DRAWN_IN, -2 * _MOST_DRAWN_IN)
    left, top, right, bottom = hole.left, hole.top, hole.right, hole.bottom
    for line in filter(hole.colliderect, lines) if min(core.size) > 0 else ():
        if line.top >= core.bottom:
            bottom = min(bottom, line.top)
        elif line.bottom <= core.top:
            top = max(top, line.bottom)
        elif line.left >= core.right:
            right = min(right, line.left)
        elif line.right <= core.left:
            left = max(left, line.right)
    return FRect(left, top, right - left, bottom - top)


@cached
def _shade(holes: tuple[Box, ...], radius: int, width: int, height: int) -> Surface:
    shade = art.blank(width, height)
    shade.fill(pygame.Color(theme.SPOTLIGHT_SHADE).premul_alpha())
    rim = radius // 6
    # Every rim comes before any hole, so that holes which overlap share one outline.
    for x, y, across, down in holes:
        size = across + 2 * rim, down + 2 * rim
        art.stamp(shade, art.rounded(*size, radius + rim, theme.PAPER, None, 0), (x - rim, y - rim))
    for x, y, across, down in holes:
        hole = art.rounded(across, down, radius, theme.WHITE, None, 0)
        shade.blit(hole, (x, y), special_flags=pygame.BLEND_RGBA_SUB)
    return shade
