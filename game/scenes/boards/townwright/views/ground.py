"""The lanes of a village, and the ground of its districts."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views.plots import BLOCK, DISTRICT, GREEN
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.draw.shapes import iso
from game.ui.draw.tween import along

_REACH = 250
_PAVED = ("economy", "civic", "industry")

LANES = [
    lane
    for side in (-BLOCK / 2, BLOCK / 2)
    for lane in ([iso(side, -_REACH), iso(side, _REACH)], [iso(-_REACH, side), iso(_REACH, side)])
]
LAMPS = [iso(a * (BLOCK / 2 - 13), b * (BLOCK / 2 - 13)) for a in (-1, 1) for b in (-1, 1)]


def paint_lanes(painting: Painting, lanes: Iterable[Sequence[Point]]) -> None:
    """Paint lanes that join where they cross."""
    # In short pieces, since a long slanting line costs as much as all of the box around it.
    pieces = [
        (along(start, end, n / steps), along(start, end, (n + 1) / steps))
        for lane in lanes
        for start, end in pairwise(lane)
        for steps in [math.ceil(math.dist(start, end) / 80)]
        for n in range(steps)
    ]
    for colour, width in ((palette.VERGE, 26), (palette.LANE, 21)):
        for piece in pieces:
            painting.line(piece, colour, width)


def paint_district(painting: Painting, kind: str, settled: bool) -> None:
    """Paint a district around the origin: a staked-out meadow, until something is built there."""
    laid_out = settled or kind == GREEN
    ground = palette.GROUNDS[kind] if laid_out else palette.FALLOW
    outline = shapes.rounded(shapes.iso_square(0, 0, DISTRICT), 16)
    painting.polygon(shapes.moved(outline, 0, 3), theme.shaded(ground, 0.25))
    painting.polygon(outline, ground)
    if settled and kind in _PAVED:
        joints = range(-55, 60, 11)
        runs = [
            *([iso(t, -66), iso(t, 66)] for t in joints),
            *([iso(-66, t), iso(66, t)] for t in joints),
        ]
        painting.lines(runs, palette.PAVING_JOINT, 0.8)
    border = shapes.rounded(shapes.iso_square(0, 0, DISTRICT - 6), 14)
    colour = theme.mix(palette.KINDS[kind], theme.PAPER if kind == GREEN else ground, 0.25)
    painting.line([*border, border[0]], colour, 3 if laid_out else 2, None if laid_out else (6, 7))


@dataclass(frozen=True)
class District(Scenery):
    """The ground of a settled district, around the middle of the picture."""

    size: Point
    kind: str

    @classmethod
    def at(cls, zoom: float, kind: str) -> "District":
        """Return one at so many units to one of the village's own."""
        return cls((2 * DISTRICT * zoom * 0.9, (DISTRICT + 8) * zoom), kind)

    def compose(self, painting: Painting) -> None:
        with painting.at(painting.bounds.center, self.size[1] / (DISTRICT + 8)):
            paint_district(painting, self.kind, settled=True)
