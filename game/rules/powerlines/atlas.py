"""A map, and which of its regions can be played together."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from statistics import fmean

import msgspec

from game.rules.dice import Dice
from game.rules.powerlines.blocks import Block, Blocks
from game.rules.powerlines.components import FIGURES
from game.rules.ruleset import SetupError
from game.words.message import Message, Text, plural
from game.words.phrases import separated

Spot = tuple[float, float]
Outline = tuple[Spot, ...]
Link = tuple[str, str, int]


class MapError(SetupError):
    """A map, or a choice of its regions, that cannot be played. Its text names the place."""

    where: str | int | None = None
    """The key or the city that is at fault, or the link's number: enough to find its line."""

    def at(self, where: str | int) -> "MapError":
        """Return the error, with its place noted."""
        self.where = where
        return self


class City(msgspec.Struct, frozen=True):
    region: str
    x: float
    y: float


class Map(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    """docs/maps.md describes the fields."""

    name: str
    cities: dict[str, City]
    links: tuple[Link, ...]
    land: tuple[Outline, ...] = ()
    lakes: tuple[Outline, ...] = ()
    rivers: tuple[Outline, ...] = ()
    mountains: tuple[Spot, ...] = ()
    forests: tuple[Spot, ...] = ()

    @cached_property
    def regions(self) -> Counter[str]:
        """The number of cities in each."""
        return Counter(city.region for city in self.cities.values())

    @cached_property
    def borders(self) -> dict[str, set[str]]:
        """For each region, those that a link joins it to."""
        touching: dict[str, set[str]] = {region: set() for region in self.regions}
        for one, other, _ in self.links:
            touching[self.cities[one].region].add(self.cities[other].region)
            touching[self.cities[other].region].add(self.cities[one].region)
        return touching

    @cached_property
    def neighbours(self) -> dict[str, set[str]]:
        """For each city, those that a link joins it to."""
        linked: dict[str, set[str]] = {name: set() for name in self.cities}
        for one, other, _ in self.links:
            linked[one].add(other)
            linked[other].add(one)
        return linked

    @cached_property
    def as_json(self) -> bytes:
        """All of it, as a save holds it."""
        return msgspec.json.encode(self)

    def cities_in(self, regions: Collection[str]) -> list[str]:
        """Return the cities of some regions."""
        return [name for name, city in self.cities.items() if city.region in regions]

    def usual_costs(self) -> dict[str, float]:
        """Return the mean cost of the links within each region that has any."""
        costs: dict[str, list[int]] = {}
        for one, other, cost in self.links:
            if (region := self.cities[one].region) == self.cities[other].region:
                costs.setdefault(region, []).append(cost)
        return {region: fmean(each) for region, each in costs.items()}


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
    if apart := cut_off(regions, sheet.borders):
        raise MapError(
            Message(
                "The regions must join up, and {other} is cut off from {regions}.",
                other=apart[0],
                regions=regions[0],
            )
        )
    in_play = sheet.cities_in(regions)
    if apart := cut_off(in_play, sheet.neighbours):
        raise MapError(
            Message(
                "No links within these regions lead from {city} to {other}.",
                city=in_play[0],
                other=apart[0],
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
    blocks = _blocks(sheet)
    # The search is bounded, so luck must not decide whether a map is large enough.
    block = _find(blocks, players, rng) or _find(blocks, players, Dice(0))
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
    blocks = _blocks(sheet)
    return [count for count in FIGURES if _find(blocks, count, Dice(0))]


def is_playable(sheet: Map) -> bool:
    """Return whether a map serves any number of players."""
    blocks = _blocks(sheet)
    return any(_find(blocks, count, Dice(0)) for count in FIGURES)


def _find(blocks: Blocks, players: int, rng: random.Random) -> Block | None:
    return blocks.find(FIGURES[players].regions, FIGURES[players].fewest_cities, rng)


def _blocks(sheet: Map) -> Blocks:
    neighbours = sheet.neighbours
    members = {region: sheet.cities_in([region]) for region in sheet.regions}
    split = {region for region, cities in members.items() if cut_off(cities, neighbours)}

    def joins_up(block: Block) -> bool:
        """A region that hangs together only through a neighbour needs that neighbour in play."""
        return split.isdisjoint(block) or not cut_off(
            [city for region in block for city in members[region]], neighbours
        )

    return Blocks(sheet.regions, sheet.borders, joins_up)
