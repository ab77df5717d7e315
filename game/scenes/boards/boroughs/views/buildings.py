"""What stands on a tile: the building that names it, and the street around that."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from game.rules.boroughs.components import Tile
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.views.ground import Patch
from game.ui.draw import theme
from game.ui.draw.painting import Painting
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

FOOT = (0, -18)
"""Where the named building stands, from its tile's middle."""

ZOOM = 1.24
_HEART = FRect(-44, -66, 88, 66)
CHIMNEYS: dict[str, Point] = {"heavy-factory": (-3, -44), "power-station": (3, -40)}
"""Where smoke leaves a building, from its foot and in its sprite's units."""

_SPOTS = ((-67, -25), (67, -27), (-75, 23), (73, 23), (-97, 6), (96, 6))
"""What the roads leave free. The second is lost to a lane that comes down from above."""

_HEDGE = ((-48, -52), (-38, -57), (44, -55), (-36, 59), (-24, 61), (28, 61))
_RIPPLED = 110, 66
_HOUSE, _TREE, _BLOSSOM = "scenery/house", "scenery/tree", "blossom"
_STREETS = {
    "residential": (_HOUSE, _BLOSSOM, _HOUSE, _HOUSE, _TREE, "scenery/flowers"),
    "commercial": ("tower", "flats", "shop", "shop", "scenery/bush", "scenery/bush"),
    "industrial": ("tank", "tank", "shed", "shed", "scenery/bush", "tank"),
    "civic": (_BLOSSOM, _TREE, "bandstand", _BLOSSOM, "scenery/poplar", "scenery/flowers"),
}


def building(tile: Tile, zoom: float = 1) -> Prop:
    """Return a tile's own picture, to stand on its plot."""
    return Prop(f"boroughs/{tile.id}", ZOOM * zoom)


def heart_of(cell: Cell) -> FRect:
    """Return the part of the land by which the building on a cell is recognised."""
    return _HEART.move(grid.centre_of(cell))


def land_prop(name: str, zoom: float = 1, dye: str | None = None) -> Prop:
    """Return one of the props that only Boroughs has."""
    return Prop(f"boroughs/land/{name}", zoom, dye)


@dataclass(frozen=True)
class Street(Patch):
    """The small buildings and trees of a tile, with their roofs in the owner's colour."""

    category: str
    colour: str
    has_lane: bool
    squash: float = 1
    """How much flatter than on the board its ground lies."""

    size = (grid.WIDTH + 16, grid.HEIGHT + 24)

    def paint(self, painting: Painting) -> None:
        for index, (name, (x, y)) in enumerate(zip(_STREETS[self.category], _SPOTS, strict=True)):
            if not (self.has_lane and index == 1):
                painting.stand(self._prop(name, index), (x, y * self.squash))
        for index, (x, y) in enumerate(_HEDGE):
            painting.stand(
                Prop("scenery/bush", 0.9, palette.LEAVES[index % 2]), (x, y * self.squash)
            )

    def _prop(self, name: str, index: int) -> Prop:
        roof = theme.SEATS[self.colour]
        if name == _HOUSE:
            return Prop(name, 0.95, roof, flip=index == 3)
        if name == _BLOSSOM:
            return Prop(_TREE, 0.9, palette.BLOSSOM[0])
        if name.startswith("scenery/"):
            return Prop(name, 0.75, palette.LEAVES[index % 2])
        return land_prop(name, 1, roof)


@dataclass(frozen=True)
class Shore(Patch):
    """A lake on its own has room for a jetty."""

    alone: bool

    @cached_property
    def size(self) -> Point:  # type: ignore[override]
        return Patch.size if self.alone else _RIPPLED

    def paint(self, painting: Painting) -> None:
        ripples = ((-44, -8), (30, -24), (44, 8), (-14, -30), (-24, 22))
        waves = (
            [(x + dx, y + dy) for dx, dy in ((-8, 0), (-4, 2), (0, 0), (4, 2), (8, 0))]
            for x, y in ripples
        )
        painting.lines(waves, palette.RIPPLE, 1.3)
        if not self.alone:
            return
        painting.stand(land_prop("jetty"), (73, 17))
        painting.stand(land_prop("reeds"), (-72, 24))
        painting.stand(Prop(_TREE, 0.9, palette.BLOSSOM[0]), (-98, 2))
        painting.stand(Prop(_TREE, 0.75, palette.LEAVES[0]), (58, -49))
