"""What is allowed and what follows. Only the names in `__all__` are public.

>>> position = start("boroughs", players=2, seed=7)
>>> position.to_move
0
>>> events = position.play(position.legal_moves()[0])
>>> position.to_move
1
"""

from collections.abc import Mapping

from game.rules import registry as _registry
from game.rules.position import IllegalMove
from game.rules.position import Position as _Position

__all__ = ["GAMES", "IllegalMove", "start"]

GAMES: tuple[str, ...] = tuple(_registry.RULE_SETS)


def start(
    game: str,
    players: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    deal: Mapping[str, object] | None = None,
) -> _Position:
    """Set up a game, shuffled from `seed` (by chance if None) or laid out as `deal` says.

    Raises ValueError, naming the cause, for a bad game id, player count, option or deal.
    """
    return _registry.start(_registry.prepare(game, players, seed, options, deal))
