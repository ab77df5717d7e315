"""Opponents that the Expert never trained with: Medium, pulled hard towards one way of playing."""

import random
from collections.abc import Callable, Iterable
from typing import Any

from game.bots.powerlines.turns import wider_turns
from game.bots.registry import STRATEGIES
from game.bots.strategy import Turn
from game.bots.style import Deed, money_held, share_spent
from game.rules.boroughs import BoroughsPosition
from game.rules.position import Position
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.moves import Bid
from game.rules.skygardens import SkygardensPosition
from game.rules.townwright import TownwrightPosition

STYLES = ("rusher", "hoarder", "overbidder")

_Pull = Callable[[Deed[Any]], float]
"""What a style adds to a turn's value, in the game's points."""


def _dear_bid(deed: Deed[PowerLinesPosition]) -> float:
    """It stays in until a plant costs twice its number."""
    bid, auction = deed.turn[0], deed.before.auction
    return 40 * bool(auction and isinstance(bid, Bid) and bid.bid <= 2 * auction.plant.least_bid)


_PULLS: dict[type[Position], dict[str, _Pull]] = {
    TownwrightPosition: {
        "rusher": lambda deed: 1.5 * len(deed.after.towns[deed.seat].city),
        "hoarder": lambda deed: 0.8 * len(deed.after.towns[deed.seat].hand),
        "overbidder": lambda deed: 0.6 * deed.after.towns[deed.seat].printed,
    },
    SkygardensPosition: {
        "rusher": lambda deed: -5 * deed.after.cities[deed.seat].room,
        "hoarder": lambda deed: 0.2 * money_held(deed),
        "overbidder": lambda deed: 0.9 * deed.after.tracks(deed.seat)["loans"],
    },
    BoroughsPosition: {
        "rusher": lambda deed: 0.7 * deed.after.tracks(deed.seat)["pop"],
        "hoarder": lambda deed: 0.25 * money_held(deed),
        "overbidder": lambda deed: 6 * share_spent(deed),
    },
    PowerLinesPosition: {
        "rusher": lambda deed: 15 * len(deed.after.companies[deed.seat].cities),
        "hoarder": lambda deed: 4 * sum(deed.after.companies[deed.seat].stock),
        "overbidder": _dear_bid,
    },
}


def plan(position: Position, style: str, rng: random.Random) -> Turn:
    """Return the turn of one of the `STYLES`."""
    seat, kind = position.to_move, type(position)
    assert seat is not None
    strategy, pull, view = STRATEGIES[kind], _PULLS[kind][style], position.guess(seat, rng)
    turns: Callable[[Any], Iterable[tuple[Turn, Any]]] = strategy.hard_turns or strategy.turns
    if kind is PowerLinesPosition:
        turns = wider_turns
    deeds = (Deed(seat, view, *each) for each in turns(view))
    return max(deeds, key=lambda deed: strategy.value(deed.after, seat) + pull(deed)).turn
