"""Shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from game.rules.ruleset import PlainData, Setup, SetupError, decode_deal
from game.rules.townwright.cards import CARDS
from game.rules.townwright.tokens import TOKENS
from game.words.message import Message, plural

TURNS = 17
"""Each player's. A turn uses two cards, so the pile lasts until the very last one."""


class Sizes(NamedTuple):
    tiers: dict[int, int]
    tokens: int


_FOR_TWO = Sizes({1: 40, 2: 24, 3: 18}, tokens=10)
SIZES = {
    1: _FOR_TWO,
    2: _FOR_TWO,
    3: Sizes({1: 52, 2: 36, 3: 28}, tokens=12),
    4: Sizes({1: 64, 2: 48, 3: 38}, tokens=14),
}


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    pile: list[int]
    tokens: list[int]


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    """Return a fair deal, as plain data."""
    size = SIZES[players]
    pile: list[int] = []
    for tier, count in size.tiers.items():
        pile += rng.sample([card.id for card in CARDS.values() if card.tier == tier], count)
    return {"pile": pile, "tokens": rng.sample(list(TOKENS), size.tokens)}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal, size = decode_deal(setup.deal, Deal), SIZES[setup.players]
    _check_ids(
        Message("card"), plural("{n} card", "{n} cards"), deal.pile, CARDS, sum(size.tiers.values())
    )
    _check_ids(
        Message("token"), plural("{n} token", "{n} tokens"), deal.tokens, TOKENS, size.tokens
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


def _check_ids(
    piece: Message, so_many: Message, dealt: list[int], known: Collection[int], size: int
) -> None:
    for each, count in Counter(dealt).items():
        if each not in known:
            raise SetupError(
                Message("The deal names a {piece} {id}, and there is none.", piece=piece, id=each)
            )
        if count > 1:
            raise SetupError(
                Message("The deal has the {piece} {id} more than once.", piece=piece, id=each)
            )
    if len(dealt) != size:
        raise SetupError(
            Message(
                "The deal must have {pieces}, not {count}.",
                pieces=so_many.given(n=size),
                count=len(dealt),
            )
        )
