"""The cover of Boroughs: a town of hexes among fields, on a spring morning."""

import random

from pygame import FRect

from game.rules.boroughs.components import TILES
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import landscape
from game.scenes.boards.boroughs.views.ground import JUNCTION
from game.scenes.common.scenery import life
from game.scenes.common.vistas import Vista, heavens, paint_below, skyline
from game.ui.draw import theme
from game.ui.draw.painting import Gradient, Painting
from game.ui.draw.props import Prop
from game.ui.life import Mover

_HORIZON = -96
_TILES = {
    (0, 0): "skyscraper",
    (-1, 1): "middle-school",
    (1, 0): "heavy-factory",
    (0, 1): "hilltop-manor",
    (-1, 2): "lake",
    (0, 2): "lake",
    (1, 1): "fast-food",
    (-2, 2): "farm",
    (2, 0): "suburbs",
}
_TOWN = Town(tuple((cell, TILES[name]) for cell, name in _TILES.items()), frozenset(), "red", 0, 0)


def _paint_land(painting: Painting, seen: FRect) -> None:
    rng = random.Random(6)
    sky = FRect(seen.x, seen.y, seen.w, _HORIZON - seen.y)
    painting.fill(sky, Gradient.between(sky.top, sky.bottom - 20, *palette.COVER_SKY))
    painting.glow((-150, _HORIZON - 50), (220, 120), theme.lit(palette.MIST))
    for number, haze in enumerate((0.6, 0.3)):
        ridge = skyline(seen, _HORIZON - 34 + 18 * number, 14, 110, number + 4)
        hill = theme.mix(palette.MEADOW[2], palette.COVER_SKY[1], haze)
        paint_below(painting, ridge, _HORIZON + 1, hill)
    meadow = FRect(seen.x, _HORIZON, seen.w, seen.bottom - _HORIZON)
    painting.fill(meadow, Gradient.between(meadow.top, meadow.bottom, *palette.MEADOW))
    leaves = (*palette.LEAVES[:3], palette.BLOSSOM[0])
    for x in range(int(seen.left), int(seen.right), 16):
        foot = x + rng.uniform(-5, 5), _HORIZON + rng.uniform(0, 20)
        painting.stand(Prop("scenery/tree", 0.85, rng.choice(leaves)), foot)
    for cell in grid.cells_near(seen):
        if grid.centre_of(cell)[1] > _HORIZON:
            _paint_pasture(painting, cell, leaves, rng)
    painting.settle()


def _paint_pasture(
    painting: Painting, cell: Cell, leaves: tuple[str, ...], rng: random.Random
) -> None:
    with painting.at(grid.centre_of(cell)):
        crop = theme.mix(rng.choice(palette.CROPS[:4]), palette.MEADOW[0], 0.3)
        if grid.rect_of(cell).top > _HORIZON:
            painting.polygon(grid.hexagon(0.93, 14), crop)
        for x, y in () if cell in _TILES else ((-48, -8), (-24, 4), (16, 24), (44, -6)):
            tree = Prop("scenery/tree", 1.2, rng.choice(leaves))
            prop = tree if x < 0 else Prop("scenery/sheep", 1.3)
            painting.stand(prop, (x + rng.uniform(-10, 10), y + rng.uniform(-12, 12)))


def _paint_town(painting: Painting) -> None:
    for laid in (*landscape.lying(_TOWN), *landscape.standing(_TOWN)):
        painting.picture(laid.picture, laid.centre)


def _weather(seen: FRect) -> list[Mover]:
    sky = heavens(seen, _HORIZON)
    clouds = [Prop("scenery/cloud", size, theme.WHITE) for size in (0.6, 0.42, 0.5)]
    balloon = Prop("scenery/balloon", 0.9, palette.HULLS[0])
    air = FRect(seen.x, sky.bottom + 14, seen.w * 0.42, 1)
    return [life.drifting(clouds, sky, 3), life.drifting([balloon], air, 2)]


# Life is drawn over the buildings, so cars keep to the roads that pass in front of them all.
_ROADS = [
    life.Route([grid.within(cell, JUNCTION) for cell in road])
    for road in (((-1, 1), (0, 1)), ((0, 1), (1, 0)))
]
_LIFE = (
    life.cars(_ROADS, 4, 1.3),
    life.afloat(Prop("scenery/boat", 1.5, palette.HULLS[0]), grid.centre_of((-1, 2)), (30, 8)),
)
COVER = Vista(palette.LIGHT.sky, _paint_land, _paint_town, _LIFE, _weather, (-225, -165, 450, 370))
