"""Computer players. Only the names in `__all__` are public."""

from game.bots import search as _search
from game.rules.position import Move as _Move
from game.rules.position import Position as _Position
from game.rules.ruleset import seeded as _seeded

__all__ = ["choose"]


def choose(position: _Position, level: str, seed: int | None = None) -> _Move:
    """The move that an `easy`, `medium` or `hard` player makes for the seat to move.

    It uses only what that seat knows and leaves the position unchanged. The same knowledge and
    seed give the same move. Raises ValueError for a bad level or seed, or a finished game.
    """
    return _search.plan(position, level, _seeded(seed))[0]
