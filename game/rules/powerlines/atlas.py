"""A map, and which of its regions can be played together."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import msgspec

from game.rules.powerlines.components import FIGURES
from game.rules.ruleset import SetupError
from game.words.message import Message, Text, plural
from game.words.phrases import separated

Spot = tuple[float, float]
Outline = tuple[Spot, ...]
Link = tuple[str, str, int]


class MapError(SetupError):
    """A map, or a choice of its regions, that cannot be played. Its text names the place."""


class City(msgspec.Struct, frozen=True):
    region: str
    x: float
    y: float


class Map(msgspec.Struct, frozen=True, omit_defaults=True):
    """docs/maps.md describes the fields."""

    name: str
    cities: dict[str, City]
    links: tuple[Link, ...]
    land: tuple[Outline, ...] = ()
    lakes: tuple[Outline, ...] = ()
    rivers: tuple[Outline, ...] = ()
    mountains: tuple[Spot, ...] = ()
    forests: tuple[Spot, ...] = ()

    @property
    def regions(self) -> Counter[str]:
        """The number of cities in each."""
        return Counter(city.region for city in self.cities.values())

    def borders(self) -> dict[str, set[str]]:
        """Return, for each region, those that a link joins it to."""
        touching: dict[str, set[str]] = {region: set() for region in self.regions}
        for one, other, _ in self.links:
            touching[self.cities[one].region].add(self.cities[other].region)
            touching[self.cities[other].region].add(self.cities[one].region)
        return touching


def cut_off(members: Sequence[str], neighbours: Mapping[str, set[str]]) -> list[str]:
    """The members that cannot be reached from the first without leaving them."""
    unreached, frontier = set(members[1:]), [members[0]]
    while frontier:
        reached = neighbours[frontier.pop()] & unreached
        unreached -= reached
        frontier += reached
    return [member for member in members if member in unreached]


def largest_regions(sheet: Map) -> Text:
    """Return the sizes of a map's largest regions, in words."""
    return separated(
        Message("{region} has {size}", region=region, size=size)
        for region, size in sheet.regions.most_common(6)
    )


def check_regions(sheet: Map, players: int, regions: Sequence[str]) -> None:
    """Raise MapError unless so many players can finish a game in these regions."""
    figures, sizes = FIGURES[players], sheet.regions
    for region in regions:
        if region not in sizes:
            raise MapError(
                Message(
                    "{map} has no region {region}. It has: {names}.",
                    map=sheet.name,
                    region=repr(region),
                    names=", ".join(sizes),
                )
            )
        if regions.count(region) > 1:
            raise MapError(Message("The region {region} is named twice.", region=region))
    if len(regions) != figures.regions:
        raise MapError(
            Message(
                "{player} players use {regions} regions, not {count}.",
                player=players,
                regions=figures.regions,
                count=len(regions),
            )
        )
    if apart := cut_off(regions, sheet.borders()):
        raise MapError(
            Message(
                "The regions must join up, and {other} is cut off from {regions}.",
                other=apart[0],
                regions=regions[0],
            )
        )
    if (cities := sum(sizes[region] for region in regions)) < figures.fewest_cities:
        raise MapError(
            plural(
                "{names} hold {n} city, and {player} players need {fewest_cities} to finish.",
                "{names} hold {n} cities, and {player} players need {fewest_cities} to finish.",
                names=", ".join(regions),
                n=cities,
                player=players,
                fewest_cities=figures.fewest_cities,
            )
        )


def draw_regions(sheet: Map, players: int, rng: random.Random) -> list[str]:
    """A random block of regions that suits this many players."""
    block = next(_blocks(sheet, players, rng), None)
    if block is None:
        figures = FIGURES[players]
        largest = largest_regions(sheet)
        raise MapError(
            Message(
                "{map} has too few cities or regions for {player} players, who need {regions} "
                "joined regions with {fewest_cities} cities in all ({largest}).",
                map=sheet.name,
                player=players,
                regions=figures.regions,
                fewest_cities=figures.fewest_cities,
                largest=largest,
            )
        )
    return [region for region in sheet.regions if region in block]


def player_counts(sheet: Map) -> list[int]:
    """Return the numbers of players that a map serves."""
    return [count for count in FIGURES if any(_blocks(sheet, count, random.Random(0)))]


def _blocks(sheet: Map, players: int, rng: random.Random) -> Iterator[frozenset[str]]:
    figures, sizes, borders = FIGURES[players], sheet.regions, sheet.borders()
    seen: set[frozenset[str]] = set()

    def shuffled(regions: Collection[str]) -> list[str]:
        return rng.sample(sorted(regions), len(regions))

    def grow(block: frozenset[str], largest: int) -> Iterator[frozenset[str]]:
        # Each block grows from its largest region, which bounds what the others can add.
        missing = figures.regions - len(block)
        hoped = sum(sizes[region] for region in block) + missing * largest
        if hoped < figures.fewest_cities or block in seen:
            return
        seen.add(block)
        if not missing:
            yield block
            return
        for region in shuffled({each for member in block for each in borders[member]} - block):
            if sizes[region] <= largest:
                yield from grow(block | {region}, largest)

    for first in shuffled(sizes):
        yield from grow(frozenset([first]), sizes[first])
