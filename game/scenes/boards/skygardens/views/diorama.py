"""A seat's city on its own four clouds, for the finale."""

from dataclasses import dataclass

from pygame import Surface

from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.components import Tile
from game.scenes.boards.skygardens.plan import SPAN, TOWER_HEIGHT, Plan
from game.scenes.boards.skygardens.views import skyline
from game.scenes.boards.skygardens.views.sky import paint_quarters
from game.scenes.boards.skygardens.views.walkways import Way
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture
from game.ui.draw.cache import cached
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.rects import Point

_ACROSS, _DOWN = 164, 104
_WIDTH, _UNDER_THE_PLOTS = 1000, 84
_HEIGHT = TOWER_HEIGHT + 4 + SPAN * _DOWN + _UNDER_THE_PLOTS


def town(position: SkygardensPosition, seat: int, colour: str, size: Point) -> Picture:
    """Return a seat's city, as a `TownPainter` does."""
    city = position.cities[seat]
    tiles = tuple(map(city.tile_on, grid.SPACES))
    return _City(size, tiles, city.skygardens, skyline.crowd_of(city), colour)


@dataclass(frozen=True, slots=True)
class _City:
    size: Point
    tiles: tuple[Tile | None, ...]
    skygardens: grid.Spaces
    crowd: int
    colour: str

    def render(self, scale: float) -> Surface:
        return _render(self, scale)


@dataclass(frozen=True)
class _Clouds(Scenery):
    """They are a picture of their own, since all seats and rounds share them."""

    size: Point

    def compose(self, painting: Painting) -> None:
        paint_quarters(painting, _plan_for(self.size))


def _plan_for(size: Point) -> Plan:
    width, height = size
    zoom = min(width / _WIDTH, height / _HEIGHT)
    x = width / 2 - (SPAN / 4 - 0.06) * _ACROSS * zoom
    y = height - (SPAN * _DOWN + _UNDER_THE_PLOTS) * zoom
    return Plan((x, y), _ACROSS * zoom, _DOWN * zoom, zoom)


@cached
def _render(city: _City, scale: float) -> Surface:
    canvas, plan = Canvas(*city.size, scale), _plan_for(city.size)
    plots = [skyline.Plot(t, bool(city.skygardens >> s & 1)) for s, t in enumerate(city.tiles)]
    ways = dict.fromkeys(grid.LINES, Way.OPEN)
    canvas.picture(_Clouds(city.size), canvas.bounds.center)
    skyline.draw_ground(canvas, plan, plots, ways, marked=False)
    skyline.add_people(canvas, plan, ways, city.crowd, city.colour)
    skyline.draw_buildings(canvas, plan, plots)
    return canvas.flatten()
