"""Shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from collections.abc import Container

import msgspec

from game.rules.position import redeal
from game.rules.ruleset import PlainData, Setup, SetupError, decode_deal
from game.rules.skygardens.components import FIRST_GAME, PUBLICS, STACKS, TOWERS


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    towers: list[str]
    publics: list[str]


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    chosen = FIRST_GAME if options["first_game"] else redeal(TOWERS, rng)[:STACKS]
    return {"towers": [name for name in TOWERS if name in chosen], "publics": redeal(PUBLICS, rng)}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal = decode_deal(setup.deal, Deal)
    _check_list(deal.towers, TOWERS, STACKS, "tower")
    _check_list(deal.publics, PUBLICS, len(PUBLICS), "public structure")
    if setup.options["first_game"] and set(deal.towers) != set(FIRST_GAME):
        raise SetupError(f"With first_game, the deal's towers must be {', '.join(FIRST_GAME)}.")
    return deal


def _check_list(names: list[str], known: Container[str], size: int, noun: str) -> None:
    for name, count in Counter(names).items():
        if name not in known:
            raise SetupError(f"The deal names a {noun} {name!r}, and there is none.")
        if count > 1:
            raise SetupError(f"The deal has the {noun} {name!r} more than once.")
    if len(names) != size:
        raise SetupError(f"The deal must have {size} {noun}s, not {len(names)}.")
