"""Where Skygardens puts its city, lines, stacks and pool on the table."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.skygardens.components import POOL_SIZE
from game.rules.skygardens.grid import SIDE, Line, Space
from game.scenes.play.layout import Frame, arrange_frame
from game.ui.draw import rects
from game.ui.draw.rects import Point

HEADING = 30
CAPTION = 18
"""Under each stack, for how many are left, and under a tile too small to bear its name."""

_ROUNDS_HEIGHT = 112
_LEAST_CARD = 70

_LEAST_SENTENCE = 104


@dataclass(frozen=True, slots=True)
class Layout:
    mat: FRect
    spaces: list[FRect]
    rim: Point
    """The room left of the mat and above it, where the lines have their slots."""

    supply: FRect
    towers: FRect
    stacks: list[FRect]
    publics: FRect
    lots: list[FRect]
    sentences: list[FRect]
    """Beside each structure in the pool, if there is room."""

    prompt: FRect

    @property
    def tile_width(self) -> float:
        """Of a tile in the city."""
        return self.spaces[0].w

    @property
    def city(self) -> FRect:
        """The mat with its slots."""
        across, down = self.rim
        return FRect(self.mat.x - across, self.mat.y - down, self.mat.w + across, self.mat.h + down)

    @property
    def roomy(self) -> bool:
        """Whether a card with a picture fits beside the city."""
        return self.supply.w >= 400

    def band(self, line: Line) -> FRect:
        """A line's spaces, with half the gap around them."""
        first, step = (line.number * SIDE, 1) if line.direction == "row" else (line.number, SIDE)
        gap = self.spaces[1].left - self.spaces[0].right
        return self.spaces[first].union(self.spaces[first + step * (SIDE - 1)]).inflate(gap, gap)

    def slot(self, line: Line) -> Point:
        """Return where a line's marker goes."""
        band = self.band(line)
        if line.direction == "row":
            return self.mat.x - self.rim[0] / 2 - 2, band.centery
        return band.centerx, self.mat.y - self.rim[1] / 2 - 2

    def beside_city(self, space: Space) -> FRect:
        """What a card about a space should not cover."""
        return self.spaces[space].move_to(left=self.city.left, width=self.city.w)


def frame_for(bounds: FRect, seats: int) -> Frame:
    """Return the shared frame. The miniatures need full cards, more than the panel of rounds."""
    frame = arrange_frame(bounds, seats, _ROUNDS_HEIGHT)
    return frame if frame.players[0].h >= _LEAST_CARD else arrange_frame(bounds, seats)


def arrange(frame: Frame) -> Layout:
    """Return where the game's parts go in the shared frame."""
    gap = frame.gap
    prompt, room = rects.cut_bottom(frame.table, frame.prompt_height, gap)
    rim = (84, 46) if room.h >= 600 else (74, 40) if room.h >= 420 else (62, 36)
    side = min(room.h - rim[1], room.w * 0.62 - rim[0])
    supply_width = min(room.w - side - rim[0] - gap - 4, side * 0.95 + 40)
    height = min(room.h, side * 1.3 + rim[1])
    used = rects.centred(rim[0] + side + gap + 4 + supply_width, height, room.center)
    mat = FRect(used.x + rim[0], used.centery - (side - rim[1]) / 2, side, side)
    seam = round(side * 0.02)
    field = rects.inset(mat, seam * 1.4).move(0, -seam * 0.25)
    spaces = [
        cell for row in rects.rows(field, SIDE, seam) for cell in rects.columns(row, SIDE, seam)
    ]

    supply, _ = rects.cut_right(used, supply_width)
    lots, sentences = [], []
    wordy = supply.w / 2 - 100 >= _LEAST_SENTENCE and supply.h >= 490
    pool_height = supply.h * 0.45 if wordy else HEADING + supply.w / POOL_SIZE + 10
    publics, towers = rects.cut_bottom(supply, pool_height, gap)
    if wordy:
        for cell in _cells(publics, 2, 2):
            width = min(cell.h - 6, cell.w - _LEAST_SENTENCE - 12, 112)
            tile, words = rects.cut_left(rects.inset(cell, 3, 0), width, gap=7)
            lots.append(rects.centred(width, width, tile.center))
            sentences.append(words)
    else:
        cells = _cells(publics, POOL_SIZE, 1)
        lots = [_square(rects.cut_bottom(cell, CAPTION - 4)[1]) for cell in cells]
    stacks = [_square(rects.cut_bottom(cell, CAPTION)[1]) for cell in _cells(towers, 3, 2)]
    return Layout(mat, spaces, rim, supply, towers, stacks, publics, lots, sentences, prompt)


def _cells(panel: FRect, across: int, down: int) -> list[FRect]:
    body = rects.inset(rects.cut_top(panel, HEADING - 4)[1], 5, 4)
    return [cell for row in rects.rows(body, down) for cell in rects.columns(row, across)]


def _square(cell: FRect) -> FRect:
    width = min(cell.w * 0.92, cell.h * 0.98, 128)
    return rects.centred(width, width, cell.center)
