"""Rings what a hint points at, and draws a trail from one to the next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import pygame
from pygame import FRect, Surface

from game.scenes.play.advice import Hint
from game.scenes.play.state import TableState
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached

_DOT_PITCH = 21
_HEADS = ((1, 0), (1, 6), (1, 12), (0.6, 0), (0.6, -11))
"""An arrowhead's size, and how far it stands back from its ring. The last lies on the ring."""


def point_out(canvas: Canvas, table: TableState[Any], hint: Hint, prompt: FRect) -> None:
    """Ring all that a hint points at. `prompt` is where the prompt lies."""
    # A trail to a button would cross the table, and end on the button beside it.
    buttons = [place for place in hint.places if prompt.contains(place)]
    pieces = [place for place in hint.places if place not in buttons]
    _draw_rings(canvas, pieces, trail=table.carried is None)
    # In a review, the prompt's buttons are the review's own.
    for button in () if table.is_review else buttons:
        _draw_rings(canvas, [button])


def _draw_rings(canvas: Canvas, places: Sequence[FRect], trail: bool = True) -> None:
    canvas.pointed_out += places
    canvas.being_read += places
    for place in places:
        radius = place.w if place.w == place.h else 16  # A square stands for a spot.
        canvas.panel(place.inflate(14, 14), None, radius + 2, theme.INK, thickness=7)
        canvas.panel(place.inflate(11, 11), None, radius, theme.HINT, thickness=4)
    for source, target in pairwise(places if trail else ()):
        # The trail runs from ring to ring, so that it covers neither piece.
        way = pygame.Vector2(target.center) - source.center
        leaves, enters = _share_inside(source, way), 1 - _share_inside(target, way)
        if (enters - leaves) * way.length() > 24:
            _draw_trail(canvas, source.center + way * leaves, source.center + way * enters)


def _draw_trail(canvas: Canvas, start: pygame.Vector2, end: pygame.Vector2) -> None:
    """Dots, which step over whatever is written on the way."""
    written = [label.rect for label in canvas.labels]
    count = max(1, round(start.distance_to(end) / _DOT_PITCH))
    for index in range(count):
        x, y = start.lerp(end, index / count)
        if (dot := rects.centred(10, 10, (x, y))).collidelist(written) < 0:
            canvas.panel(dot, theme.HINT, 5, theme.INK, 1.5)
    degrees = round(pygame.Vector2(1, 0).angle_to(end - start))
    # Further back, it would seem to point at a neighbour. So among words it shrinks instead.
    for size, back in _HEADS:
        tip = end.move_towards(start, back)
        middle = tip.move_towards(start, 5 * size)
        if rects.centred(32 * size, 32 * size, (middle.x, middle.y)).collidelist(written) < 0:
            break
    canvas.surface(_arrowhead(degrees, size, canvas.scale), (tip.x, tip.y))


def _share_inside(place: FRect, way: pygame.Vector2) -> float:
    """How much of a line from a place's centre lies within its ring."""
    return min(
        (half + 11) / max(abs(run), 1)
        for half, run in zip((place.w / 2, place.h / 2), way, strict=True)
    )


@cached
def _arrowhead(degrees: int, size: float, scale: float) -> Surface:
    """Its tip is the middle of the surface."""
    strokes = (
        f'<path d="M-11,-11 L0,0 L-11,11" stroke-linecap="round" {art.paint(None, colour, width)}/>'
        for colour, width in ((theme.INK, 9), (theme.HINT, 5))
    )
    turn = f"scale({scale}) translate(20,20) rotate({degrees}) scale({size})"
    side = round(40 * scale)
    return art.svg(f'<g transform="{turn}">{"".join(strokes)}</g>', side, side)
