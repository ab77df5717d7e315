"""A seat's network in the last of the sun, on a slab of farmland, for the finale."""

import math
import random
from dataclasses import dataclass
from itertools import product

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views import farmland
from game.scenes.boards.powerlines.views.faces import sprite_of
from game.scenes.boards.powerlines.views.map import wires
from game.scenes.common.scenery import life
from game.scenes.common.scenery.plinth import paint_plinth
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_Cell = tuple[int, ...]
_PITCH = 72
_VERGE = 44
_DEPTH = 30
_WORKS = ((0, 1.4), (1.4, 0), (0, 0), (0, 2.7))
"""Where the plants stand, at the back, in cells."""
_YARD = ((0, 0), (1, 0), (0, 1), (2, 0), (0, 2))
_PLOTS = (
    ((0, -5), ("tower", "block", "house")),
    ((-17, 5), ("house", "cottage")),
    ((16, 7), ("cottage",)),
)
"""A town's three buildings, each with what it may be."""


def town(position: PowerLinesPosition, seat: int, colour: str, size: Point) -> Scenery:
    """Return a seat's network, as a `TownPainter` does."""
    company, figures = position.companies[seat], position.figures
    cities = company.cities
    feeders = tuple(
        cities.index(position.network.route(cities[:count], city)[0])
        for count, city in enumerate(cities)
    )
    # Between rounds the fuel has been burnt, so until the end it is the plants that count.
    lit = company.powerable if position.phase is Phase.OVER else company.powered_by(company.plants)
    # The slab is laid out for a winner's network, so that it holds still in the time-lapse.
    rows = math.ceil(math.sqrt(max(len(cities), figures.end) + len(_YARD) + 3))
    return _Network(size, rows, feeders, lit, company.plants[-figures.plant_limit :], colour)


@dataclass(frozen=True)
class _Network(Scenery):
    size: Point
    rows: int
    feeders: tuple[int, ...]
    """For each town, the earlier one from which its line comes."""
    lit: int
    plants: tuple[Plant, ...]
    colour: str

    def compose(self, painting: Painting) -> None:
        side, last = self.rows * _PITCH + _VERGE, self.rows - 1
        zoom = min(self.size[0] / (side * 1.68), self.size[1] / (side + _DEPTH + 30))
        corners = pond, pasture, green = (0, last), (last, 0), (last, last)
        open_land = sorted(set(product(range(self.rows), repeat=2)) - {*_YARD, *corners})
        cells = self._settle(open_land)
        towns = [self._foot(cell) for cell in cells]
        with painting.at((self.size[0] / 2, self.size[1] - (side / 2 + _DEPTH - 8) * zoom), zoom):
            outline = shapes.rounded(shapes.iso_square(0, 0, side), 40)
            paint_plinth(painting, outline, _DEPTH, palette.SUNLIT_MEADOW[1])
            painting.polygon(outline, Gradient.between(-side / 2, side / 2, *palette.SUNLIT_MEADOW))
            for cell in open_land:
                if cell not in cells:
                    farmland.paint_plot(painting, self._foot(cell), 2 * cell[0] + cell[1])
            farmland.paint_pond(painting, self._foot(pond))
            farmland.paint_pasture(painting, self._foot(pasture))
            farmland.plant_verge(painting, side)
            lines = [(towns[feeder], at) for at, feeder in zip(towns, self.feeders, strict=True)]
            painting.lines(lines, palette.LANE, 9)
            for plant, place in zip(self.plants[::-1], _WORKS, strict=False):
                painting.stand(Prop(sprite_of(plant), 1.35), self._foot(place))
            for index, at in enumerate(towns):
                self._paint_town(painting, at, index)
            farmland.gather_crowd(painting, self._foot(green), self.lit)
            for start, end in lines:
                for span, middle in wires.spans(start, end, (palette.WIRES[self.colour],), 1.1):
                    painting.picture(span, middle)
            painting.settle()
            for figure in life.flag(self.colour, self._foot((last - 0.35, -0.4)), 1.9)(0):
                painting.picture(figure.prop, figure.prop.centre(figure.foot))

    def _foot(self, cell: tuple[float, ...]) -> Point:
        return shapes.iso(*((each - (self.rows - 1) / 2) * _PITCH for each in cell))

    def _paint_town(self, painting: Painting, at: Point, index: int) -> None:
        """Its tallest roof has the seat's colour. Without power, all of it lies in shadow."""
        (x, y), rng, lit = at, random.Random(index), index < self.lit
        with painting.at(at):
            square = shapes.rounded(shapes.iso_square(4, 4, 52), 12)
            painting.polygon(square, palette.LANE if lit else palette.DARK_SQUARE)
        if lit:
            painting.glow(at, (56, 34), palette.LAMP)
        roofs = palette.WIRES[self.colour], rng.choice(palette.ROOFS), palette.WIRES[self.colour]
        side = rng.choice((-1, 1))
        for ((across, down), kinds), roof in zip(_PLOTS, roofs, strict=True):
            name = f"powerlines/dusk/{rng.choice(kinds)}-{3 * lit}"
            dye = roof if lit else theme.mix(roof, palette.SLATE, 0.6)
            painting.stand(Prop(name, 1.15, dye), (x + across * side, y + down))

    def _settle(self, open_land: list[_Cell]) -> list[_Cell]:
        """Each town settles near its feeder, and stays there however the network grows."""
        free, middle = list(open_land), (self.rows // 2, self.rows // 2)
        cells: list[_Cell] = []
        for feeder in self.feeders:
            near = cells[feeder] if cells else middle
            # Neighbours across a corner leave room between them for the pylons to be seen.
            costs = {
                cell: abs(math.dist(cell, near) - 1.4 * bool(cells)) + math.dist(cell, middle) / 4
                for cell in free
            }
            cells.append(min(free, key=costs.__getitem__))
            free.remove(cells[-1])
        return cells
