"""The levels at which the computer plays."""

from typing import Literal, get_args

Level = Literal["easy", "medium", "hard", "expert"]

LEVELS: tuple[Level, ...] = get_args(Level)
"""From the weakest to the strongest."""
