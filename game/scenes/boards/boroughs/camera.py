"""Where the cells of the borough on show are in the window."""

import pygame
from pygame import FRect

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import HEIGHT, TileFace
from game.ui.draw import rects
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.input.camera import Camera

SEAM = 0.975
"""Tiles are a little smaller than their cells, so that each stands out from its neighbours."""

_CARD_ROOM = 380
_MARGIN = 0.06, 0.1


def centre_of(cell: Cell) -> Point:
    """Return a cell's place in the world, whose unit is the width of a hex."""
    q, r = cell
    return 0.75 * q, HEIGHT * (r + q / 2)


class BoroughCamera(Camera):
    """Fits itself to the tiles, and pans and zooms."""

    def __init__(self, table: BoroughsTable) -> None:
        super().__init__(table.motion, readable=54, largest_fit=140, most=200)
        self._table = table
        self._framed: tuple[int, int, tuple[float, ...]] | None = None
        self.spaces: list[Cell] = []
        """The empty cells on which a tile could go."""

        self.extent = FRect()
        """Of those cells, in the world."""

    @property
    def room(self) -> FRect:
        """Where tiles may lie."""
        return self._table.layout.tiles

    @property
    def tile_width(self) -> float:
        """Of a tile in the borough."""
        return self.goal.zoom * SEAM

    @property
    def carried_width(self) -> float:
        """Of a tile in the hand."""
        return min(max(self.tile_width, 80), self._table.layout.tile_width)

    @property
    def marker(self) -> Sprite:
        """An investment marker, at the size that suits the tiles."""
        return Sprite("icons/marker", max(20, round(self.goal.zoom * 0.26)))

    def place_of(self, cell: Cell) -> Point:
        """Return a cell's centre."""
        return self.view.to_screen(centre_of(cell), self.room)

    def rect_of(self, cell: Cell) -> FRect:
        """Return the rectangle around a cell."""
        zoom = self.view.zoom
        return rects.centred(zoom, zoom * HEIGHT, self.place_of(cell))

    def marker_place(self, cell: Cell) -> Point:
        """Return where a marker lies on a cell."""
        rect = self.rect_of(cell)
        return rect.x + rect.w * 0.74, rect.y + rect.h * 0.17

    def surroundings(self, cell: Cell) -> FRect:
        """Return what a tooltip about a cell should not cover: all the borough, given room."""
        rect = self.rect_of(cell)
        neighbours = rect.inflate(max(rect.w * 1.4, 150 - rect.w), 0)
        left, _ = self.view.to_screen(self.extent.topleft, self.room)
        whole = rect.move_to(left=left, width=self.extent.w * self.view.zoom)
        return whole if self._table.bounds.right - whole.right > _CARD_ROOM else neighbours

    def cell_at(self, point: Point) -> Cell | None:
        """Return the cell under a point, or None outside the borough's part of the table."""
        if not self._table.layout.town.collidepoint(point):
            return None
        x, y = self.view.to_world(point, self.room)
        columns = (int(x // 0.75) + step for step in (0, 1))
        nearest = ((q, round(y / HEIGHT - q / 2)) for q in columns)
        return min(nearest, key=lambda cell: pygame.Vector2(centre_of(cell)).distance_to((x, y)))

    def follow(self) -> None:
        """Keep to the borough that is on show."""
        seat = self._table.viewed
        borough = self._table.position.boroughs[seat]
        wanted = seat, len(borough.tiles), (*self.room, *list(borough.tiles)[-1])
        if wanted == self._framed:
            return
        other_borough = self._framed is None or self._framed[0] != seat
        self._framed, self.spaces = wanted, borough.open_cells()
        self.extent = _extent(self.spaces)
        self.automatic |= other_borough
        newest = centre_of(list(borough.tiles)[-1])
        self.frame(self.extent.inflate(_MARGIN), self.room, newest, jump=other_borough)

    def faces_of(self, borough: Borough) -> list[TileFace]:
        """Return a borough's tiles as they will look when the view turns to it."""
        zoom = self.zoom_to_fit(_extent(borough.open_cells()).inflate(_MARGIN))
        return [TileFace(tile, zoom * SEAM) for tile in borough.tiles.values()]


def _extent(spaces: list[Cell]) -> FRect:
    hexes = [rects.centred(1, HEIGHT, centre_of(cell)) for cell in spaces]
    return rects.centred(1, HEIGHT, (0, 0)).unionall(hexes)
