"""The market and the pile."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.townwright.cards import Card, Face, Front

SIDE = 4
CELLS = range(SIDE * SIDE)
Pair = tuple[int, int]

PAIRS: tuple[Pair, ...] = tuple(
    (cell, other)
    for cell in CELLS
    for other in (cell + 1, cell + SIDE)
    if other in CELLS and (other % SIDE or other == cell + SIDE)
)
"""The cells that share an edge, the lower first."""

ROW_PAIRS = tuple((cell, other) for cell, other in PAIRS if other == cell + 1)

NEIGHBOURS, ROW_NEIGHBOURS = (
    {cell: [sum(pair) - cell for pair in pairs if cell in pair] for cell in CELLS}
    for pairs in (PAIRS, ROW_PAIRS)
)

_DARK = {cell for cell in CELLS if sum(divmod(cell, SIDE)) % 2 == 0}
"""Every other cell, as on a chessboard."""

_LINES = (
    *(frozenset(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE)),
    *(frozenset(range(column, len(CELLS), SIDE)) for column in range(SIDE)),
)


class Offer(NamedTuple):
    card: Card
    building_up: bool

    @property
    def face(self) -> Face:
        """The side that is up."""
        return self.card if self.building_up else self.card.front


@dataclass(slots=True)
class Market:
    offers: dict[int, Offer]
    """By cell. A cell that is empty has no entry."""

    pile: list[Card]
    """Top first."""

    collected: tuple[Card, ...] = ()
    """The cards that went into hands, spent since or not. Their backs were never seen."""

    newest: tuple[int, ...] = ()
    """The cells filled since a player last drafted, who could not know what would lie there."""

    @classmethod
    def from_pile(cls, pile: list[Card], chequered: bool) -> "Market":
        """Return the market dealt from the top of a pile, perhaps half of it as buildings."""
        offers = {cell: Offer(pile[cell], chequered and cell in _DARK) for cell in CELLS}
        return cls(offers, pile[len(CELLS) :])

    def copy(self) -> "Market":
        """Return an independent copy."""
        return Market(self.offers.copy(), self.pile.copy(), self.collected, self.newest)

    def faces(self) -> dict[int, Face]:
        """Return what each cell shows."""
        return {cell: offer.face for cell, offer in self.offers.items()}

    def flippable(self) -> list[int]:
        """The cells in a row or a column of four fronts."""
        fronts = {cell for cell, offer in self.offers.items() if not offer.building_up}
        return sorted({cell for line in _LINES if line <= fronts for cell in line})

    def collect(self, card: Card) -> Front:
        """Note that a card goes into a hand, and return its front."""
        self.collected += (card,)
        return card.front

    def reshuffle(self, deck: Iterable[Card], built: set[Card], rng: random.Random) -> None:
        """Deal afresh every card whose back is unseen, keeping its tier and any front seen."""
        seen = built | {offer.card for offer in self.offers.values() if offer.building_up}
        unseen = [card for card in deck if card not in seen]
        rng.shuffle(unseen)
        alike: dict[tuple[int, Front], list[Card]] = defaultdict(list)
        for card in unseen:
            alike[card.tier, card.front].append(card)

        def another(card: Card) -> Card:
            return alike[card.tier, card.front].pop()

        for cell, offer in sorted(self.offers.items()):
            if not offer.building_up:
                self.offers[cell] = Offer(another(offer.card), False)
        self.collected = tuple(map(another, self.collected))
        top = [another(card) for card in self.pile[:1]]
        rest = [card for cards in alike.values() for card in cards]
        rng.shuffle(rest)
        tiers: dict[int, list[Card]] = defaultdict(list)
        for card in rest:
            tiers[card.tier].append(card)
        self.pile = top + [tiers[card.tier].pop() for card in self.pile[1:]]
