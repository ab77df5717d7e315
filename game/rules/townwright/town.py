"""All that one player has."""

import msgspec
from msgspec.structs import replace

from game.rules.townwright.cards import NOTHING, RESOURCES, Amounts, Card, Front, Hand
from game.rules.townwright.tokens import Token


class Town(msgspec.Struct, frozen=True):
    """It never changes, so copies of a position can share it."""

    hand: Hand = ()
    city: tuple[Card, ...] = ()
    tokens: tuple[Token, ...] = ()
    permanent: Amounts = NOTHING
    """What the city produces. `with_building` keeps it, and `printed`, in step with the city."""

    printed: int = 0

    def with_cards(self, fronts: Hand) -> "Town":
        """Return the town with more cards in its hand."""
        return replace(self, hand=tuple(sorted(self.hand + fronts)))

    def without_cards(self, fronts: Hand) -> "Town":
        """Return the town with some cards spent."""
        hand = list(self.hand)
        for front in fronts:
            hand.remove(front)
        return replace(self, hand=tuple(hand))

    def with_building(self, card: Card) -> "Town":
        """Return the town with one more building."""
        permanent = list(self.permanent)
        if card.produces:
            permanent[RESOURCES.index(card.produces)] += 1
        city, printed = (*self.city, card), self.printed + card.points
        return replace(self, city=city, permanent=tuple(permanent), printed=printed)

    def with_token(self, token: Token) -> "Town":
        """Return the town with one more civic token."""
        return replace(self, tokens=(*self.tokens, token))

    def produces(self, resource: str) -> int:
        """Return how much of a resource the city pays in every turn."""
        return self.permanent[RESOURCES.index(resource)]

    @property
    def ingenuity(self) -> int:
        """How many Ingenuity cards are in the hand."""
        return self.hand.count(Front.INGENUITY)
