"""Shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from typing import NamedTuple

import msgspec

from game.rules.ruleset import PlainData, Setup, SetupError, check_pieces, decode_deal
from game.rules.townwright.cards import CARDS
from game.rules.townwright.lengths import length_of
from game.rules.townwright.tokens import TOKENS
from game.words.message import Message, plural

_TOKENS_DEALT = {2: 10, 3: 12, 4: 14}


class Sizes(NamedTuple):
    tiers: dict[int, int]
    tokens: int


def _sizes(players: int, options: PlainData) -> Sizes:
    towns = max(players, 2)
    return Sizes(dict(enumerate(length_of(options).decks[towns], 1)), _TOKENS_DEALT[towns])


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    pile: list[int]
    tokens: list[int]


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    """Return a fair deal, as plain data."""
    size = _sizes(players, options)
    pile: list[int] = []
    for tier, count in size.tiers.items():
        pile += rng.sample([card.id for card in CARDS.values() if card.tier == tier], count)
    return {"pile": pile, "tokens": rng.sample(list(TOKENS), size.tokens)}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal, size = decode_deal(setup.deal, Deal), _sizes(setup.players, setup.options)
    cards = sum(size.tiers.values())
    check_pieces(deal.pile, CARDS, cards, Message("card"), plural("{n} card", "{n} cards"))
    check_pieces(
        deal.tokens, TOKENS, size.tokens, Message("token"), plural("{n} token", "{n} tokens")
    )
    if [CARDS[card].tier for card in deal.pile] != list(Counter(size.tiers).elements()):
        tiers = size.tiers
        raise SetupError(
            Message(
                "The pile of the deal must have {first} of tier 1, then {second} of tier 2, then "
                "{third} of tier 3.",
                first=tiers[1],
                second=tiers[2],
                third=tiers[3],
            )
        )
    return deal
