"""What the options make of a game: its stacks, its goals, its twist and its helping hands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.rules.boroughs.components import Tile
from game.rules.boroughs.twists import TWISTS, BoroughsTwist
from game.rules.ruleset import SHORT, PlainData
from game.words.message import Message, plural


class Grant(NamedTuple):
    """What a helping hand brings in every turn."""

    cash: int = 0
    people: int = 0


GRANTS = (Grant(), Grant(2, 1), Grant(5, 2), Grant(8, 4))
"""By helping hand. Money alone is too weak: a beginner soon has more than they can use well."""

SHORT_GRANTS = (Grant(), Grant(1, 1), Grant(3, 1), Grant(5, 2))
"""A short game ends before the red lines have taken much of it back."""

_STACKS = {
    "planner": ((15, 15, 15), 6),
    "rival": ((18, 18, 18), 9),
    2: ((15, 15, 15), 6),
    3: ((18, 18, 18), 9),
    4: ((21, 21, 21), 12),
}
"""By solo game or player count: the tiles in A, B and C, and Last Round's window."""

# A stays the tallest, since the first market comes out of it.
_SHORT_STACKS = {
    "planner": ((10, 6, 9), 3),
    "rival": ((11, 7, 10), 4),
    2: ((10, 6, 7), 3),
    3: ((11, 7, 8), 4),
    4: ((12, 8, 9), 4),
}

_RIVAL_GOALS = 3


@dataclass(frozen=True, slots=True)
class Variant:
    short: bool
    goals: Literal["secret", "open", "none"]
    stacks: tuple[int, int, int]
    """The tiles in A, B and C, without Last Round and the spare ones."""

    window: int
    """Last Round is shuffled in among this many tiles at the bottom of stack C."""

    public_goals: int
    offers: int
    """How many players choose a goal to keep."""

    twist: BoroughsTwist
    tiles: Mapping[str, Tile] = field(compare=False, repr=False)
    """The kinds in play, by id, with the effects that the twist gives them."""

    @classmethod
    def of(cls, players: int, options: PlainData) -> "Variant":
        """Return the variant for a player count and resolved options."""
        solo, short = options.get("solo"), bool(options.get(SHORT))
        goals = options.get("goals", "secret")
        stacks, window = (_SHORT_STACKS if short else _STACKS)[solo or players]
        if goals == "none" or solo == "planner":
            public = offers = 0
        else:
            public, offers = (_RIVAL_GOALS, 0) if solo else (players, players)
        twist = TWISTS.among(options)
        return cls(short, goals, stacks, window, public, offers, twist, twist.tiles())


def grant(hand: int, short: bool) -> Grant:
    """Return what a helping hand brings in every turn."""
    return (SHORT_GRANTS if short else GRANTS)[hand]


def describe_hand(hand: int, players: int, options: PlainData) -> Message:
    """Return one line on what a helping hand gives."""
    cash, people = grant(hand, bool(options.get(SHORT)))
    return plural(
        "Gets ${cash} and {n} person extra every turn.",
        "Gets ${cash} and {n} people extra every turn.",
        n=people,
        cash=cash,
    )
