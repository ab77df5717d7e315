"""How Boroughs is won, in three pictures."""

from dataclasses import dataclass

from game.rules.boroughs.components import GOALS, TILES
from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.variant import Variant
from game.rules.ruleset import Setup
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import diorama
from game.scenes.boards.boroughs.views.faces import GoalFace, TileFace, paint_meadow
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.scenery import life
from game.scenes.sheets.how_to_win import PICTURE, Step
from game.table.seats import COLOURS
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.words.message import Message

_RADIUS = 16
_GROWN: dict[Cell, str] = {
    (0, 0): "suburbs",
    (0, 1): "community-park",
    (1, 0): "apartments",
    (-1, 1): "hotel",
    (2, -1): "skyscraper",
    (-2, 1): "tower-blocks",
    (2, 0): "stadium",
    (-2, 2): "museum",
    (1, 1): "lake",
    (-1, 2): "movie-theater",
}


def how_to_win(setup: Setup) -> list[Step]:
    """Return the three steps, as they hold for a set-up."""
    goals = Variant.of(setup.players, setup.options).public_goals > 0
    if setup.options.get("solo") == "planner":
        end = Message("The more people you have at the end, the grander your title.")
    elif goals:
        end = Message("The town with the most people wins, and goals bring extra ones.")
    else:
        end = Message("The town with the most people at the end wins.")
    return [
        Step(_Building(PICTURE), Message("Each turn, buy a tile and add it to your town.")),
        Step(_Growing(PICTURE), Message("Income brings you money, and reputation brings people.")),
        Step(_Winning(PICTURE, goals), end),
    ]


@dataclass(frozen=True)
class _Building(Scenery):
    """A tile on its way to the lit place beside two others."""

    size: Point

    def compose(self, painting: Painting) -> None:
        paint_meadow(painting, _RADIUS)
        with painting.at((176, 122), 0.4):
            painting.polygon(grid.hexagon(1), palette.TARGET, theme.HIGHLIGHT, 8)
        painting.picture(TileFace(TILES["suburbs"], 88), (110, 77))
        painting.picture(TileFace(TILES["community-park"], 88), (46, 110))
        painting.picture(TileFace(TILES["movie-theater"], 88), (184, 42))
        painting.picture(Sprite("glyphs/down", 34, theme.ACCENT), (177, 104))


@dataclass(frozen=True)
class _Growing(Scenery):
    """A shop that earns, and a park that draws a crowd."""

    size: Point

    def compose(self, painting: Painting) -> None:
        paint_meadow(painting, _RADIUS)
        painting.stand(Prop("boroughs/boutique", 1.05), (62, 112))
        painting.stand(Prop("boroughs/community-park", 1.05), (174, 112))
        for number in range(6):
            foot = 134 + 16 * number, 146 + 5 * (number % 2)
            painting.stand(life.person(number, 1.5, flip=number > 2), foot)
        painting.settle()
        for number in range(4):
            painting.picture(
                Sprite(terms.CASH.sprite, 20), (38 + 16 * number, 141 + 3 * (number % 2))
            )
        for x, cause, effect in ((70, terms.INC, terms.CASH), (176, terms.REP, terms.POP)):
            painting.box(rects.centred(92, 34, (x, 29)), 17, theme.PAPER)
            painting.picture(Sprite(cause.sprite, 26), (x - 26, 29))
            painting.picture(Sprite("glyphs/play", 14, theme.MUTED), (x, 29))
            painting.picture(Sprite(effect.sprite, 26), (x + 26, 29))


@dataclass(frozen=True)
class _Winning(Scenery):
    """A grown town, crowned."""

    size: Point
    goals: bool

    def compose(self, painting: Painting) -> None:
        width, height = self.size
        painting.box(painting.bounds, _RADIUS, Gradient.between(0, height, *palette.GOAL_SKY))
        tiles = tuple((cell, TILES[name]) for cell, name in _GROWN.items())
        town, room = Town(tiles, frozenset(), COLOURS[0], cars=4, walkers=12), (width - 8, 128)
        zoom = diorama.zoom_to_fit(town, room, diorama.FROM_THE_SIDE)
        painting.picture(diorama.Diorama(room, town, zoom, diorama.FROM_THE_SIDE), (width / 2, 90))
        signs = [Sprite(terms.POP.sprite, 26), Sprite("icons/crown", 28)]
        painting.box(rects.centred(76, 34, (width / 2, 24)), 17, theme.PAPER)
        for x, sign in zip((-16, 16), signs, strict=True):
            painting.picture(sign, (width / 2 + x, 24))
        if self.goals:
            painting.picture(GoalFace(GOALS["home-town"], 34), (width - 28, 26))
