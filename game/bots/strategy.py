"""What the shared search needs to know about a game."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from game.bots.style import Styles
from game.rules.position import Move, Position

P = TypeVar("P", bound=Position)
Turn = tuple[Move, ...]
Weights = Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Strategy(Generic[P]):
    turns: Callable[[P], Iterable[tuple[Turn, P]]]
    """The turns worth weighing, each with the position that it leads to. No move of a turn may
    depend on what an earlier one reveals, since the turn is planned on a guess."""

    features: Callable[[P, int], Mapping[str, float]]
    """Named measures of how well a seat stands. A name may go on after a space, to say which of
    several like things it is about: "goal home-town" has the weight of "goal"."""

    weights: Weights
    """What each feature is worth, in points of the final score."""

    misjudgement: float
    """The standard deviation, in points, of Easy's error in valuing a turn."""

    short_sight: float = 0.0
    """How much Easy overrates each point that a turn scores at once."""

    shortlist: int = 5
    """How many of its best-looking turns Hard examines further."""

    turns_ahead: int = 4
    """How many turns Hard plays out for each of them, shared among its guesses."""

    theme: Callable[[Turn], Hashable] | None = None
    """What a turn is about. Hard's shortlist takes only the best turn on each theme."""

    hard_turns: Callable[[P], Iterable[tuple[Turn, P]]] | None = None
    """More turns, if some are good only in the hands of a player who looks ahead."""

    quick_turns: Callable[[P], Iterable[tuple[Turn, P]]] | None = None
    """Fewer turns, to play out the replies with, if `turns` are many."""

    looks_further: Callable[[P, P], bool] | None = None
    """Given where a play-out began and where it stands: whether to go on past Hard's next turn."""

    features_by: Callable[[Weights], Callable[[P, int], Mapping[str, float]]] | None = None
    """Makes `features` for other weights, where they depend on the weights."""

    styles: Styles[P] | None = None
    """What the characters like. Without it, they play plainly."""

    def with_weights(self, weights: Weights) -> "Strategy[P]":
        """Return the same strategy with other weights."""
        features = self.features_by(weights) if self.features_by else self.features
        return replace(self, weights=weights, features=features)

    def value(self, position: P, seat: int) -> float:
        """Return how well a seat stands, in points of the final score."""
        return sum(self.terms(position, seat).values())

    def terms(self, position: P, seat: int) -> dict[str, float]:
        """Each feature times its weight."""
        weights = self.weights
        return {
            name: size * (weights[name] if name in weights else weights[name.partition(" ")[0]])
            for name, size in self.features(position, seat).items()
        }

    def measures(self, position: P, seat: int) -> dict[str, float]:
        """Return the features summed by the weight that they share, for fitting those weights."""
        sums: dict[str, float] = {}
        for name, size in self.features(position, seat).items():
            weight = name.partition(" ")[0]
            sums[weight] = sums.get(weight, 0) + size
        return sums


def played(position: P, turn: Turn) -> P:
    """Return a copy of a position with a turn played on it."""
    after = position.copy()
    for move in turn:
        after.apply(move)
    return after
