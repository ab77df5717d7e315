"""Computer players. Only the names in `__all__` are public."""

from game.bots import search as _search
from game.bots.expert.chances import outlook as _outlook
from game.rules.position import Move as _Move
from game.rules.position import Position as _Position
from game.rules.ruleset import seeded as _seeded

__all__ = ["chances", "choose"]


def choose(position: _Position, level: str, seed: int | None = None) -> _Move:
    """The move that an `easy`, `medium`, `hard` or `expert` player makes for the seat to move.

    It uses only what that seat knows and leaves the position unchanged. The same knowledge and
    seed give the same move. Raises ValueError for a bad level or seed, or a finished game.
    """
    return _search.plan(position, level, _seeded(seed))[0]


def chances(position: _Position, seat: int, seed: int | None = None) -> list[float]:
    """Each seat's chance of winning, judged only from what `seat` knows. They sum to 1.

    A shared win is split. Raises ValueError for a bad seat or seed, or a game with nobody to beat.
    """
    if position.seats == 1:
        raise ValueError("A game without a rival has no chance of winning, only a score.")
    return list(_outlook(position, seat, _seeded(seed)).chances)
