"""The spring countryside round a borough: meadows, fields, woods and the railway."""

import random
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from game.rules.boroughs import hexes
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.views.buildings import land_prop
from game.scenes.boards.boroughs.views.ground import Patch
from game.scenes.boards.boroughs.views.landscape import Laid
from game.scenes.common.scenery import life
from game.ui.draw import contrast, shapes, theme, tween
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Figure, Mover

_STATION = (-162, -38)
_BEYOND_THE_RAILWAY = (0, -36)
_TRAIN_SPEED, _TRAIN_LAP, _CARRIAGE = 46, 4200, 54


@dataclass(frozen=True)
class Meadow(Scenery):
    """The grass under everything, in the light of a low sun."""

    decorative = True
    opaque = True
    size: Point

    def compose(self, painting: Painting) -> None:
        width, height = self.size
        painting.fill(painting.bounds.inflate(2, 2), Gradient.between(0, height, *palette.MEADOW))
        painting.glow((width * 0.3, height * 0.2), (width * 0.5, height * 0.6), palette.SUNLIGHT)


@dataclass(frozen=True)
class Mist(Scenery):
    """It lies over the far fields, which lets the top bar stand out."""

    size: Point

    def compose(self, painting: Painting) -> None:
        clear = theme.with_opacity(palette.MIST, 0)
        painting.fill(painting.bounds, Gradient.between(0, self.size[1], palette.MIST, clear))


@dataclass(frozen=True)
class Space(Patch):
    """A meadow on which a tile could go."""

    variety: int

    size = (grid.WIDTH - 20, grid.HEIGHT - 2)

    def paint(self, painting: Painting) -> None:
        rng, outline = random.Random(self.variety), grid.hexagon(0.92, 16)
        if contrast.is_high():
            painting.polygon(outline, theme.WHITE, theme.BLACK, 2)
            return
        painting.polygon(outline, palette.SPACE)
        painting.line([*outline, outline[0]], palette.SPACE_EDGE, 2, dash=(6, 8))
        for index in range(12):
            painting.ellipse(_somewhere(rng, 0.8), (1.6, 1.4), palette.FLOWERS[1 + index % 2])
        for index in range(3 * (self.variety == 0)):
            painting.stand(Prop("scenery/sheep", flip=index == 1), _somewhere(rng, 0.6))
        for _ in range(2 * (self.variety == 1)):
            painting.stand(land_prop("tulips", 1, palette.FLOWERS[0]), _somewhere(rng, 0.7))


@dataclass(frozen=True)
class _Field(Patch):
    variety: int

    size = (grid.WIDTH + 12, grid.HEIGHT + 12)

    def paint(self, painting: Painting) -> None:
        painting.polygon(grid.hexagon(0.95, 22), palette.CROPS[self.variety])
        corners = grid.hexagon(0.86)
        a, b, c, d, e, f = corners[self.variety % 2 :] + corners[: self.variety % 2]
        halves = ((b, a, c, f), (c, f, d, e)) if self.variety % 2 else ((a, f, b, e), (b, e, c, d))
        furrows = (
            [tween.along(start, to_start, step / 7), tween.along(end, to_end, step / 7)]
            for start, end, to_start, to_end in halves
            for step in range(8)
        )
        painting.lines(furrows, palette.FURROW, 2.6)
        rng = random.Random(self.variety)
        for start, end in pairwise(grid.hexagon(0.97)[:4]):
            for step in range(7):
                bush = Prop("scenery/bush", 1.3, rng.choice(palette.LEAVES[:3]))
                x, y = tween.along(start, end, (step + 0.5) / 7)
                painting.stand(bush, (x, y + rng.uniform(0, 3)))


@dataclass(frozen=True)
class _Wood(Patch):
    trees: int

    size = (grid.WIDTH + 8, grid.HEIGHT + 22)

    def paint(self, painting: Painting) -> None:
        rng = random.Random(self.trees)
        painting.glow((0, 4), (122, 78), palette.UNDERWOOD)
        for _ in range(self.trees):
            x, y = _somewhere(rng, 0.95)
            painting.stand(_some_tree(rng), (x, 12 + y * 0.78))


@dataclass(frozen=True)
class _Orchard(Patch):
    size = (grid.WIDTH - 20, grid.HEIGHT)

    def paint(self, painting: Painting) -> None:
        painting.polygon(grid.hexagon(0.95, 22), palette.CROPS[3])
        for row, count in enumerate((3, 4, 4, 3)):
            for index in range(count):
                tree = Prop("scenery/tree", 0.9, palette.BLOSSOM[(row + index) % 3 == 0])
                painting.stand(tree, ((index - (count - 1) / 2) * 40 + row % 2 * 8, row * 29 - 34))


@dataclass(frozen=True)
class _Railway(Patch):
    """Two columns' length of it, with trees on its far side."""

    size = (2 * grid.COLUMN + 2, 110)

    def paint(self, painting: Painting) -> None:
        half, rng = self.size[0] / 2 + 1, random.Random(3)
        painting.fill(FRect(-half, -9, 2 * half, 19), palette.BALLAST)
        sleepers = ([(x + 2, -5), (x + 1, 6)] for x in range(-165, 165, 11))
        painting.lines(sleepers, palette.SLEEPER, 3)
        painting.lines(([(-half, y), (half, y)] for y in (-3, 4)), palette.RAIL, 1.6)
        for x in (-144, -120, -86, 94, 118, 144):
            painting.stand(_some_tree(rng), (x, -14 - rng.uniform(0, 4)))


_SPACES = tuple(map(Space, range(3)))
_LANDS = (
    *map(_Field, range(len(palette.CROPS))),
    *map(_Wood, (24, 19, 7, 24, 19, 7)),
    _Orchard(),
)


def surroundings(seen: FRect, taken: Collection[Cell]) -> Iterator[Laid]:
    """Yield all that lies in part of the land, apart from the cells that are taken."""
    cells = grid.from_the_back(cell for cell in grid.cells_near(seen) if cell not in taken)
    for cell in cells:
        if cell[0] + 2 * cell[1] < -1:
            yield Laid(_land_of(cell), grid.within(cell, _BEYOND_THE_RAILWAY))
    pitch = 2 * grid.COLUMN
    for step in range(round(seen.left / pitch), round(seen.right / pitch) + 1):
        yield Laid(_Railway(), (step * pitch, grid.RAILWAY))
    yield from (Laid(_land_of(cell), grid.centre_of(cell)) for cell in cells if hexes.exists(cell))


def station(colour: str) -> Laid:
    """Return the station, which stands in a corner that no tile can fill."""
    prop = land_prop("station", 1.2, theme.SEATS[colour])
    return Laid(prop, prop.centre(_STATION))


def train(colour: str, at: Callable[[Point], Point], zoom: float) -> Mover:
    """Return a steam train in a seat's colour, which comes by every minute and a half."""
    engine = land_prop("engine", zoom, palette.ENGINE)
    carriage = land_prop("carriage", zoom, theme.SEATS[colour])

    def move(seconds: float) -> Iterator[Figure]:
        x = (_TRAIN_SPEED * seconds + _TRAIN_LAP / 2 - 200) % _TRAIN_LAP - _TRAIN_LAP / 2
        for index, prop in enumerate((engine, carriage, carriage, carriage)):
            yield Figure(prop, at((x - index * _CARRIAGE, grid.RAILWAY + 3)))
        funnel = at((x + 15, grid.RAILWAY - 27))
        for puff in life.smoke([(0, 0)], zoom)(3 * seconds):
            across, up = puff.foot
            yield puff._replace(foot=(funnel[0] - 3 * across, funnel[1] + up / 2))

    return move


def space_at(cell: Cell) -> Space:
    """Return the meadow on an empty cell."""
    return _SPACES[grid.variety(cell, len(_SPACES))]


def pieces() -> list[Patch]:
    """Return the pieces of the countryside, for drawing ahead."""
    return [*_LANDS, *_SPACES, _Railway()]


def _land_of(cell: Cell) -> Patch:
    return _LANDS[grid.variety(cell, len(_LANDS))]


def _some_tree(rng: random.Random) -> Prop:
    kind = rng.random()
    if kind < 0.07:
        return Prop("scenery/tree", 1.1, palette.BLOSSOM[0])
    name = "scenery/pine" if kind < 0.4 else "scenery/tree"
    return Prop(name, 1.1, rng.choice(palette.LEAVES))


def _somewhere(rng: random.Random, share: float) -> Point:
    outline = grid.hexagon(share)
    while True:
        point = rng.uniform(-0.5, 0.5) * grid.WIDTH, rng.uniform(-0.5, 0.5) * grid.HEIGHT
        if shapes.encloses(outline, point):
            return point
