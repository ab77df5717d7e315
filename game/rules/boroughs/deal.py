"""Shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from functools import lru_cache

import msgspec

from game.rules.boroughs.components import LAST_ROUND
from game.rules.boroughs.variant import Variant
from game.rules.position import redeal
from game.rules.ruleset import PlainData, Setup, SetupError, decode_deal
from game.words.message import Message, plural

STACKS = ("a", "b", "c")
SPARE_TILES = 4
"""The C tiles that lie under the part of the stack that holds Last Round."""


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    a: list[str]
    b: list[str]
    c: list[str]
    goals: list[str] = []
    offers: list[list[str]] = []


@lru_cache(maxsize=32)
def full_stack(stack: str, variant: Variant) -> tuple[str, ...]:
    """Every tile in the box that has this letter on its back, once for each copy."""
    tiles = [tile for tile in variant.tiles.values() if tile.stack == stack]
    return tuple(tile.id for tile in tiles for _ in range(tile.copies))


def hide_last_round(tiles: list[str], window: int, rng: random.Random) -> None:
    """Put Last Round at a random depth within what is left of its window."""
    deepest = len(tiles) - SPARE_TILES
    tiles.insert(rng.randint(max(0, deepest - window), deepest), LAST_ROUND)


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    """Return a fair deal, as plain data."""
    size = Variant.of(players, options)
    in_a, in_b, in_c = size.stacks
    a, b, c = (redeal(full_stack(stack, size), rng) for stack in STACKS)
    a, b, c = a[:in_a], b[:in_b], c[: in_c + SPARE_TILES]
    hide_last_round(c, size.window, rng)
    goals = redeal(size.twist.goals(), rng)
    offers = [[goals.pop(), goals.pop()] for _ in range(size.offers)]
    return {"a": a, "b": b, "c": c, "goals": goals[: size.public_goals], "offers": offers}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal = decode_deal(setup.deal, Deal)
    size = Variant.of(setup.players, setup.options)
    in_a, in_b, in_c = size.stacks
    if deal.c.count(LAST_ROUND) != 1:
        raise SetupError(
            Message(
                "Stack c of the deal must hold {last_round} exactly once.",
                last_round=repr(LAST_ROUND),
            )
        )
    _check_stack("a", deal.a, in_a, size)
    _check_stack("b", deal.b, in_b, size)
    _check_stack("c", [tile for tile in deal.c if tile != LAST_ROUND], in_c + SPARE_TILES, size)
    if not in_c - size.window <= deal.c.index(LAST_ROUND) <= in_c:
        raise SetupError(
            plural(
                "In stack c of the deal, {last_round} must lie under {number} to {n} tile.",
                "In stack c of the deal, {last_round} must lie under {number} to {n} tiles.",
                last_round=repr(LAST_ROUND),
                number=in_c - size.window,
                n=in_c,
            )
        )
    _check_goals(deal, size)
    return deal


def _check_stack(stack: str, tiles: list[str], size: int, variant: Variant) -> None:
    available = Counter(full_stack(stack, variant))
    for tile, count in Counter(tiles).items():
        if tile not in available:
            raise SetupError(
                Message(
                    "The deal has {tile} in stack {stack}, which has no such tile.",
                    tile=repr(tile),
                    stack=stack,
                )
            )
        if count > available[tile]:
            raise SetupError(
                Message(
                    "The deal has {count} of {tile}; there are {available}.",
                    count=count,
                    tile=repr(tile),
                    available=available[tile],
                )
            )
    if len(tiles) != size:
        raise SetupError(
            plural(
                "Stack {stack} of the deal must have {n} tile, not {count}.",
                "Stack {stack} of the deal must have {n} tiles, not {count}.",
                stack=stack,
                n=size,
                count=len(tiles),
            )
        )


def _check_goals(deal: Deal, size: Variant) -> None:
    if len(deal.goals) != size.public_goals:
        raise SetupError(
            plural(
                "The deal must have {n} goal, not {count}.",
                "The deal must have {n} goals, not {count}.",
                n=size.public_goals,
                count=len(deal.goals),
            )
        )
    # A solo player's lack of an offer may be written as [] or as [[]].
    deal.offers = [offer for offer in deal.offers if offer]
    if [len(offer) for offer in deal.offers] != [2] * size.offers:
        raise SetupError(
            plural(
                "The deal must have {n} offer of two goals each.",
                "The deal must have {n} offers of two goals each.",
                n=size.offers,
            )
        )
    dealt = Counter(deal.goals + [goal for offer in deal.offers for goal in offer])
    for goal, count in dealt.items():
        if goal not in size.twist.goals():
            raise SetupError(
                Message("The deal names a goal {goal}, and there is none.", goal=repr(goal))
            )
        if count > 1:
            raise SetupError(
                Message("The deal has the goal {goal} more than once.", goal=repr(goal))
            )
