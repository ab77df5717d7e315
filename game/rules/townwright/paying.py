"""What buildings cost a player, and the ways in which a hand can pay."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.rules.townwright.cards import NOTHING, RESOURCES, Amounts, Card, Face, Front, Hand
from game.rules.townwright.town import Town


class Bill(NamedTuple):
    cost: Amounts
    due: Amounts
    """The cost less the permanent resources."""

    hand: Hand
    """What there is to pay with, the fronts being taken included."""

    @property
    def missing(self) -> int:
        """How many more resources it would take to pay."""
        return max(0, sum(shortfall(self.hand, self.due)) - self.hand.count(Front.INGENUITY))


def bill(town: Town, faces: Iterable[Face]) -> Bill:
    """For taking cards that show these faces."""
    cost, hand = NOTHING, town.hand
    for face in faces:
        if isinstance(face, Card):
            cost = tuple(map(int.__add__, cost, face.cost))
        else:
            hand = tuple(sorted((*hand, face)))
    return Bill(cost, _less(cost, town.permanent), hand)


@lru_cache(maxsize=4096)
def amounts(cards: Hand) -> Amounts:
    """What some cards are worth of each resource, Ingenuity aside."""
    return tuple(cards.count(each) + 2 * cards.count(f"{each}2") for each in RESOURCES)


def shortfall(cards: Hand, due: Amounts) -> Amounts:
    """What some cards leave for Ingenuity to cover."""
    return _less(due, amounts(cards))


def covers(cards: Hand, due: Amounts) -> bool:
    """Return whether some cards are enough for what is due."""
    return sum(shortfall(cards, due)) <= cards.count(Front.INGENUITY)


@lru_cache(maxsize=4096)
def payments(hand: Hand, due: Amounts) -> tuple[Hand, ...]:
    """Every way to cover what is due with no card to spare, the default first.

    That is the one with the fewest Ingenuity cards, then the least waste, then the fewest cards.
    """
    wild = hand.count(Front.INGENUITY)
    shares = [list(_shares(hand, *each, wild)) for each in zip(RESOURCES, due, strict=True)]
    ways = (tuple(sorted(sum(parts, ()))) for parts in product(*shares))
    return tuple(sorted((way for way in ways if way.count(Front.INGENUITY) <= wild), key=_expense))


def _shares(hand: Hand, resource: str, due: int, wild: int) -> Iterator[Hand]:
    """The ways to pay for one resource."""
    single, double = Front(resource), Front(f"{resource}2")
    for doubles in range(min(hand.count(double), (due + 1) // 2) + 1):
        rest = max(0, due - 2 * doubles)
        for singles in range(max(0, rest - wild), min(hand.count(single), rest) + 1):
            yield (double,) * doubles + (single,) * singles + (Front.INGENUITY,) * (rest - singles)


def _expense(cards: Hand) -> tuple[int, int, int, Hand]:
    return cards.count(Front.INGENUITY), sum(card.worth for card in cards), len(cards), cards


def _less(wanted: Amounts, had: Amounts) -> Amounts:
    return tuple([a - b if a > b else 0 for a, b in zip(wanted, had, strict=True)])
