"""Shuffling a deal, and checking one that was handed in."""

import random

import msgspec

from game.rules.position import redeal
from game.rules.ruleset import PlainData, Setup, SetupError, check_pieces, decode_deal
from game.rules.skygardens.components import FIRST_GAME, PUBLICS, TOWERS
from game.rules.skygardens.twists import TWISTS
from game.words.message import Message, plural


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    towers: list[str]
    publics: list[str]


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    """Return a fair deal, as plain data."""
    kinds = TWISTS.among(options).kinds
    chosen = (FIRST_GAME if options["first_game"] else redeal(TOWERS, rng))[:kinds]
    return {"towers": [name for name in TOWERS if name in chosen], "publics": redeal(PUBLICS, rng)}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal, kinds = decode_deal(setup.deal, Deal), TWISTS.among(setup.options).kinds
    check_pieces(deal.towers, TOWERS, kinds, Message("tower"), plural("{n} tower", "{n} towers"))
    check_pieces(
        deal.publics,
        PUBLICS,
        len(PUBLICS),
        Message("public structure"),
        plural("{n} public structure", "{n} public structures"),
    )
    first = FIRST_GAME[:kinds]
    if setup.options["first_game"] and set(deal.towers) != set(first):
        raise SetupError(
            Message("With first_game, the deal's towers must be {names}.", names=", ".join(first))
        )
    return deal
