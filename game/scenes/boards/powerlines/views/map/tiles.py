"""Shows a ground in square tiles, so that any zoom costs only what is seen."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.scenes.boards.powerlines.views.map import terrain
from game.scenes.boards.powerlines.views.map.ground import Ground
from game.ui.canvas import Canvas
from game.ui.draw import contrast
from game.ui.draw.cache import cached
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.draw.stamps import Stamp

SIDE = 320
"""In pixels."""
_SKETCH = 400
_FEW, _EACH_FRAME = 24, 30
"""With more than a few tiles, a zoom shows after a frame for its signs and some to stretch them."""


class _Bare(NamedTuple):
    """A square of the ground, without what stands on it."""

    ground: Ground
    zoom: float
    world: tuple[float, ...]

    def render(self, scale: float) -> Surface:
        return self.ground.picture(FRect(self.world), self.zoom * scale, self.zoom)


@dataclass(frozen=True)
class _Tile(Scenery):
    opaque = True
    size: Point
    ground: Ground
    zoom: float
    column: int
    row: int

    @cached_property
    def world(self) -> FRect:
        side = self.size[0] / self.zoom
        return FRect(self.column * side, self.row * side, side, side)

    def compose(self, painting: Painting) -> Iterator[None]:
        world = self.world
        painting.picture(_Bare(self.ground, self.zoom, tuple(world)), painting.bounds.center)
        if contrast.is_high():
            return
        with painting.at((-self.column * self.size[0], -self.row * self.size[1]), self.zoom):
            for prop, foot in terrain.props_in(self.ground, world, self.zoom):
                painting.stand(prop, foot)
                yield


class Tiles:
    """Has the tiles painted from the middle out. Until then, something else stands in for each."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        """If it is replaced, the old one's tiles stay until the new ones are painted."""
        self._sharp: tuple[dict[tuple[int, int], Surface], float] = {}, 1.0
        """All that was seen when last none was missing, by column and row, and its zoom."""
        self._shown: dict[tuple[int, int, float, float], Surface] = {}
        """Rough copies are kept here alone: they would crowd better things out of the cache."""
        self._complete: object = None
        """What those show, if none of them is rough."""
        self._last: tuple[float, tuple[int, int], list[Stamp]] = 1.0, (0, 0), []
        """The zoom, the window and the stamps that were last shown."""
        self.frames_late = 0
        """For how many it has shown the land as it was before a zoom."""

    def draw(self, canvas: Canvas, area: FRect, origin: Point, zoom: float) -> bool:
        """Cover an area, and return whether all is painted. `origin` is that of the world."""
        before, window, stamps = self._last
        frames = round(len(stamps) / _EACH_FRAME)
        waits = window == canvas.pixel_size and len(stamps) > _FEW
        if zoom != before and waits and self.frames_late <= frames:
            if self.frames_late:
                self._lay(canvas, area, origin, zoom, share=self.frames_late / frames)
            canvas.stamps += stamps
            canvas.incomplete = True
            self.frames_late += 1
            return False
        stamps, missing = self._lay(canvas, area, origin, zoom)
        canvas.stamps += stamps
        canvas.unpainted += missing
        self._last, self.frames_late = (zoom, canvas.pixel_size, stamps), 0
        return not missing

    def _lay(
        self, canvas: Canvas, area: FRect, origin: Point, zoom: float, share: float = 1
    ) -> tuple[list[Stamp], list[_Tile]]:
        """The stamps of a share of the tiles, and those that are not painted, from the middle."""
        scale, side = canvas.scale, SIDE / canvas.scale
        left, top = (round(each * scale) for each in origin)
        seen = area.move(-left / scale, -top / scale)
        squares = under(seen, side)
        sight, missing = (self.ground, zoom, scale, contrast.is_high(), squares), list[_Tile]()
        if sight != self._complete:  # Most frames of a pan show the same tiles.
            sharp, shown = {}, {}
            for column, row in squares[: round(share * len(squares))]:
                tile = _Tile((side, side), self.ground, zoom, column, row)
                place = column, row, zoom, scale
                if tile.is_ready(scale):
                    shown[place] = sharp[column, row] = tile.render(scale)
                else:
                    shown[place] = self._shown.get(place) or _rough(tile, *self._sharp)
                    missing.append(tile)
            self._shown, self._complete = shown, None
            if len(sharp) == len(squares):
                self._sharp, self._complete = (sharp, zoom), sight
        stamps: list[Stamp] = [
            (surface, left + column * SIDE, top + row * SIDE, canvas.clip)
            for (column, row, _, _), surface in self._shown.items()
        ]
        middle = seen.centerx / side - 0.5, seen.centery / side - 0.5
        return stamps, sorted(missing, key=lambda tile: math.dist((tile.column, tile.row), middle))


def under(rect: FRect, side: float) -> list[tuple[int, int]]:
    """Return the column and the row of each tile that a rectangle touches."""
    columns = range(math.floor(rect.left / side), math.ceil(rect.right / side))
    return list(product(columns, range(math.floor(rect.top / side), math.ceil(rect.bottom / side))))


def _sketched(ground: Ground) -> FRect:
    return ground.settled.inflate(ground.settled.w + 700, ground.settled.h + 500)


@cached
def _sketch(ground: Ground) -> Surface:
    world = _sketched(ground)
    pixels = _SKETCH / max(world.size)
    picture = ground.picture(world, pixels, zoom=2 * pixels)
    return picture.convert(Surface((1, 1)))


def _rough(tile: _Tile, sharp: dict[tuple[int, int], Surface], zoom: float) -> Surface:
    """Cut from the tiles of an earlier zoom where there are any, and else from a small sketch."""
    stretch = tile.zoom / zoom
    wanted = FRect(tile.column * SIDE, tile.row * SIDE, SIDE, SIDE)
    touched = under(wanted, SIDE * stretch) if 0.4 < stretch < 2.5 and stretch != 1 else []
    olds = [at for at in touched if at in sharp]
    if not olds:
        # Only half of the way is smoothed, which is four times as quick.
        half = pygame.transform.smoothscale(_cut_from_sketch(tile), (SIDE // 2, SIDE // 2))
        return pygame.transform.scale(half, (SIDE, SIDE))
    left, top, side = (round(each / stretch) for each in (*wanted.topleft, SIDE))
    patch = Surface((side, side))
    if len(olds) < len(touched):
        pygame.transform.scale(_cut_from_sketch(tile), patch.size, patch)
    patch.blits([(sharp[x, y], (x * SIDE - left, y * SIDE - top)) for x, y in olds])
    return pygame.transform.scale(patch, (SIDE, SIDE))


def _cut_from_sketch(tile: _Tile) -> Surface:
    sketch, world = _sketch(tile.ground), _sketched(tile.ground)
    part = Rect([side * sketch.width / world.w for side in tile.world.move(-world.x, -world.y)])
    return sketch.subsurface(part.clamp(sketch.get_rect()).inflate(1, 1).clip(sketch.get_rect()))
