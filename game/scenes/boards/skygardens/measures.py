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


MEASURES: Mapping[str, Measure] = {
    "skyscrapers": _count("skyscraper"),
    "skygardens": _count("skygarden"),
    "structures": _count("public"),
    "kinds_of_garden": _kinds_of_garden,
}
