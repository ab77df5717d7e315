"""A seat's city on its own four clouds, for the finale."""

from collections.abc import Generator
from dataclasses import dataclass

from pygame import Surface

from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.components import Tile
from game.scenes.boards.skygardens.plan import SPAN, TOWER_HEIGHT, Plan
from game.scenes.boards.skygardens.views import skyline
from game.scenes.boards.skygardens.views.sky import paint_quarters
from game.scenes.boards.skygardens.views.walkways import Stretch, Way
from game.ui.draw import cache
from game.ui.draw.painting import Painting, Scenery, painted
from game.ui.draw.rects import Point

_ACROSS, _DOWN = 164, 104
_WIDTH, _UNDER_THE_PLOTS = 1000, 84
_HEIGHT = TOWER_HEIGHT + 4 + SPAN * _DOWN + _UNDER_THE_PLOTS


def town(position: SkygardensPosition, seat: int, colour: str, size: Point) -> Scenery:
    """Return a seat's city, as a `TownPainter` does."""
    city = position.cities[seat]
    tiles = tuple(map(city.tile_on, grid.SPACES))
    return _City(size, tiles, city.skygardens, skyline.crowd_of(city), colour)


@dataclass(frozen=True)
class _City(Scenery):
    size: Point
    tiles: tuple[Tile | None, ...]
    skygardens: grid.Spaces
    crowd: int
    colour: str

    def work(self, scale: float) -> Generator[None, None, Surface]:
        # Left to `compose`, new clouds would be painted in a single step.
        if not (clouds := _Clouds(self.size)).is_ready(scale):
            cache.keep((yield from clouds.work(scale)), painted, clouds, scale)
        return (yield from super().work(scale))

    def compose(self, painting: Painting) -> None:
        plan, ways = _plan_for(self.size), dict.fromkeys(grid.LINES, Way.OPEN)
        gardens = [bool(self.skygardens >> space & 1) for space in grid.SPACES]
        painting.picture(_Clouds(self.size), painting.bounds.center)
        for part in skyline.ground_from_the_back(plan, ways, marked=False):
            if isinstance(part, Stretch):
                painting.picture(part.picture(plan.zoom), part.middle)
            else:
                plot = skyline.ground(self.tiles[part], gardens[part], part, plan.zoom)
                painting.picture(plot, plot.centre(plan.centre(part)))
        for mover in skyline.life_of(plan, ways, self.crowd, self.colour):
            for figure in mover(0):
                painting.stand(figure.prop, figure.foot)
        painting.settle()
        for space, tile in enumerate(self.tiles):
            if tile:
                building = skyline.building(tile, gardens[space], plan.zoom)
                painting.stand(building, skyline.foot_of(plan, space))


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
