"""Towers and public structures, decoded from the TOML files beside this one, and the prices."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeVar

import msgspec

from game.rules.components import load
from game.rules.skygardens.grid import Where
from game.words.message import Message

Track = Literal["cash", "points", "loans"]
TOKENS: tuple[Track, ...] = ("cash", "points")
"""What can lie on a space or on a structure in the pool."""

What = Literal["empty", "skyscraper", "skygarden", "public", "building"]
Purchase = Literal["skyscraper", "upgrade", "public", "repay"]

STARTING_CASH = 6
PUBLIC_COST = 6
COST_PER_SKYSCRAPER, COST_PER_SKYGARDEN = 1, 2
LOAN, REPAYMENT = 3, 5
CASH_PER_POINT = 12

POOL_SIZE = 4
POOL_CASH, POOL_CASH_LIMIT = 2, 6
"""Each round adds cash to a structure in the pool or, once it holds the limit, a point."""

STACKS = 6
FIRST_GAME = ("sun", "market", "rain", "seed", "bee", "shelter")


class Sizes(NamedTuple):
    rounds: int
    stack: int
    short_rounds: int


SIZES = {2: Sizes(5, 6, 3), 3: Sizes(7, 9, 4), 4: Sizes(9, 12, 5)}
"""By the number of players."""

SHORT_BUILDINGS = 9
"""A city of this many ends a short game, so that turns without a line cannot make it a long one."""

SHORT_POOL_CASH = 4
"""What lies on the first structures of a short game, so that they can still come to hold points."""

ALLOWANCES = (0, 2, 4, 6)
"""By helping hand, the Ecoins that a player gains for each line that they take."""


class Effect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a tile does. It looks only at its owner's city.

    Verbs: `gain` takes `amount`, once or for every `per` matches; `put` lays it on each match;
    `less` lowers a cost by it. A match is a space that holds `what` and lies in the area `where`.
    """

    verb: Literal["gain", "put", "less"]
    amount: int
    track: Track
    what: What | None = None
    where: Where = "city"
    per: int = 1
    pay: int = 0
    """Paid first, and never borrowed."""

    upto: int | None = None
    """The most cash with which it can be used."""

    def allows(self, cash: int) -> bool:
        """Return whether it can be used by someone with this much cash."""
        return cash >= self.pay and (self.upto is None or cash <= self.upto)


class _Named(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True, kw_only=True):
    """A kind of tile. There is one object per kind and revision, so tiles compare by identity."""

    id: str
    """As moves, deals and saves spell it. It never changes, whatever becomes of the name."""
    name: Message

    since: int = 1
    """The edition that gave it these effects."""

    def __reduce__(self) -> tuple[Callable[[str, int], "Tile"], tuple[str, int]]:
        # A position sent to another process must hold that process's own objects.
        return _tile, (self.id, self.since)


class Tower(_Named, frozen=True, eq=False):
    skyscraper: Effect
    """May be used whenever one of its lines is activated."""

    skygarden: Effect
    """Happens once, as it is upgraded."""


class Public(_Named, frozen=True, eq=False):
    """Acts at the moment `when`, and is never optional.

    `cost` is paying for the purchase `of`. `line`, `build` and `upgrade` must happen in the area
    `within`. `round` and `end` are the ends of a round and of the game.
    """

    when: Literal["cost", "line", "build", "upgrade", "round", "end"]
    effect: Effect
    of: Purchase | None = None
    within: Where = "city"


Tile = Tower | Public
_T = TypeVar("_T", Tower, Public)


class _Revision(msgspec.Struct, forbid_unknown_fields=True):
    """What editions.toml says of one edition."""

    head_starts: list[tuple[int, ...]]
    tiles: dict[str, dict[str, Effect]] = {}


class Box(NamedTuple):
    """All that differs between editions."""

    towers: dict[str, Tower]
    publics: dict[str, Public]
    head_starts: dict[int, tuple[int, ...]]
    """By the number of players, the points of each seat."""


def _tile(tile_id: str, edition: int) -> Tile:
    box = BOXES[edition]
    return box.towers.get(tile_id) or box.publics[tile_id]


def _revised(tiles: dict[str, _T], revision: _Revision, edition: int) -> dict[str, _T]:
    return tiles | {
        name: msgspec.structs.replace(tiles[name], since=edition, **effects)
        for name, effects in revision.tiles.items()
        if name in tiles
    }


def _boxes() -> Iterator[tuple[int, Box]]:
    towers, publics = TOWERS, PUBLICS
    revisions = load(__package__, "editions.toml", dict[str, list[_Revision]])["editions"]
    for edition, revision in enumerate(revisions, 1):
        towers, publics = _revised(towers, revision, edition), _revised(publics, revision, edition)
        yield edition, Box(towers, publics, {len(each): each for each in revision.head_starts})


TOWERS = {t.id: t for t in load(__package__, "towers.toml", dict[str, list[Tower]])["towers"]}
PUBLICS = {p.id: p for p in load(__package__, "publics.toml", dict[str, list[Public]])["publics"]}
"""As in edition 1. Every edition has the same ids, names and pictures."""

BOXES = dict(_boxes())
"""By edition."""
