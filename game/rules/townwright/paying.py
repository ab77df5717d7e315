"""What buildings cost a player, and the ways in which a hand can pay."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from operator import add, sub
from typing import NamedTuple

from game.rules.townwright.cards import NOTHING, RESOURCES, Amounts, Card, Face, Front, Hand
from game.rules.townwright.market import Pair
from game.rules.townwright.town import Town

_FRONTS = tuple((Front(each), Front(f"{each}2")) for each in RESOURCES)
"""Each resource's single card and its double."""


class Bill(NamedTuple):
    cost: Amounts
    due: Amounts
    """The cost less the permanent resources."""

    hand: Hand
    """What there is to pay with, the fronts being taken included."""

    @property
    def missing(self) -> int:
        """How many more resources it would take to pay."""
        return max(0, _gap(self.due, amounts(self.hand)) - self.hand.count(Front.INGENUITY))


class _Price(NamedTuple):
    """What some faces ask and bring, whoever takes them."""

    cost: Amounts
    fronts: Hand
    net: Amounts
    """The cost less what the fronts are worth, which may leave less than nothing."""

    ingenuity: int


@lru_cache(maxsize=4096)
def _price(*faces: Face) -> _Price:
    cost = NOTHING
    fronts: Hand = ()
    for face in faces:
        if isinstance(face, Card):
            cost = tuple(map(add, cost, face.cost))
        else:
            fronts += (face,)
    net = tuple(map(sub, cost, amounts(fronts)))
    return _Price(cost, fronts, net, fronts.count(Front.INGENUITY))


def bill(town: Town, faces: Iterable[Face]) -> Bill:
    """For taking cards that show these faces."""
    price = _price(*faces)
    hand = tuple(sorted(town.hand + price.fronts))
    return Bill(price.cost, _less(price.cost, town.permanent), hand)


def affordable(town: Town, faces: Mapping[int, Face], pairs: Iterable[Pair]) -> list[Pair]:
    """The pairs whose bills would have nothing missing, found without making the bills."""
    means, ingenuity = tuple(map(add, town.permanent, amounts(town.hand))), town.ingenuity
    found = []
    for first, second in pairs:
        price = _price(faces[first], faces[second])
        if price.cost == NOTHING or _gap(price.net, means) <= ingenuity + price.ingenuity:
            found.append((first, second))
    return found


@lru_cache(maxsize=4096)
def amounts(cards: Hand) -> Amounts:
    """What some cards are worth of each resource, Ingenuity aside."""
    return tuple([cards.count(single) + 2 * cards.count(double) for single, double in _FRONTS])


def shortfall(cards: Hand, due: Amounts) -> Amounts:
    """What some cards leave for Ingenuity to cover."""
    return _less(due, amounts(cards))


def covers(cards: Hand, due: Amounts) -> bool:
    """Return whether some cards are enough for what is due."""
    return _gap(due, amounts(cards)) <= cards.count(Front.INGENUITY)


@lru_cache(maxsize=4096)
def payments(hand: Hand, due: Amounts) -> tuple[Hand, ...]:
    """Every way to cover what is due with no card to spare, the default first.

    That is the one with the fewest Ingenuity cards, then the least waste, then the fewest cards.
    """
    wild = hand.count(Front.INGENUITY)
    shares = [
        _shares((single,) * hand.count(single), (double,) * hand.count(double), owed, wild)
        for (single, double), owed in zip(_FRONTS, due, strict=True)
        if owed
    ]
    ways = (tuple(sorted(sum(parts, ()))) for parts in product(*shares))
    return tuple(sorted((way for way in ways if way.count(Front.INGENUITY) <= wild), key=_expense))


@lru_cache(maxsize=4096)
def _shares(singles: Hand, doubles: Hand, due: int, wild: int) -> tuple[Hand, ...]:
    """The ways to pay for one resource, given the hand's cards of it."""
    ways = []
    for twos in range(min(len(doubles), (due + 1) // 2) + 1):
        rest = max(0, due - 2 * twos)
        for ones in range(max(0, rest - wild), min(len(singles), rest) + 1):
            ways.append(doubles[:twos] + singles[:ones] + (Front.INGENUITY,) * (rest - ones))
    return tuple(ways)


def _expense(cards: Hand) -> tuple[int, int, int, Hand]:
    return cards.count(Front.INGENUITY), sum(card.worth for card in cards), len(cards), cards


def _gap(wanted: Amounts, had: Amounts) -> int:
    """How many resources are lacking in all. Too many of one make up for no other."""
    gap = 0
    for index, amount in enumerate(wanted):
        if amount > had[index]:
            gap += amount - had[index]
    return gap


def _less(wanted: Amounts, had: Amounts) -> Amounts:
    return tuple([a - b if a > b else 0 for a, b in zip(wanted, had, strict=True)])
