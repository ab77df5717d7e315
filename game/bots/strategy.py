"""What the shared search needs to know about a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.rules.position import Move, Position

P = TypeVar("P", bound=Position)
Turn = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Strategy(Generic[P]):
    turns: Callable[[P], Iterable[tuple[Turn, P]]]
    """The turns worth weighing, each with the position that it leads to. No move of a turn may
    depend on what an earlier one reveals, since the turn is planned on a guess."""

    features: Callable[[P, int], Mapping[str, float]]
    """Named measures of how well a seat stands."""

    weights: Mapping[str, float]
    """What each feature is worth, in points of the final score."""

    misjudgement: float
    """The standard deviation, in points, of Easy's error in valuing a turn."""

    def value(self, position: P, seat: int) -> float:
        weights = self.weights
        return sum(weights[name] * size for name, size in self.features(position, seat).items())
