"""Towers and public structures, decoded from the TOML files beside this one, and the prices."""

from collections.abc import Callable
from typing import Literal, NamedTuple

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
    head_starts: tuple[int, ...]
    short_rounds: int


SIZES = {2: Sizes(5, 6, (0, 1), 3), 3: Sizes(7, 9, (0, 2, 4), 4), 4: Sizes(9, 12, (0, 0, 0, 1), 5)}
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


class _Named(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A kind of tile. There is one object per kind, so tiles compare by identity."""

    id: str
    """As moves, deals and saves spell it. It never changes, whatever becomes of the name."""
    name: Message

    def __reduce__(self) -> tuple[Callable[[str], "Tile"], tuple[str]]:
        # A position sent to another process must hold that process's own objects.
        return _tile, (self.id,)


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


def _tile(tile_id: str) -> Tile:
    return TOWERS.get(tile_id) or PUBLICS[tile_id]


TOWERS = {t.id: t for t in load(__package__, "towers.toml", dict[str, list[Tower]])["towers"]}
PUBLICS = {p.id: p for p in load(__package__, "publics.toml", dict[str, list[Public]])["publics"]}
