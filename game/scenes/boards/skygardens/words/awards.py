"""What each player did that deserves an award."""

from collections.abc import Sequence

from game.scenes.results.finale import Feat
from game.table.match import Played


def feats(history: Sequence[Played]) -> list[Feat]:
    """Return the feats of a finished game."""
    return []
