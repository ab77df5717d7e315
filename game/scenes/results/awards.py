"""Gives every player one award, for something that they really did."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.rules.events import Event
from game.table.match import Played
from game.words.message import Icon, Message, Text, Value
from game.words.phrases import sentences

E = TypeVar("E", bound=Event)
_OUTRIGHT, _LEVEL, _REPEATED = 1.5, 0.5, -100
"""What it adds to a feat's merit to be alone at the top, to share it, and to repeat a title."""


class Honour(NamedTuple):
    """A kind of award."""

    title: Message
    icon: Icon
    reason: Message
    """A sentence that waits for its figure, `n`."""
    par: int
    """A figure that is worth a remark. It lets feats of different kinds be compared."""

    def feat(self, seat: int, figure: int, **values: Value) -> "Feat":
        """Return a seat's claim to it. `values` are any others that the reason names."""
        return Feat(self, seat, figure, self.reason.given(n=figure, **values))

    def by_figure(self, figures: Mapping[int, int]) -> list["Feat"]:
        """Return the claim of each seat that has a figure."""
        return [self.feat(seat, figure) for seat, figure in figures.items()]

    def by_count(self, seats: Iterable[int]) -> list["Feat"]:
        """Return each seat's claim to how often it occurs."""
        return self.by_figure(Counter(seats))

    def by_sum(self, amounts: Iterable[tuple[int, int]]) -> list["Feat"]:
        """Return each seat's claim to the sum of its amounts."""
        totals = Counter[int]()
        for seat, amount in amounts:
            totals[seat] += amount
        return self.by_figure(totals)

    def by_best(self, amounts: Iterable[tuple[int, int]]) -> list["Feat"]:
        """Return each seat's claim to the greatest of its amounts."""
        return self.by_figure(dict(sorted(amounts)))


class Feat(NamedTuple):
    """Something that a seat did. With a figure of 0 or less, it earns nothing."""

    honour: Honour
    seat: int
    figure: int
    reason: Message


class Award(NamedTuple):
    title: Message
    icon: Icon
    reason: Message
    outright: bool
    """There were other players, and all of them did less of it."""

    @property
    def citation(self) -> Text:
        """The reason, with any boast that is true."""
        return sentences(self.reason, Message("More than anyone!") if self.outright else None)


def events_of(history: Sequence[Played], kind: type[E]) -> list[E]:
    """Return all of a game's events of one kind."""
    return [event for played in history for event in played.events if isinstance(event, kind)]


def confer(feats: Sequence[Feat], seats: int, symbol: Icon) -> list[Award]:
    """Return each seat's award: the set with the most merit in all, and with no title twice."""
    earned = [feat for feat in feats if feat.figure > 0]
    # Of all the ways to hand out the same titles so far, only the best can lead to the best set.
    ways: dict[frozenset[str], tuple[float, list[Award]]] = {frozenset(): (0, [])}
    for seat in range(seats):
        claims = [_weigh(feat, earned, seats) for feat in earned if feat.seat == seat]
        finished = Message("Played on to the very end.")
        claims.append((-1, Award(Message("Good Sport"), symbol, finished, outright=False)))
        earlier, ways = ways, {}
        for titles, (so_far, awards) in earlier.items():
            for merit, award in claims:
                total = so_far + merit + _REPEATED * ((title := award.title.id) in titles)
                if (taken := titles | {title}) not in ways or total > ways[taken][0]:
                    ways[taken] = total, [*awards, award]
    return max(ways.values(), key=lambda way: way[0])[1]


def _weigh(feat: Feat, feats: Sequence[Feat], players: int) -> tuple[float, Award]:
    honour = feat.honour
    rivals = (each.figure for each in feats if each.honour == honour and each.seat != feat.seat)
    to_beat = max(rivals, default=0)
    outright = players > 1 and feat.figure > to_beat
    standing = _OUTRIGHT if outright else _LEVEL if feat.figure >= to_beat else 0
    merit = feat.figure / honour.par * (1 + standing)
    return merit, Award(honour.title, honour.icon, feat.reason, outright)
