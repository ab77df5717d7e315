"""What the Expert needs to know about a game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple

from game.bots.expert.gauges import Glance, Panel
from game.bots.expert.network import Network, Weights
from game.bots.strategy import P, Strategy, Turn


class Sweep(NamedTuple):
    """One step of the search: the best few turns so far are played on."""

    turns: int
    """How many stay in."""

    guesses: int
    rounds: int = 1
    """How many turns of everybody's follow."""

    width: int = 1
    """How many replies are tried. Each later turn has one fewer, down to 1."""

    weight: int = 1
    """How much each of its play-outs counts."""

    def turns_ahead(self, seats: int) -> int:
        """Return how many turns follow. A large table gets one round, which costs as much."""
        return self.rounds * seats if seats <= 2 else min(self.rounds, 1) * seats + self.rounds // 2


@dataclass(frozen=True)
class Expertise(Generic[P]):
    package: str | None
    """Where the weights lie. Without any, a glance's points are taken as they are."""

    panel: Panel
    glances: Callable[[P, int, Iterable[int]], list[Glance]]
    """Given a position and the seat whose knowledge counts, a glance for each of some seats."""

    spread: float
    """About how far apart two good players finish. It is the unit of the network's scores."""

    turns: Callable[[P], Iterable[tuple[Turn, P]]]
    """As in `Strategy`. Where there are `variants`, these are only sketches."""

    sweeps: tuple[Sweep, ...]

    variants: Callable[[P, Turn, P], Iterable[tuple[Turn, P]]] | None = None
    """Given where it began, a sketch and where that leads: the whole turns that it stands for."""

    sketches: int = 5
    """How many of the best sketches are worked out."""

    sieve: Callable[[P, Iterable[tuple[Turn, P]], int], Iterable[tuple[Turn, P]]] | None = None
    """Drops sketches by a quicker value, if they are many. The number is a breadth, from 1."""

    is_ending: Callable[[P], bool] = lambda position: position.to_move is None
    """Whether a sketch ends play. Those are always worked out."""

    gambles: Callable[[P], Iterable[Turn]] = lambda position: ()
    """Turns that only turn something up, and so are judged over several guesses."""

    settled: Callable[[P], P] = lambda position: position
    """The position by which to judge one that the network is never shown, such as an open bid."""

    results: Callable[[P], Sequence[float]] = lambda position: position.scores()
    """The final scores, with fractions if tie-breaks matter."""

    theme: Callable[[Turn], Hashable] = lambda turn: turn[0]
    """What a turn is about. Few turns on one theme are played on."""

    looks_further: Callable[[P, P], bool] = lambda start, now: False
    """As in `Strategy`."""

    last_guesses: int = 1
    """Over how many guesses the very end is searched out."""

    @cached_property
    def network(self) -> Network:
        """It is read when it is first needed."""
        return Network(self.panel, Weights.of(self.package) if self.package else Weights.blank())

    @classmethod
    def untrained(cls, strategy: Strategy[P]) -> "Expertise[P]":
        """Return an Expert that goes by a strategy's own value, for a game with no weights yet."""
        return cls(
            package=None,
            panel=Panel(),
            glances=lambda position, viewer, seats: [
                Glance(strategy.value(position, seat), 0, ()) for seat in seats
            ],
            spread=8 * strategy.misjudgement,
            turns=strategy.turns,
            sweeps=(Sweep(strategy.shortlist, guesses=2), Sweep(2, guesses=2)),
        )
