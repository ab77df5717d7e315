"""Shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from dataclasses import dataclass

import msgspec

from game.rules.boroughs.components import GOALS, LAST_ROUND, TILES
from game.rules.position import redeal
from game.rules.ruleset import PlainData, Setup, SetupError, decode_deal

STACKS = ("a", "b", "c")
SPARE_TILES = 4
"""The C tiles that lie under the part of the stack that holds Last Round."""


@dataclass(frozen=True, slots=True)
class Sizes:
    stack: int
    window: int
    """Last Round is shuffled in among this many tiles at the bottom of stack C."""

    public_goals: int
    offers: int


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    a: list[str]
    b: list[str]
    c: list[str]
    goals: list[str] = []
    offers: list[list[str]] = []


def sizes(players: int, solo: str | None) -> Sizes:
    if solo == "planner":
        return Sizes(stack=15, window=6, public_goals=0, offers=0)
    if solo == "rival":
        return Sizes(stack=18, window=9, public_goals=3, offers=0)
    return Sizes(stack=9 + 3 * players, window=3 * players, public_goals=players, offers=players)


def full_stack(stack: str) -> Counter[str]:
    """Every tile in the box that has this letter on its back."""
    return Counter({name: tile.copies for name, tile in TILES.items() if tile.stack == stack})


def hide_last_round(tiles: list[str], window: int, rng: random.Random) -> None:
    """Put Last Round at a random depth within what is left of its window."""
    deepest = len(tiles) - SPARE_TILES
    tiles.insert(rng.randint(max(0, deepest - window), deepest), LAST_ROUND)


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    size = sizes(players, options.get("solo"))
    a, b, c = (redeal(full_stack(stack).elements(), rng) for stack in STACKS)
    a, b, c = a[: size.stack], b[: size.stack], c[: size.stack + SPARE_TILES]
    hide_last_round(c, size.window, rng)
    goals = redeal(GOALS, rng)
    offers = [[goals.pop(), goals.pop()] for _ in range(size.offers)]
    return {"a": a, "b": b, "c": c, "goals": goals[: size.public_goals], "offers": offers}


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal = decode_deal(setup.deal, Deal)
    size = sizes(setup.players, setup.options.get("solo"))
    if deal.c.count(LAST_ROUND) != 1:
        raise SetupError(f"Stack c of the deal must hold {LAST_ROUND!r} exactly once.")
    _check_stack("a", deal.a, size.stack)
    _check_stack("b", deal.b, size.stack)
    _check_stack("c", [tile for tile in deal.c if tile != LAST_ROUND], size.stack + SPARE_TILES)
    if not size.stack - size.window <= deal.c.index(LAST_ROUND) <= size.stack:
        raise SetupError(
            f"In stack c of the deal, {LAST_ROUND!r} must lie under "
            f"{size.stack - size.window} to {size.stack} tiles."
        )
    _check_goals(deal, size)
    return deal


def _check_stack(stack: str, tiles: list[str], size: int) -> None:
    available = full_stack(stack)
    for tile, count in Counter(tiles).items():
        if tile not in available:
            raise SetupError(f"The deal has {tile!r} in stack {stack}, which has no such tile.")
        if count > available[tile]:
            raise SetupError(f"The deal has {count} of {tile!r}; there are {available[tile]}.")
    if len(tiles) != size:
        raise SetupError(f"Stack {stack} of the deal must have {size} tiles, not {len(tiles)}.")


def _check_goals(deal: Deal, size: Sizes) -> None:
    if len(deal.goals) != size.public_goals:
        raise SetupError(f"The deal must have {size.public_goals} goals, not {len(deal.goals)}.")
    # A solo player's lack of an offer may be written as [] or as [[]].
    deal.offers = [offer for offer in deal.offers if offer]
    if [len(offer) for offer in deal.offers] != [2] * size.offers:
        raise SetupError(f"The deal must have {size.offers} offers of two goals each.")
    dealt = Counter(deal.goals + [goal for offer in deal.offers for goal in offer])
    for goal, count in dealt.items():
        if goal not in GOALS:
            raise SetupError(f"The deal names a goal {goal!r}, and there is none.")
        if count > 1:
            raise SetupError(f"The deal has the goal {goal!r} more than once.")
