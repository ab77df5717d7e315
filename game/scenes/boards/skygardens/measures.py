"""What the stars of Skygardens' towns can count."""

from collections.abc import Mapping

from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.components import What
from game.table.journey.towns import Measure


def _count(what: What) -> Measure:
    def count(position: SkygardensPosition, seat: int) -> int:
        return position.cities[seat].holding(what).bit_count()

    return count


def _kinds_of_garden(position: SkygardensPosition, seat: int) -> int:
    city = position.cities[seat]
    return len({city.towers[space] for space in grid.each(city.skygardens)})


def _lines_of_skyscrapers(position: SkygardensPosition, seat: int) -> int:
    skyscrapers = position.cities[seat].skyscrapers
    return sum(skyscrapers & line.spaces == line.spaces for line in grid.LINES)


MEASURES: Mapping[str, Measure] = {
    "skygardens": _count("skygarden"),
    "structures": _count("public"),
    "kinds_of_garden": _kinds_of_garden,
    "lines_of_skyscrapers": _lines_of_skyscrapers,
}
