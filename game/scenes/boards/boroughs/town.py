"""A borough as a place: which roads and shores its tiles make, and how busy it is."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Tile
from game.rules.boroughs.hexes import Cell, neighbours

DOWN = (0, 1)
_MOST_CARS, _MOST_WALKERS = 18, 12
_PEOPLE_TO_A_CAR, _PEOPLE_TO_A_WALKER = 7, 11


class Link(NamedTuple):
    """Two cells that touch. The first is the farther."""

    start: Cell
    end: Cell

    @property
    def side(self) -> Cell:
        """The step from one to the other."""
        return self.end[0] - self.start[0], self.end[1] - self.start[1]


@dataclass(frozen=True)
class Town:
    """All on which the picture of a borough depends."""

    tiles: tuple[tuple[Cell, Tile], ...]
    """Oldest first."""

    marked: frozenset[Cell]
    colour: str
    """The name of its owner's colour."""

    cars: int
    walkers: int

    @classmethod
    def of(cls, borough: Borough, colour: str) -> "Town":
        """Return a borough's town, whose traffic follows its population."""
        people = borough.tracks["pop"]
        cars = min(_MOST_CARS, 1 + people // _PEOPLE_TO_A_CAR)
        walkers = min(_MOST_WALKERS, 2 + people // _PEOPLE_TO_A_WALKER)
        return cls(tuple(borough.tiles.items()), borough.marked, colour, cars, walkers)

    @cached_property
    def land(self) -> dict[Cell, Tile]:
        """The tiles that are not lakes."""
        return {cell: tile for cell, tile in self.tiles if not tile.is_lake}

    @cached_property
    def lakes(self) -> list[Cell]:
        """The cells that are under water."""
        return [cell for cell, tile in self.tiles if tile.is_lake]

    @cached_property
    def roads(self) -> list[Link]:
        """Straight down, a road must wind round a building, so it is laid only if it is needed."""

        def has_way_round(link: Link) -> bool:
            return bool(self.land.keys() & neighbours(link.start) & set(neighbours(link.end)))

        links = _links(list(self.land))
        return [link for link in links if link.side != DOWN or not has_way_round(link)]

    @cached_property
    def channels(self) -> list[Link]:
        """Where two lakes run into one."""
        return _links(self.lakes)

    @cached_property
    def waters(self) -> set[frozenset[Cell]]:
        """The groups of lakes that have run into one. A lake on its own is one too."""
        groups = {cell: frozenset([cell]) for cell in self.lakes}
        for start, end in self.channels:
            joined = groups[start] | groups[end]
            groups |= dict.fromkeys(joined, joined)
        return set(groups.values())


def _links(cells: list[Cell]) -> list[Link]:
    """In the order in which they came about, so that a new road moves no traffic."""
    return [
        Link(*sorted((cell, older), key=lambda each: each[0] + 2 * each[1]))
        for age, cell in enumerate(cells)
        for older in cells[:age]
        if older in neighbours(cell)
    ]
