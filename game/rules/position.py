"""The few questions that every game answers."""

import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from game.rules.events import Event
from game.words.errors import Explained
from game.words.message import Message

SCORE = "score"


class IllegalMove(Explained):
    """A refused move. Its text is a sentence for a player."""


class UnreadableMove(IllegalMove):
    """Text that is no move of this game in any position."""

    def __init__(self, text: str) -> None:
        super().__init__(Message("{text} is not a move in this game.", text=repr(text[:40])))


class Move:
    """One decision. Each game's moves are frozen dataclasses whose `str` is their notation."""

    __slots__ = ()


class Margin(NamedTuple):
    """The first measure in which the two best seats differ, with their figures."""

    measure: str
    """`SCORE`, or one of the game's tie-breaks."""

    first: int
    second: int


class Position(ABC):
    """The whole state of one game. It holds no random generator: all chance is in the deal."""

    __slots__ = ()

    to_move: int | None
    """The seat that must decide, from 0; None once the game is over."""

    round: int
    """Internal: the round being played, from 1."""

    phase: str
    """Internal: the part of a turn or a round that is being played."""

    @property
    def seats(self) -> int:
        """Internal: how many scores there are, a scripted rival's included."""
        return len(self.scores())

    @property
    def turn(self) -> Hashable:
        """Internal: it differs between two positions unless they lie within one seat's turn."""
        return self.to_move, self.round

    @property
    @abstractmethod
    def tie_breaks(self) -> tuple[str, ...]:
        """Internal: an id for each figure of a rank after the score."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """Every move that `play` accepts, in a stable order; empty only once the game is over."""

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, given as an object or as its text, and return what followed.

        Raises IllegalMove, and changes nothing, if the move is not legal.
        """
        parsed = self.validate(move)
        events: list[Event] = []
        self.apply(parsed, events)
        return events

    @abstractmethod
    def copy(self) -> Self:
        """An independent copy."""

    def guess(self, seat: int, rng: random.Random) -> Self:
        """A copy in which all that `seat` cannot know is dealt afresh.

        Raises ValueError if there is no such seat.
        """
        if seat not in (seats := range(self.seats)):
            raise ValueError(f"There is no seat {seat!r}. The seats are 0 to {seats[-1]}.")
        return self._guess(seat, rng)

    @abstractmethod
    def scores(self) -> list[int]:
        """A score per seat: final once the game is over, else provisional and without secrets."""

    def winners(self) -> list[int]:
        """The seats that share first place; none until the game is over."""
        if self.to_move is not None:
            return []
        ranks = self.ranks()
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    # The rest is internal.

    def validate(self, move: Move | str) -> Move:
        """The move as an object, or IllegalMove with the reason why it cannot be played."""
        if self.to_move is None:
            raise IllegalMove(Message("The game is over."))
        # Going by the text gives objects and strings one gate, whatever the object holds.
        parsed = self.parse(str(move))
        self.check(parsed)
        return parsed

    def win_shares(self) -> list[float]:
        """Return each seat's share of the win in a finished game. A shared win is split."""
        winners = self.winners()
        return [(seat in winners) / len(winners) for seat in range(self.seats)]

    def margin(self) -> Margin | None:
        """Return what puts the best seat before the next, or None if nothing does."""
        best, *others = sorted(self.ranks(), reverse=True)
        figures = zip((SCORE, *self.tie_breaks), best, others[0] if others else best, strict=True)
        return next((Margin(*each) for each in figures if each[1] != each[2]), None)

    @abstractmethod
    def _guess(self, seat: int, rng: random.Random) -> Self:
        """Do the work of `guess`, for a seat that exists."""

    @abstractmethod
    def parse(self, text: str) -> Move:
        """Read a move's notation, or raise UnreadableMove."""

    @abstractmethod
    def check(self, move: Move) -> None:
        """Raise IllegalMove unless the seat to move may make this move."""

    @abstractmethod
    def apply(self, move: Move, events: list[Event] | None = None) -> None:
        """Make a move that is known to be legal. Search passes no list, and pays for no events."""

    @abstractmethod
    def tracks(self, seat: int) -> Mapping[str, int]:
        """A seat's numbers by name. `Change` events account for every change of them."""

    @abstractmethod
    def ranks(self) -> list[tuple[int, ...]]:
        """Each seat's score followed by its tie-breaks, so that the greatest tuple wins."""


def redeal(unseen: Iterable[str], rng: random.Random) -> list[str]:
    """Shuffle hidden pieces. Sorting first makes the result independent of their true order."""
    pieces = sorted(unseen)
    rng.shuffle(pieces)
    return pieces
