"""A town of the journey, as data: a fixed deal, a twist, a character and three stars."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

import msgspec

from game.bots.characters import Character
from game.bots.levels import Level
from game.rules import registry
from game.rules.components import load
from game.rules.position import Position
from game.rules.ruleset import Setup, with_hands
from game.rules.twists import Listed
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from game.words.message import Message

Measure = Callable[[Any, int], int]
"""Takes a position and a seat. Before the end it may use no secret, since it is on show."""


def _is_ahead(position: Position, seat: int) -> int:
    # Tie-breaks count only at the end, or a game that has just begun would seem half won.
    order = position.ranks() if position.to_move is None else [(s,) for s in position.scores()]
    return int(order[seat] > order[-1])


_SHARED: Mapping[str, Measure] = {
    "score": lambda position, seat: position.scores()[seat],
    "lead": lambda position, seat: position.scores()[seat] - position.scores()[-1],
    "ahead": _is_ahead,
}
"""The character has the last seat. "ahead" is 1 or 0."""

_PREFIX = "town:"


class _Data(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Need(_Data, frozen=True, kw_only=True):
    """A bound on one measure, at the end of the game."""

    measure: str
    least: int | None = None
    most: int | None = None

    def shortfall(self, figure: int) -> int:
        """Return how far a figure is from meeting it."""
        under = 0 if self.least is None else self.least - figure
        return max(0, under, 0 if self.most is None else figure - self.most)


class Star(_Data, frozen=True, kw_only=True):
    say: Message
    needs: Annotated[tuple[Need, ...], msgspec.Meta(min_length=1)]
    """All of them. The first is the one whose progress is shown."""

    @property
    def is_a_race(self) -> bool:
        """Whether it depends on how the character does."""
        return any(need.measure in ("ahead", "lead") for need in self.needs)

    @property
    def is_a_count(self) -> bool:
        """Whether it asks only for enough of something, and so can be reached early."""
        return not self.is_a_race and all(need.most is None for need in self.needs)


class Pointer(_Data, frozen=True, kw_only=True):
    """One idea that a first town teaches, when a traveller's turn first gets so far."""

    say: Message
    aloud: Message | None = None
    """For a screen reader, if `say` goes by colours and shapes."""
    round: int = 1
    phase: str | None = None
    """With one, it waits until a traveller has been in that phase, in this round or a later."""
    point: tuple[str, ...] = ()
    """The board's landmarks to spotlight."""


class Town(_Data, frozen=True, kw_only=True):
    id: str
    """Saves and profiles hold it, so it never changes."""
    number: int
    """Its place along both roads, from 1."""
    name: Message
    story: Message
    greeting: Message
    """What its character says."""
    character: Character
    level: Level
    twist: str
    edition: int
    seed: int
    options: dict[str, Any] = {}
    stars: tuple[Star, Star, Star]
    teaches: tuple[Pointer, ...] = ()

    @property
    def challenge(self) -> str:
        """How a save names it."""
        return _PREFIX + self.id


class _File(_Data, frozen=True):
    towns: tuple[Town, ...]


class Standing(NamedTuple):
    """How near a star is."""

    met: bool
    """Whether it would be earned if the game ended now."""
    figure: int
    """Of its first need."""


@dataclass(frozen=True, slots=True)
class Stop:
    """A town, with the game that is played in it."""

    game: str
    town: Town
    measures: Mapping[str, Measure]

    @property
    def twist(self) -> Listed:
        """What is different here."""
        return registry.rule_set(self.game).twists.listed[self.town.twist]

    def setup(self, travellers: int = 1, hands: Sequence[int] = ()) -> Setup:
        """Return the town's deal for one traveller or two, with any helping hands of theirs."""
        town = self.town
        options = with_hands(town.options | {"edition": town.edition}, [*hands, 0])
        return registry.prepare(
            self.game, travellers + 1, town.seed, options, twist=self.twist.data
        )

    def begin(self, travellers: Sequence[Seat], hands: Sequence[int] = ()) -> Match:
        """Seat the travellers, in their favourite colours if they can be, before the character."""
        seats: list[Seat] = []
        for seat in (*travellers, Seat("", COLOURS[2], self.town.level, self.town.character)):
            free = (c for c in (seat.colour, *COLOURS) if all(c != other.colour for other in seats))
            seats.append(msgspec.structs.replace(seat, colour=next(free)))
        match = Match.begin(
            self.setup(len(travellers), hands), seats, challenge=self.town.challenge
        )
        match.save.title = str(self.town.name)
        return match

    def figure(self, need: Need, position: Position, seat: int) -> int:
        """Return what a need measures, for one seat."""
        return self.measures[need.measure](position, seat)

    def shortfalls(self, star: Star, position: Position, seat: int) -> list[int]:
        """Return how far a seat is from each of a star's needs."""
        return [need.shortfall(self.figure(need, position, seat)) for need in star.needs]

    def standings(self, position: Position) -> list[Standing]:
        """Return, for each star, how the traveller stands who is nearest to it."""
        standings = []
        for star in self.town.stars:
            travellers = range(position.seats - 1)
            short, seat = min((sum(self.shortfalls(star, position, n)), n) for n in travellers)
            standings.append(Standing(short == 0, self.figure(star.needs[0], position, seat)))
        return standings

    def stars_in(self, position: Position) -> frozenset[int]:
        """Return which of the stars 1 to 3 a position has earned. None, before the end."""
        if position.to_move is not None:
            return frozenset()
        return frozenset(n for n, each in enumerate(self.standings(position), 1) if each.met)


def stops_of(game: str, package: str, measures: Mapping[str, Measure]) -> tuple[Stop, ...]:
    """Read the `towns.toml` beside a game's board. `measures` are the game's own."""
    towns = load(package, "towns.toml", _File).towns
    return tuple(Stop(game, town, {**_SHARED, **measures}) for town in towns)
