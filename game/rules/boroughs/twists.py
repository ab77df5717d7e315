"""What a twist can change in Boroughs. twists.toml lists those that there are."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.rules.boroughs.components import (
    BASICS,
    GOALS,
    LAKE,
    MARKERS,
    TILES,
    Effect,
    Goal,
    Tile,
    Track,
    altered,
)
from game.rules.boroughs.hexes import Cell, neighbours
from game.rules.twists import Twist, Twists
from game.words.message import Message, plural

_LAKE_PAY = LAKE.effects[0].amount
_PARK = TILES["community-park"]
_OF_INDUSTRY = ("industrial", "airport")


class Plot(Struct, frozen=True, forbid_unknown_fields=True):
    """A tile that stands from the start."""

    tile: str
    at: Cell


class BoroughsTwist(Twist, frozen=True, kw_only=True):
    head_start: Annotated[tuple[Plot, ...], Meta(max_length=8)] = ()
    """Laid in every borough, in order and free of charge. They come from outside the box."""

    markers: Annotated[int, Meta(ge=1, le=6)] = MARKERS
    lake_pay: Annotated[int, Meta(ge=1, le=6)] = _LAKE_PAY
    lake_views: bool = False
    """A lake also brings reputation for each home beside it."""

    no_industry: bool = False
    free_parks: bool = False
    """A Community Park takes no income."""

    workers: Annotated[int, Meta(ge=0, le=5)] = 0
    """The people that an industry brings per home next door, in place of its harm to reputation."""

    line_toll: Annotated[int, Meta(ge=0, le=2)] = 0
    """What a red line takes beyond the usual."""

    def __post_init__(self) -> None:
        built = set(self.first_tiles())
        for plot in self.head_start:
            if plot.tile not in self.tiles():
                raise ValueError(f"Unknown tile {plot.tile!r}")
            if plot.at in built or not any(plot.at in neighbours(cell) for cell in built):
                raise ValueError(f"No tile can lie at {plot.at}")
            built.add(plot.at)

    def tiles(self) -> Mapping[str, Tile]:
        """Return the kinds of tile that are in play, as they are under this twist, by id."""
        return _tiles(self)

    def first_tiles(self) -> dict[Cell, Tile]:
        """Return the basic tiles that a borough starts with."""
        tiles = self.tiles()
        return {(0, row): tiles[each.id] for row, each in enumerate(BASICS) if each.id in tiles}

    def goals(self) -> Mapping[str, Goal]:
        """Return the goals that can be won, by id."""
        if not self.no_industry:
            return GOALS
        return {name: goal for name, goal in GOALS.items() if goal.of not in _OF_INDUSTRY}

    def describe(self) -> list[Message]:
        changes = (
            (self.head_start, self._describe_head_start()),
            (
                self.markers != MARKERS,
                plural("You may invest {n} time.", "You may invest {n} times.", n=self.markers),
            ),
            (
                self.lake_pay != _LAKE_PAY,
                Message(
                    "A lake pays ${pay} for each building beside it, not ${usual}.",
                    pay=self.lake_pay,
                    usual=_LAKE_PAY,
                ),
            ),
            (self.lake_views, Message("A lake also adds 1 reputation for each home beside it.")),
            (self.no_industry, Message("There are no industrial tiles at all.")),
            (self.free_parks, Message("A Community Park costs no income.")),
            (
                self.workers,
                plural(
                    "An industry costs no reputation, and brings {n} person per home next door.",
                    "An industry costs no reputation, and brings {n} people per home next door.",
                    n=self.workers,
                ),
            ),
            (
                self.line_toll,
                Message(
                    "Each red line costs {toll} more income and {toll} more reputation.",
                    toll=self.line_toll,
                ),
            ),
        )
        return [sentence for differs, sentence in changes if differs]

    def _describe_head_start(self) -> Message:
        count = len(self.head_start)
        if all(plot.tile == LAKE.id for plot in self.head_start):
            return plural(
                "Every borough starts with {n} lake. It pays ${pay} for a building beside it.",
                "Every borough starts with {n} lakes. Each pays ${pay} for a building beside it.",
                n=count,
                pay=self.lake_pay,
            )
        return plural(
            "Every borough starts with {n} more tile already built.",
            "Every borough starts with {n} more tiles already built.",
            n=count,
        )


@lru_cache(maxsize=32)
def _tiles(twist: BoroughsTwist) -> Mapping[str, Tile]:
    return {
        name: altered(name, _effects(twist, tile))
        for name, tile in TILES.items()
        if not (twist.no_industry and tile.category == "industrial")
    }


def _effects(twist: BoroughsTwist, tile: Tile) -> tuple[Effect, ...]:
    if tile.is_lake:
        pay = structs.replace(tile.effects[0], amount=twist.lake_pay)
        return (pay, _per_home("rep", 1)) if twist.lake_views else (pay,)
    if tile is _PARK and twist.free_parks:
        return tuple(effect for effect in tile.effects if effect.track != "inc")
    if tile.category == "industrial" and twist.workers:
        harmless = (each for each in tile.effects if each.track != "rep" or each.amount > 0)
        return *harmless, _per_home("pop", twist.workers)
    return tile.effects


def _per_home(track: Track, amount: int) -> Effect:
    return Effect("count", track, amount, "adj", ("residential",))


TWISTS = Twists.of(__package__, BoroughsTwist)
