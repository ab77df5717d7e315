"""How Power Lines is won, in three pictures of one valley: a plant, its lines, and the lights."""

import random
from dataclasses import dataclass

from pygame import FRect

from game.rules.powerlines.components import PLANTS, Fuel, figures_for
from game.rules.ruleset import Setup
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.faces import PlantFace
from game.scenes.boards.powerlines.views.map import wires
from game.scenes.boards.powerlines.views.map.towns import Share, Town
from game.scenes.boards.powerlines.words import terms
from game.scenes.sheets.how_to_win import PICTURE, Step
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.words.message import Message, plural

_HORIZON, _CORNER = 52, 16
_PLANT = PLANTS[10]
_TOWNS = ((46, 124), (118, 84), (188, 126))
_PINES = ((16, 76), (30, 82), (60, 68), (184, 70), (204, 80), (220, 74), (112, 142), (126, 138))
_WIRE = palette.WIRES["orange"]


def how_to_win(setup: Setup) -> list[Step]:
    """Return the three steps, for the game's length and its number of players."""
    ending = plural(
        "When someone has {n} city, whoever lights the most wins.",
        "When someone has {n} cities, whoever lights the most wins.",
        n=figures_for(setup.players, setup.short).end,
    )
    return [
        Step(_Works(), Message("Buy power plants, and the fuel that they burn.")),
        Step(_Towns(lit=False), Message("Connect cities. Each one that you light earns money.")),
        Step(_Towns(lit=True), ending),
    ]


@dataclass(frozen=True)
class _Works(Scenery):
    size: Point = PICTURE

    def compose(self, painting: Painting) -> None:
        _paint_valley(painting)
        face, middle = PlantFace(_PLANT, 116), (88, 82)
        painting.box(face.rect(middle).inflate(6, 6), 15, theme.PAPER)
        painting.picture(face, middle)
        painting.glow((190, 116), (44, 36), palette.LAMPLIGHT)
        for centre in ((175, 110), (205, 122)):
            painting.picture(Sprite(terms.fuel_icon(Fuel.COAL).sprite, 36), centre)


@dataclass(frozen=True)
class _Towns(Scenery):
    lit: bool
    """All of them. Otherwise only the first is."""
    size: Point = PICTURE

    def compose(self, painting: Painting) -> None:
        _paint_valley(painting)
        shares = Share(_WIRE, 3), Share(_WIRE, 3 * self.lit), Share(_WIRE, 3 * self.lit)
        towns = [Town.of(number, (share,), 1) for number, share in enumerate(shares)]
        for town, (x, y) in zip(towns, _TOWNS, strict=True):
            if town.brightness:
                painting.glow((x, y), (46, 33), palette.LAMPLIGHT)
        for end in _TOWNS[::2]:
            for span, middle in wires.spans(_TOWNS[1], end, (_WIRE,), 1):
                painting.picture(span, middle)
        for town, (x, y) in zip(towns, _TOWNS, strict=True):
            painting.picture(town, (x, y - town.lift))
        if self.lit:
            painting.picture(Sprite("icons/crown", 40), (_TOWNS[1][0], 22))


def _paint_valley(painting: Painting) -> None:
    room, rng = painting.bounds, random.Random(3)
    sky = FRect(0, 0, room.w, _HORIZON + _CORNER)
    painting.box(sky, _CORNER, Gradient.between(0, _HORIZON, *palette.CARD_SKY))
    land = Gradient(_HORIZON - 20, room.h + 40, palette.LAND)
    painting.box(FRect(0, _HORIZON, room.w, room.h - _HORIZON), _CORNER, land)
    painting.fill(FRect(0, _HORIZON, room.w, 2 * _CORNER), land)
    for x in range(22, int(room.w) - 15, 24):
        peak = Prop("powerlines/dusk/peak", rng.choice((0.45, 0.6)), palette.PEAK)
        painting.stand(peak, (x, _HORIZON + rng.uniform(2, 6)))
    for foot in _PINES:
        painting.stand(Prop("scenery/pine", 0.5, rng.choice(palette.TREES)), foot)
    painting.settle()
