"""Shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from game.rules.ruleset import PlainData, Setup, SetupError, decode_deal
from game.rules.townwright.cards import CARDS
from game.rules.townwright.tokens import TOKENS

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
    size = SIZES[players]
    pile: list[int] = []
    for tier, count in size.tiers.items():
        pile += rng.sample([card.id for card in CARDS.values() if card.tier == tier], count)
    return {"pile": pile, "tokens": rng.sample(list(TOKENS), size.tokens)}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal, size = decode_deal(setup.deal, Deal), SIZES[setup.players]
    _check_ids("card", deal.pile, CARDS, sum(size.tiers.values()))
    _check_ids("token", deal.tokens, TOKENS, size.tokens)
    if [CARDS[card].tier for card in deal.pile] != list(Counter(size.tiers).elements()):
        tiers = ", then ".join(f"{count} of tier {tier}" for tier, count in size.tiers.items())
        raise SetupError(f"The pile of the deal must have {tiers}.")
    return deal


def _check_ids(piece: str, dealt: list[int], known: Collection[int], size: int) -> None:
    for each, count in Counter(dealt).items():
        if each not in known:
            raise SetupError(f"The deal names a {piece} {each}, and there is none.")
        if count > 1:
            raise SetupError(f"The deal has the {piece} {each} more than once.")
    if len(dealt) != size:
        raise SetupError(f"The deal must have {size} {piece}s, not {len(dealt)}.")
