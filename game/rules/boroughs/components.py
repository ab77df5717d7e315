"""Tiles and goals, decoded from the TOML files beside this one, and the board's figures."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Literal

import msgspec

from game.rules.components import load
from game.words.message import Message

Track = Literal["cash", "inc", "rep", "pop"]
TRACKS: tuple[Track, ...] = ("cash", "inc", "rep", "pop")

SURCHARGES = {1: 10, 2: 8, 3: 6, 4: 4, 5: 2, 6: 0, 7: 0}
"""Market slots, left to right, and what each adds to a price."""

MARKERS = 3
LOWEST, HIGHEST = -5, 15
"""The limits of income and reputation."""

CASH_PER_RESIDENT = 5
LAST_ROUND = "last-round"


class Effect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Moves a track of its own tile's owner by `amount`, whoever caused it.

    Triggers: `once` fires on placement; `count` for each match, present or future; `later` for
    each future match; `line` for each red line crossed upward.

    Scopes: `adj` is the six neighbours; `own`, `all` and `others` are boroughs; `shore` is each
    touching pair of a lake and a matching tile in the owner's borough.

    A tile matches if its category or its icon is in `filter`.
    """

    trigger: Literal["once", "count", "later", "line"]
    track: Track
    amount: int
    scope: Literal["adj", "own", "all", "others", "shore"] | None = None
    filter: tuple[str, ...] = ()

    def matches(self, tile: "Tile") -> bool:
        """Return whether a tile is of a kind that the effect looks for."""
        return tile.category in self.filter or tile.icon in self.filter


class Tile(msgspec.Struct, frozen=True, eq=False, dict=True, forbid_unknown_fields=True):
    """A kind of tile. Equal tiles are one object, so they compare by identity."""

    id: str
    """As moves, deals and saves spell it. It never changes, whatever becomes of the name."""
    name: Message
    stack: Literal["basic", "back", "a", "b", "c"]
    copies: int
    cost: int
    category: Literal["residential", "commercial", "industrial", "civic", "lake"]
    effects: tuple[Effect, ...]
    icon: str | None = None
    short_name: Message | None = None

    @cached_property
    def is_lake(self) -> bool:
        """Whatever a twist has it pay."""
        return self.category == "lake"

    @cached_property
    def far_effects(self) -> tuple[Effect, ...]:
        """The effects that watch the other boroughs."""
        return tuple(effect for effect in self.effects if effect.scope in ("all", "others"))

    def __reduce__(self) -> tuple[Callable[..., "Tile"], tuple[str, tuple[Effect, ...]]]:
        # A position sent to another process must hold that process's own objects.
        return altered, (self.id, self.effects)


class Goal(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Pays `bonus` population to the one player who is strictly best.

    Measures: `tiles` counts a category or an icon; `group` is the largest connected group of a
    category; `track` reads one of the player's numbers; `markers` counts investments.
    """

    id: str
    name: Message
    bonus: int
    wants: Literal["most", "fewest"]
    measure: Literal["tiles", "group", "track", "markers"]
    of: str


@cache
def altered(tile_id: str, effects: tuple[Effect, ...]) -> Tile:
    """Return the one object for a kind of tile with these effects."""
    plain = TILES[tile_id]
    return plain if effects == plain.effects else msgspec.structs.replace(plain, effects=effects)


TILES = {t.id: t for t in load(__package__, "tiles.toml", dict[str, list[Tile]])["tiles"]}
GOALS = {g.id: g for g in load(__package__, "goals.toml", dict[str, list[Goal]])["goals"]}

LAKE = TILES["lake"]
BASICS = tuple(tile for tile in TILES.values() if tile.stack == "basic")
"""In the order in which they start, from the top of a borough downward."""
