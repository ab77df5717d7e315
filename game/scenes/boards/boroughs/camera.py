"""Where the land of the borough on show is in the window."""

import pygame
from pygame import FRect, Surface

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid
from game.scenes.boards.boroughs.state import BoroughsTable
from game.ui.canvas import Canvas
from game.ui.draw import rects, shapes
from game.ui.draw.art import Costly, Sprite
from game.ui.draw.rects import Point
from game.ui.input.camera import Camera
from game.ui.memo import Latest

_MARKER = (44, 44)
_SPACE_SHOWN = grid.WIDTH * 0.5, grid.HEIGHT * 0.42
"""Of an outermost empty cell. The rest may lie under a panel, which leaves the tiles larger."""
_STRETCH_STEP = 0.03
"""In a glide, a picture changes its size in steps of this share."""


class BoroughCamera(Camera):
    """Fits itself to the tiles, and pans and zooms."""

    def __init__(self, table: BoroughsTable) -> None:
        super().__init__(table.motion, readable=0.335, largest_fit=1.15, most=1.7)
        self._table = table
        self._stretched = Latest[dict[Surface, tuple[Surface, float]]]()
        """Each picture's latest copy in a glide, and how many times as large it is."""
        self._canvas: Canvas | None = None
        self._view, self._surfaces = self.view, dict[Costly, Surface | None]()
        """For that canvas's frame, in which a few dozen pictures are laid hundreds of times."""
        self._framed: tuple[int, int, tuple[float, ...]] | None = None

    @property
    def room(self) -> FRect:
        """Where tiles may lie."""
        return self._table.layout.tiles

    @property
    def seen(self) -> FRect:
        """The part of the land that is in the window."""
        view, window = self.view, self._table.window
        return FRect(view.to_world((0, 0), self.room), (window.w / view.zoom, window.h / view.zoom))

    @property
    def carried_width(self) -> float:
        """Of a tile in the hand."""
        return round(min(max(self.goal.zoom * 150, 84), 132))

    @property
    def life_zoom(self) -> float:
        """Of cars and the like, which come in few sizes so that they are mostly drawn already."""
        return round(self.goal.zoom * 6) / 6 or self.goal.zoom

    @property
    def marker(self) -> Sprite:
        """An investment marker, at the size that suits the tiles."""
        return Sprite("icons/marker", max(20, round(self.goal.zoom * 32)))

    def at(self, point: Point) -> Point:
        """Return where a point of the land is."""
        return self.view.to_screen(point, self.room)

    def place_of(self, cell: Cell) -> Point:
        """Return a cell's centre."""
        return self.at(grid.centre_of(cell))

    def rect_of(self, cell: Cell) -> FRect:
        """Return the rectangle around a cell."""
        zoom = self.view.zoom
        return rects.centred(zoom * grid.WIDTH, zoom * grid.HEIGHT, self.place_of(cell))

    def marker_place(self, cell: Cell) -> Point:
        """Return about where a marker comes to lie on a cell's plate."""
        return self.at(grid.within(cell, _MARKER))

    def cell_at(self, point: Point) -> Cell | None:
        """Return the cell under a point, or None outside the borough's part of the table."""
        if not self._table.layout.town.collidepoint(point):
            return None
        return grid.cell_at(self.view.to_world(point, self.room))

    def show(self, canvas: Canvas, picture: Costly, centre: Point, opacity: float = 1) -> None:
        """Draw a picture that is sized and placed in the land's units.

        The one from before a glide stands in during it, since such frames repaint the whole window,
        and afterwards until a frame has time to make the new one.
        """
        if canvas is not self._canvas:
            self._canvas, self._view, self._surfaces = canvas, self.view, {}
        if picture not in self._surfaces:
            self._surfaces[picture] = self._surface_of(canvas, picture)
        if surface := self._surfaces[picture]:
            canvas.surface(surface, self._view.to_screen(centre, self._room), opacity)

    def _surface_of(self, canvas: Canvas, picture: Costly) -> Surface | None:
        sharp, earlier = (grid.Zoomed(picture, view.zoom) for view in (self.goal, self.origin))
        can_wait = self.glide.running and earlier.is_ready(canvas.scale)
        if not (sharp.is_ready(canvas.scale) if can_wait else canvas.in_time(sharp)):
            if not earlier.is_ready(canvas.scale):
                return None
            sharp = earlier
        surface = sharp.render(canvas.scale)
        if (zoom := self._view.zoom) == sharp.zoom:
            return surface
        # Roughly, and not for long: a glide's worth of them would flood the cache.
        stretched = self._stretched.get(self.goal, dict)
        phase = surface.width % 8 / 8  # So that few take their step in the same frame.
        stretch = (round(zoom / sharp.zoom / _STRETCH_STEP + phase) - phase) * _STRETCH_STEP
        if surface not in stretched or stretched[surface][1] != stretch:
            stretched[surface] = pygame.transform.scale_by(surface, stretch), stretch
        return stretched[surface][0]

    def follow(self) -> None:
        """Keep to the borough that is on show."""
        seat = self._table.viewed
        borough = self._table.position.boroughs[seat]
        newest = list(borough.tiles)[-1]
        wanted = seat, len(borough.tiles), (*self.room, *newest)
        if wanted == self._framed:
            return
        other_borough = self._framed is None or self._framed[0] != seat
        self._framed = wanted
        self.automatic |= other_borough
        self.frame(_extent(borough), self.room, grid.centre_of(newest), jump=other_borough)

    def zoom_for(self, borough: Borough) -> float:
        """Return the zoom at which a borough will stand when the view turns to it."""
        return self.zoom_to_fit(_extent(borough))


def _extent(borough: Borough) -> FRect:
    """From the railway down to the last of the empty cells."""
    spaces = shapes.bounds_of([grid.centre_of(cell) for cell in borough.open_cells()])
    return spaces.inflate(_SPACE_SHOWN).union(FRect(0, grid.RAILWAY - 14, 1, 1))
