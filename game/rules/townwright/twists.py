"""What a twist can change in Townwright. twists.toml lists the twists."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.rules.townwright import market
from game.rules.townwright.cards import CARDS, ORCHARDS, Card, Hand, reprinted
from game.rules.townwright.tokens import TOKENS, Token
from game.rules.townwright.town import Town
from game.rules.twists import Twist, Twists
from game.words.message import Message, plural


class TownwrightTwist(Twist, frozen=True, kw_only=True):
    """Changed points are printed on the cards and tokens, so all that reads those knows them."""

    orchards: Annotated[int, Meta(ge=0, le=len(ORCHARDS))] = 0
    """Stand in each player's town from the start."""
    producer_bonus: Annotated[int, Meta(ge=0, le=5)] = 0
    flipping: bool = True
    chequered: bool = False
    """Every other card of the market starts as a building.

    Without flips, nobody would want to be the first to bring a building into it.
    """
    rows_only: bool = False
    """No pair may lie one above the other."""
    token_factor: Annotated[int, Meta(ge=1, le=3)] = 1
    variety_points: Annotated[int, Meta(ge=0, le=9)] = 0
    """Of a token that each player starts with, for each resource that they produce at all."""

    @property
    def pairs(self) -> Sequence[market.Pair]:
        """The cells that may be taken together."""
        return market.ROW_PAIRS if self.rows_only else market.PAIRS

    @property
    def neighbours(self) -> Mapping[int, list[int]]:
        """For each cell, those with which it may be taken."""
        return market.ROW_NEIGHBOURS if self.rows_only else market.NEIGHBOURS

    @property
    def cards(self) -> Mapping[int, Card]:
        """The whole deck, by id."""
        return _cards(self.producer_bonus)

    @property
    def tokens(self) -> Mapping[int, Token]:
        """All the tokens that a supply may hold, by id."""
        return _tokens(self.token_factor)

    def first_town(self, hand: Hand) -> Town:
        """Return what a player starts with."""
        town = Town(hand)
        for orchard in ORCHARDS[: self.orchards]:
            town = town.with_building(orchard)
        if self.variety_points:
            town = town.with_token(Token(len(TOKENS) + 1, self.variety_points, "resource", least=1))
        return town

    def describe(self) -> list[Message]:
        orchards = plural(
            "Each player starts with {n} Orchard, which pays {n} ecology in every turn.",
            "Each player starts with {n} Orchards, which pay {n} ecology in every turn.",
            n=self.orchards,
        )
        producers = plural(
            "Every building that makes a resource scores {n} extra point, as its card shows.",
            "Every building that makes a resource scores {n} extra points, as its card shows.",
            n=self.producer_bonus,
        )
        tokens = plural(
            "Civic tokens are worth {n} time as much, as they show.",
            "Civic tokens are worth {n} times as much, as they show.",
            n=self.token_factor,
        )
        variety = plural(
            "Each player starts with a token: {n} point for each kind of resource they produce.",
            "Each player starts with a token: {n} points for each kind of resource they produce.",
            n=self.variety_points,
        )
        changes = (
            (self.orchards, orchards),
            (self.producer_bonus, producers),
            (not self.flipping, Message("Nobody may flip a card.")),
            (self.chequered, Message("Half of the market starts as buildings.")),
            (self.rows_only, Message("The two cards that you take must lie in the same row.")),
            (self.token_factor > 1, tokens),
            (self.variety_points, variety),
        )
        return [words for differs, words in changes if differs]


@cache
def _cards(producer_bonus: int) -> Mapping[int, Card]:
    return {
        card.id: reprinted(card.id, card.points + producer_bonus * (card.kind == "producer"))
        for card in CARDS.values()
    }


@cache
def _tokens(factor: int) -> Mapping[int, Token]:
    return {token.id: replace(token, points=token.points * factor) for token in TOKENS.values()}


TWISTS = Twists.of(__package__, TownwrightTwist)
