"""Puts the parts of a map together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import City, Map, Spot
from game.rules.powerlines.map_costs import terrain_of
from game.rules.powerlines.mapmaker import names, nature, network, pricing
from game.rules.powerlines.mapmaker.cities import found_cities
from game.rules.powerlines.mapmaker.coast import Coast, raise_land
from game.rules.powerlines.mapmaker.local_names import vocabularies
from game.rules.powerlines.mapmaker.luck import Luck
from game.rules.powerlines.mapmaker.names import Setting
from game.rules.powerlines.mapmaker.rivers import rivers

_REGIONS, _REGION_SIZE, _LINKS = 6, 7, 80
_TRIES_ON_A_COAST = 4


@dataclass(frozen=True, slots=True)
class _Country:
    coast: Coast
    ridge: list[Spot]
    cities: list[Spot]
    regions: list[list[int]]
    links: list[network.Pair]


def surprise(seed: int, language: str = "en") -> Map:
    """Return a map for two to six players, with six regions of seven cities.

    The language changes only its names.
    """
    luck = Luck(seed)
    country = _settle(luck)
    spots, sheet = country.cities, _landscape(country, luck)

    settings = [_setting(spot, country.coast, sheet) for spot in spots]
    called = names.city_names(settings, luck)
    usual = [Counter(settings[n] for n in each).most_common(1)[0][0] for each in country.regions]
    regions = names.region_names(usual, luck)
    if local := vocabularies().get(language):
        # The English names are drawn all the same, since the costs take the luck that follows.
        own_luck = Luck(seed)
        called = local.city_names([each.name.lower() for each in settings], own_luck)
        regions = local.region_names([each.name.lower() for each in usual], own_luck)
        sheet = replace(sheet, name=local.map_name(country.coast.kind.titles[0], own_luck))
    cities = {
        called[n]: City(region, *spots[n])
        for region, members in zip(regions, country.regions, strict=True)
        for n in members
    }

    lines = [(spots[one], spots[other]) for one, other in country.links]
    prices = pricing.costs(lines, terrain_of(sheet), country.ridge[0], luck)
    costs = zip(country.links, prices, strict=True)
    links = tuple((called[one], called[other], cost) for (one, other), cost in costs)
    return replace(sheet, cities=cities, links=links)


def _settle(luck: Luck) -> _Country:
    """Now and then a land has no room for its cities, or cannot be divided. Another is raised."""
    while True:
        coast = raise_land(luck)
        ridge = nature.ridge(coast, luck)
        for _ in range(_TRIES_ON_A_COAST):
            if cities := found_cities(coast, ridge, _REGIONS * _REGION_SIZE, luck):
                links = network.possible_links(cities, coast, ridge)
                if regions := network.divide(len(cities), links, _REGION_SIZE, luck):
                    regions.sort(key=lambda region: plane.middle([cities[n] for n in region]))
                    kept = network.thin_out(links, regions, _LINKS, luck)
                    return _Country(coast, ridge, cities, regions, kept)


def _landscape(country: _Country, luck: Luck) -> Map:
    """A map with all but its cities and links."""
    coast, cities, ridge = country.coast, country.cities, country.ridge
    lakes = nature.small_lakes(coast, cities + ridge, luck)
    ponds = [plane.middle(lake) for lake in lakes]
    taken = [*cities, *ponds, *(spot for lake in lakes for spot in lake)]
    mountains = nature.peaks(coast, ridge, taken, luck)
    inland = max((c for c in cities if plane.distance(c, ridge[0]) > 300), key=coast.height_at)
    hills = nature.ridge_through(inland, coast, 160, luck)
    mountains += nature.peaks(coast, hills, taken + mountains, luck)
    return Map(
        names.map_name(coast.kind.titles, luck),
        cities={},
        links=(),
        land=coast.land,
        lakes=(*coast.lakes, *lakes),
        rivers=tuple(rivers(coast, cities, mountains + ponds, luck.randint(4, 6), luck)),
        mountains=tuple(mountains),
        forests=tuple(nature.forests(coast, taken + mountains, luck)),
    )


def _setting(spot: Spot, coast: Coast, sheet: Map) -> Setting:
    def is_by(things: Sequence[Spot]) -> bool:
        return plane.clearance(spot, things) < 45

    if is_by(sheet.mountains):
        return Setting.HILLS
    if any(map(is_by, sheet.rivers + sheet.lakes)):
        return Setting.RIVER
    if is_by(sheet.forests):
        return Setting.WOODS
    return Setting.SEA if coast.height_at(spot) < 28 else Setting.FIELDS
