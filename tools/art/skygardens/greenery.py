"""What turns a tower into a skygarden.

A tower is a list of layers, some of them `Growth`. Its plain side leaves those out, so the two
sides always line up and the board can wipe from one to the other.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from tools.art.kit import palette as c
from tools.art.kit.iso import SQUASH, on_ground, project
from tools.art.kit.solids import Block
from tools.art.kit.svg import Colour, Point, Svg, draw, ellipse, line, place, polar, rect, through

DEEP_LEAF = "#1f6f45"
FRESH_LEAF = "#86d04f"
LAWN = "#5db64f"
BLOSSOM = "#ff9cc6"


# Uneven cycles of different lengths look random, and draw alike on every run.
_BULK = (1.0, 0.78, 1.14, 0.86, 1.05)
_TRAILS = (1.1, 0, 0, 0.6, 0, 0, 0.9, 0, 0, 0, 0.5)


@dataclass(frozen=True)
class Growth:
    """A layer that only the garden side has."""

    drawing: Svg


Layers: TypeAlias = Sequence[Svg | Growth]


def plain_side(layers: Layers) -> Svg:
    return draw(layer for layer in layers if isinstance(layer, str))


def garden_side(layers: Layers) -> Svg:
    return draw(
        (layer if isinstance(layer, str) else layer.drawing for layer in layers),
        hedge([(-25, 3), (-15, 10)], bulk=3.6),
        hedge([(10, 12), (25, 4)], bulk=3.6),
    )


def dots(centres: Iterable[Point], radius: float, colour: Colour) -> Svg:
    """Many discs as one shape, which is quicker to draw."""
    data = "".join(through([centre]) + "h.1" for centre in centres)
    return line(data, colour, 2 * radius) if data else ""


def sapling(foot: Point, scale: float = 0.8, colour: Colour = c.LEAF) -> Svg:
    """A bushy tree. It casts no shadow, because on a ledge that would fall in mid-air."""
    crown = ((-3, -10), (3, -10), (0, -14))
    return place(
        foot,
        line("M0,0V-8", c.BARK, 2),
        dots(crown, 4.2, c.dim(colour, 0.26)),
        dots(((x - 0.6, y - 0.8) for x, y in crown), 3.3, colour),
        dots(((-1.4, -15.6), (-4.4, -11.4), (2.6, -11)), 1.2, c.lit(colour, 0.45)),
        scale=scale,
    )


def _along(course: Sequence[Point], pitch: float) -> list[Point]:
    points = [course[0]]
    for (x0, y0), (x1, y1) in pairwise(course):
        steps = max(1, round(math.hypot(x1 - x0, y1 - y0) / pitch))
        points += [
            (x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(1, steps + 1)
        ]
    return points


def _vines(roots: Sequence[Point], trail: float) -> Svg:
    leaves = [
        (x + (0.8 if step % 2 else -0.8), y + 2.5 + 1.7 * step)
        for index, (x, y) in enumerate(roots, start=len(roots))
        for step in range(round(trail * _TRAILS[index % len(_TRAILS)] / 1.7))
    ]
    return draw(
        dots(leaves, 1.6, DEEP_LEAF),
        dots(((x - 0.3, y - 0.3) for x, y in leaves[::2]), 1.2, FRESH_LEAF),
        dots(((x - 0.3, y - 0.3) for x, y in leaves[1::2]), 1.1, c.LEAF),
    )


def hedge(course: Sequence[Point], *, bulk: float = 3, trail: float = 0) -> Svg:
    """Flowering shrubs along a line in the picture, with vines that hang up to `trail` below."""
    spots = _along(course, bulk * 1.2)

    def tone(colour: Colour, share: float, lift: float) -> Svg:
        return draw(
            dots(
                ((x - lift * 0.7, y - lift - size + 1) for x, y in spots[index :: len(_BULK)]),
                bulk * size * share,
                colour,
            )
            for index, size in enumerate(_BULK)
        )

    blooms = [(x + 0.6, y + (0.5 if n % 4 else -1.6)) for n, (x, y) in enumerate(spots)]
    return draw(
        _vines(spots, trail),
        tone(DEEP_LEAF, 1, 0),
        tone(c.LEAF, 0.8, bulk * 0.2),
        tone(FRESH_LEAF, 0.42, bulk * 0.45),
        dots(blooms[1::6], bulk * 0.5, BLOSSOM),
        dots(blooms[4::6], bulk * 0.44, c.WHITE),
        dots(blooms[1::3], bulk * 0.17, c.GOLD),
    )


def ledge(block: Block, z: float, *, trail: float = 7) -> Svg:
    """A hedge along the two walls of a block that we see."""
    x0, y0, x1, y1 = block.bounds
    return hedge([project(x0, y1, z), project(x1, y1, z), project(x1, y0, z)], trail=trail)


def terrace(block: Block, *, trail: float = 8) -> Svg:
    """A lawn on a block's roof, which spills over its edges."""
    x0, y0, x1, y1 = block.bounds
    lawn = on_ground(rect(x0, y0, x1 - x0, y1 - y0, LAWN), origin=(0, 0, block.top))
    return draw(lawn, ledge(block, block.top, trail=trail))


def wreath(radius: float, z: float, *, trail: float = 7, sag: float = SQUASH) -> Svg:
    """A hedge round the front of a round tower."""
    steps = max(3, round(radius * 0.6))
    rim = (polar(radius, 180 - 180 * step / steps) for step in range(steps + 1))
    return hedge([(x, y * sag - z) for x, y in rim], trail=trail)


def round_terrace(radius: float, z: float, *, trail: float = 8) -> Svg:
    return draw(ellipse(0, -z, radius, radius * SQUASH, LAWN), wreath(radius, z, trail=trail))
