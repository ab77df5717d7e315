"""What the stars of Boroughs' towns can count."""

from collections.abc import Mapping

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import Tile
from game.table.journey.towns import Measure


def _is(tile: Tile, kind: str) -> bool:
    return not tile.is_lake if kind == "building" else tile.category == kind


def _tiles(kind: str) -> Measure:
    def count(position: BoroughsPosition, seat: int) -> int:
        return sum(_is(tile, kind) for tile in position.boroughs[seat].tiles.values())

    return count


def _beside(kind: str, neighbour: str) -> Measure:
    def count(position: BoroughsPosition, seat: int) -> int:
        borough = position.boroughs[seat]
        return sum(
            _is(tile, kind) and any(_is(other, neighbour) for other in borough.around(cell))
            for cell, tile in borough.tiles.items()
        )

    return count


MEASURES: Mapping[str, Measure] = {
    "reputation": lambda position, seat: position.tracks(seat)["rep"],
    "investments": lambda position, seat: len(position.boroughs[seat].marked),
    "lakes": _tiles("lake"),
    "civic": _tiles("civic"),
    "waterfront": _beside("building", "lake"),
    "homes_by_industry": _beside("residential", "industrial"),
}
