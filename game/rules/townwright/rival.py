"""The scripted opponent of the solo game: what it takes, and how it scores."""

from typing import NamedTuple

from game.rules.events import Cause
from game.rules.townwright.events import Bonus
from game.rules.townwright.market import SIDE, Pair
from game.rules.townwright.town import Town

SEAT = 1


class Level(NamedTuple):
    per_resource: tuple[int, ...] | None
    """For having 0, 1, 2, and 3 or more of a permanent resource. None is a point for each."""

    per_token: int
    per_ingenuity: int


LEVELS = {1: Level(None, 3, 0), 2: Level((0, 1, 2, 3), 5, 0), 3: Level((0, 1, 3, 6), 7, 1)}


def cells(turn: int) -> Pair:
    """What it takes on its turn, from 1: a cell that moves diagonally, and the one below.

    >>> [cells(turn) for turn in range(1, 6)]
    [(4, 8), (9, 13), (2, 14), (3, 7), (4, 8)]
    """
    column = (turn - 1) % SIDE
    first, second = sorted(row % SIDE * SIDE + column for row in (turn, turn + 1))
    return first, second


def bonuses(town: Town, level: int) -> dict[Cause, int]:
    """What it scores besides its printed points. It ignores what its tokens say."""
    steps, per_token, per_ingenuity = LEVELS[level]
    return {
        Bonus.RIVAL_RESOURCES: sum(steps[min(n, 3)] if steps else n for n in town.permanent),
        Bonus.RIVAL_TOKENS: per_token * len(town.tokens),
        Bonus.RIVAL_INGENUITY: per_ingenuity * town.ingenuity,
    }
