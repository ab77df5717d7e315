"""A seat's network, lit, on a slab of land at dusk, for the finale."""

import math
from dataclasses import dataclass
from itertools import product

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.faces import sprite_of
from game.scenes.boards.powerlines.views.map import wires
from game.scenes.boards.powerlines.views.map.towns import Share, Town, brightness_for
from game.scenes.common.scenery.plinth import paint_plinth
from game.ui.draw import shapes
from game.ui.draw.art import Picture
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_Cell = tuple[int, ...]
_PITCH = 72
_DEPTH = 30
_LEAST_ROWS = 5
_WORKS = ((0, 0), (1, 0), (0, 1), (2, 0))
"""The cells at the back, on which the plants stand."""


def town(position: PowerLinesPosition, seat: int, colour: str, size: Point) -> Picture:
    """Return a seat's network, as a `TownPainter` does."""
    company = position.companies[seat]
    cities = company.cities
    feeders = tuple(
        cities.index(position.network.route(cities[:count], city)[0])
        for count, city in enumerate(cities)
    )
    # Between rounds the fuel has been burnt, so until the end it is the plants that count.
    lit = company.powerable if position.phase is Phase.OVER else company.powered_by(company.plants)
    return _Network(size, feeders, lit, company.plants[-len(_WORKS) :], palette.WIRES[colour])


@dataclass(frozen=True)
class _Network(Scenery):
    size: Point
    feeders: tuple[int, ...]
    """For each town, the earlier one from which its line comes."""
    lit: int
    plants: tuple[Plant, ...]
    colour: str

    def compose(self, painting: Painting) -> None:
        rows = max(_LEAST_ROWS, math.ceil(math.sqrt(len(self.feeders) + len(_WORKS))))
        side, cells = rows * _PITCH + 36, self._cells(rows)
        zoom = min(self.size[0] / (side * 1.68), self.size[1] / (side + _DEPTH + 14))

        def foot(cell: _Cell) -> Point:
            return shapes.iso(*((each - (rows - 1) / 2) * _PITCH for each in cell))

        with painting.at((self.size[0] / 2, self.size[1] - (side / 2 + _DEPTH - 8) * zoom), zoom):
            paint_plinth(
                painting, shapes.rounded(shapes.iso_square(0, 0, side), 40), _DEPTH, palette.SLAB
            )
            for cell in sorted(
                set(product(range(rows), repeat=2)) - {*cells, *_WORKS[: len(self.plants)]}
            ):
                _plant_trees(painting, foot(cell), sum(cell) + cell[0])
            for plant, cell in zip(self.plants, _WORKS, strict=False):
                painting.stand(Prop(sprite_of(plant), 0.95), foot(cell))
            towns = [
                (
                    Town.of(
                        index,
                        (Share(self.colour, brightness_for(self.lit) * (index < self.lit)),),
                        0.8,
                    ),
                    foot(cell),
                )
                for index, cell in enumerate(cells)
            ]
            for _, at in towns[: self.lit]:
                painting.glow(at, (70, 44), palette.HALO)
            painting.settle()
            for (_, at), feeder in zip(towns, self.feeders, strict=True):
                for span, middle in wires.spans(towns[feeder][1], at, (self.colour,), 1.2):
                    painting.picture(span, middle)
            for each, (x, y) in sorted(towns, key=lambda pair: pair[1][1]):
                painting.picture(each, (x, y - each.lift))

    def _cells(self, rows: int) -> list[_Cell]:
        """Each town settles near its feeder, and stays there however the network grows."""
        free = [cell for cell in product(range(rows), repeat=2) if cell not in _WORKS]
        middle = rows // 2, rows // 2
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


def _plant_trees(painting: Painting, middle: Point, look: int) -> None:
    for index, (x, y) in enumerate(((-16, 0), (6, -7), (15, 8))[: 1 + look % 3]):
        kind = "scenery/pine" if (look + index) % 3 else "scenery/tree"
        painting.stand(Prop(kind, 1.1, palette.TREES[index]), (middle[0] + x, middle[1] + y))
