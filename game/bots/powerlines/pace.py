"""The computer's sense of how long a game lasts."""

from typing import NamedTuple

from game.rules.powerlines import PowerLinesPosition


class Pace(NamedTuple):
    usual_rounds: int
    patience: int
    """After this round, a player no longer holds back from ending a game that they would lose."""

    end_in_sight: int
    """From how many cities before the end Hard plays the game out."""


_FULL = {players: Pace(11, 20, sight) for players, sight in {2: 8, 3: 6, 4: 6, 5: 5, 6: 5}.items()}
_SHORT = Pace(6, 10, 4)


def pace_of(position: PowerLinesPosition) -> Pace:
    """Return the pace that suits a game's length and its number of players."""
    return _SHORT if position.figures.short else _FULL[len(position.companies)]
