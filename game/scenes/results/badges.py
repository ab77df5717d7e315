"""What a badge is, and how it is earned. Unlike an award, it is kept, and nobody is owed one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.scenes.results.awards import Feat, Honour
from game.table.match import Played
from game.table.records.careers import Outing, Tally
from game.table.seats import Colour
from game.words.message import Message


class Ending(NamedTuple):
    """A finished game, as badges read it."""

    history: Sequence[Played]
    feats: Sequence[Feat]

    @property
    def position(self) -> Any:
        """The final one, of the game's own class."""
        return self.history[-1].after

    def figures(self, honour: Honour) -> Iterable[tuple[int, int]]:
        """Return each seat with its figure for an award."""
        claims = (feat for feat in self.feats if feat.honour.title == honour.title)
        return ((feat.seat, feat.figure) for feat in claims)

    def peaks(self, track: str) -> Iterable[tuple[int, int]]:
        """Return each seat with the highest that one of its numbers stood after any step."""
        for seat in range(len(self.position.scores())):
            yield seat, max(played.after.tracks(seat)[track] for played in self.history)


@dataclass(frozen=True, slots=True, eq=False)
class Badge:
    id: str
    """Records spell it, so it never changes."""
    name: Message
    how: Message
    """One line on how to earn it."""
    picture: str
    """A sprite that no other badge has."""
    colour: Colour

    earners: Callable[[Ending], Iterable[int]] = lambda ending: ()
    """For a feat of play: the seats that did it. They go into the game's record."""
    reached: Callable[[Sequence[Outing]], Iterable[Outing]] | None = None
    """For one that the records alone show: the games in which it held, the earliest first."""

    def first_earned(self, tally: Tally) -> Outing | None:
        """Return the game in which a person earned it, if they have."""
        if self.reached:
            return next(iter(self.reached(tally.counted)), None)
        return next((each for each in tally.outings if self.id in each.feats), None)


@dataclass(frozen=True, slots=True)
class Shelf:
    """Makes one game's badges."""

    game: str
    colour: Colour

    def badge(
        self,
        id: str,
        name: Message,
        how: Message,
        picture: str,
        earners: Callable[[Ending], Iterable[int]],
    ) -> Badge:
        """Return a badge. `picture` lies among the game's sprites."""
        return Badge(f"{self.game}/{id}", name, how, f"{self.game}/{picture}", self.colour, earners)

    def at_least(
        self,
        goal: int,
        id: str,
        name: Message,
        how: Message,
        picture: str,
        figures: Honour | Callable[[Ending], Iterable[tuple[int, int]]],
    ) -> Badge:
        """Return a badge for a figure, such as an award's. `how` waits for the goal, `n`."""

        def earners(ending: Ending) -> list[int]:
            found = ending.figures(figures) if isinstance(figures, Honour) else figures(ending)
            return [seat for seat, figure in found if figure >= goal]

        return self.badge(id, name, how.given(n=goal), picture, earners)


def scores(ending: Ending) -> Iterable[tuple[int, int]]:
    """Return each seat with its final score."""
    return enumerate(ending.position.scores())


def judge(badges: Iterable[Badge], ending: Ending) -> list[list[str]]:
    """Return, by seat, the ids of the badges that were earned in play."""
    earned: list[list[str]] = [[] for _ in ending.position.scores()]
    for badge in badges:
        for seat in set(badge.earners(ending)):
            earned[seat].append(badge.id)
    return earned
