"""What the person to move can do, and what each choice would bring.

All of it is learnt by asking the rules, once for each position.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, takewhile
from typing import NamedTuple, cast

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.skygardens import SkygardensPosition, ordering
from game.rules.skygardens.city import City
from game.rules.skygardens.components import TOKENS, Public, Tile
from game.rules.skygardens.events import Borrowing, Laid, Phase, Price, TileEffect
from game.rules.skygardens.grid import Line, Space, each
from game.rules.skygardens.moves import Activate, Build, Done, Upgrade, Use
from game.scenes.play.state import TableState

Action = Build | Upgrade

_POINT = 3
"""About how many Ecoins a point is worth. It only decides which line is suggested."""


class Gain(NamedTuple):
    track: str
    amount: int
    laid: bool = False
    """It is put on spaces, to be claimed later."""


@dataclass(frozen=True)
class Harvest:
    """What some moves bring the mover within the turn."""

    events: Sequence[Change | Laid]

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Harvest":
        """Return the gains among some events, without those of a round's end."""
        in_turn = (e for e in events if e.phase in (Phase.ACTION, Phase.LINE, Phase.USE))
        return cls([event for event in in_turn if isinstance(event, Change | Laid)])

    @cached_property
    def gains(self) -> list[Gain]:
        """The totals, apart from an action's price and the loans for it."""
        totals: Counter[tuple[str, bool]] = Counter()
        for event in self.events:
            if isinstance(event, Laid):
                totals[event.track, True] += event.amount * event.spaces.bit_count()
            elif not isinstance(event.cause, Price | Borrowing):
                totals[event.track, False] += event.amount
        kinds = ((track, laid) for laid in (False, True) for track in TOKENS)
        return [Gain(track, n, laid) for track, laid in kinds if (n := totals[track, laid])]

    @property
    def loans(self) -> int:
        """How many are taken."""
        return sum(e.amount for e in self.events if isinstance(e, Change) and e.track == "loans")

    def total(self, track: str) -> int:
        """What is gained at once."""
        return sum(gain.amount for gain in self.gains if gain.track == track and not gain.laid)

    def worth(self, last_turn: bool) -> float:
        """Return a rough value in Ecoins, by which lines are ranked."""
        later = 0 if last_turn else 0.5
        return sum(
            gain.amount * (_POINT if gain.track == "points" else 1) * (later if gain.laid else 1)
            for gain in self.gains
        )

    def from_tile(self, space: Space) -> "Harvest":
        """Return the part that the tile on a space brings."""
        return Harvest([event for event in self.events if _source(event) == space])


@dataclass(frozen=True)
class Activation:
    """A line, from its choice or from wherever in it the mover is."""

    line: Line
    free: tuple[Move, ...]
    """Ends the turn with all the free effects, in their best order."""

    harvest: Harvest
    """What those bring."""

    offers: dict[Space, tuple[Move, ...]]
    """For each priced skyscraper that the mover can afford, the best moves that use it."""

    certain: tuple[Move, ...]
    """The moves that are best whichever offers are taken. With no offer, they end the turn."""

    @property
    def has_uses(self) -> bool:
        """Whether a skyscraper is left that could do something."""
        return bool(self.offers) or any(isinstance(move, Use) for move in self.free)


@dataclass(frozen=True)
class Outcome:
    """An action, and the lines that the mover could go on to activate, best first."""

    harvest: Harvest
    city: City
    lines: list[Activation]

    @cached_property
    def with_best_line(self) -> Harvest:
        """What the action and the best line after it bring together."""
        later = self.lines[0].harvest.events if self.lines else ()
        return Harvest([*self.harvest.events, *later])


class Choices:
    def __init__(self, table: TableState[SkygardensPosition]) -> None:
        self._table = table
        self.position = table.position
        self._outcomes: dict[Action, Outcome] = {}
        self.builds: dict[Tile, dict[Space, Build]] = {}
        self.upgrades: set[Space] = set()
        for move in self.position.legal_moves():
            if isinstance(move, Build):
                self.builds.setdefault(move.tile, {})[move.space] = move
            elif isinstance(move, Upgrade):
                self.upgrades.add(move.space)

    @cached_property
    def lines(self) -> list[Activation]:
        """The lines to choose from, best first, or the one that has been chosen."""
        return _activations(self.position)

    def outcome(self, action: Action) -> Outcome:
        """Return what a move would bring."""
        if action not in self._outcomes:
            seat = self.position.to_move
            assert seat is not None
            preview = self._table.preview([action])
            # The guess is wrong only about the pool, at which no effect looks.
            after = cast(SkygardensPosition, preview.position)
            harvest = Harvest.of(preview.events)
            self._outcomes[action] = Outcome(harvest, after.cities[seat], _activations(after))
        return self._outcomes[action]

    def use_now(self, space: Space) -> Harvest | None:
        """What one skyscraper would bring if it were used next; None if it cannot be."""
        if Use(space) not in self.position.legal_moves():
            return None
        return Harvest.of(self.position.copy().play(Use(space)))


def price_of(city: City, tile: Tile) -> int:
    """Return what a city pays to build a tile."""
    return city.price("public" if isinstance(tile, Public) else "skyscraper").total


def likeliest_build(city: City, tile: Tile) -> Build:
    """Return the build that comes closest to being affordable, to ask the rules why it is not."""
    return Build(tile, max(each(city.empty), key=city.funds, default=0))


def upgrade_harvest(position: SkygardensPosition, seat: int, space: Space) -> Harvest:
    """What upgrading a skyscraper would bring, whether or not its owner may do that now."""
    trial, events = position.copy(), list[Event]()
    trial.to_move, trial.phase, trial.blocked = seat, Phase.ACTION, {}
    trial.apply(Upgrade(space), events)
    return Harvest.of(events)


def line_harvest(position: SkygardensPosition, seat: int, line: Line) -> Harvest:
    """What a line's free effects would bring a seat, with its city as it stands."""
    trial = position.copy()
    trial.to_move, trial.phase, trial.blocked = seat, Phase.LINE, {}
    trial.space = each(line.spaces)[0]
    return _activation(trial, (Activate(line.direction),)).harvest


def _activations(position: SkygardensPosition) -> list[Activation]:
    if position.phase is Phase.USE:
        return [_activation(position, ())]
    if position.phase is not Phase.LINE:
        return []
    choices = [_activation(position, (move,)) for move in position.legal_moves()]
    last = position.is_last_turn
    return sorted(choices, key=lambda c: (c.harvest.worth(last), len(c.offers)), reverse=True)


def _activation(position: SkygardensPosition, opening: tuple[Move, ...]) -> Activation:
    trial = position.copy()
    events = [event for move in opening for event in trial.play(move)]
    assert trial.to_move is not None
    assert trial.line is not None
    line, city = trial.line, trial.cities[trial.to_move]
    priced = ordering.priced(city, trial.unused)
    orders = {
        paid: ordering.best_order(city, trial.unused, sum(1 << space for space in paid))
        for size in range(len(priced) + 1)
        for paid in combinations(priced, size)
    }
    affordable = [space for space in priced if space in orders[space,]]
    offers = {}
    for space in affordable:
        order = orders[space,]
        # With another offer still to answer, the turn must go on.
        end = () if len(affordable) > 1 else (Done(),)
        offers[space] = (
            *opening,
            *map(Use, order if end else order[: order.index(space) + 1]),
            *end,
        )
    uses = [Use(space) for space in orders[()]]
    certain = free = (*opening, *uses, Done())
    if offers:
        agreed = takewhile(lambda step: len(set(step)) == 1, zip(*orders.values(), strict=False))
        certain = (*opening, *(Use(step[0]) for step in agreed))
    events += (event for move in (*uses, Done()) for event in trial.play(move))
    return Activation(line, free, Harvest.of(events), offers, certain)


def _source(event: Change | Laid) -> Space | None:
    if isinstance(event, Laid):
        return event.home
    return event.cause.space if isinstance(event.cause, TileEffect) else None
