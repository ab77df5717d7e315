"""How well a seat stands in Townwright: its points, and what its town may yet bring."""

from functools import lru_cache
from itertools import accumulate
from statistics import fmean

from game.bots.townwright.prospects import hope
from game.rules.townwright import TownwrightPosition, paying, scoring
from game.rules.townwright.cards import CARDS, RESOURCES, Amounts, Card, Front
from game.rules.townwright.deal import TURNS
from game.rules.townwright.market import NEIGHBOURS, Market

_NTH_PRODUCER = (1.0, 0.85, 0.55, 0.3, 0.1)
"""The use of each further producer of one resource: few buildings cost more than three."""

_NTH_RESOURCE = (1.0, 0.9, 0.75, 0.6, 0.4, 0.2, 0.1)
_REACH_BY_LACK = (1.0, 0.45, 0.15, 0.0)
"""A building that is a little too dear may lie beside the very card that is lacking."""

_ONE_SHORT = 0.35
"""How much a building on show counts if one resource is lacking, even with its best partner."""

_PRODUCER_EARLY = 7.0
"""About what a producer adds to the final score, if it is built at the very start."""


def features(position: TownwrightPosition, seat: int) -> dict[str, float]:
    if position.is_rival(seat):
        return {"points": position.score(seat)}
    found: dict[str, float] = {"points": position.score(seat)}
    if position.rival_level:
        found["rival"] = position.score(seat + 1)
    town, left = position.towns[seat], position.turns_left(seat)
    if not left:
        return found
    time, wild = left / TURNS, town.ingenuity
    in_hand = paying.amounts(town.hand)
    means = tuple(map(int.__add__, town.permanent, in_hand))
    # A token that is still to be earned has about half of the time in which to grow.
    offered = sorted([hope(token, town, left // 2) for token in position.supply], reverse=True)
    best, *others = _in_sight(position.market, means, wild, max(offered, default=0), time)
    production = _diminishing(town.permanent, _NTH_PRODUCER)
    reach = _share_in_reach(tuple(sorted(means)), wild, tier=3 if left <= 5 else 2)
    return found | {
        "token_growth": sum(hope(t, town, left) - scoring.worth(t, town) for t in town.tokens),
        "token_prospects": sum(offered[:2]) / 2 * min(1.0, left / 5),
        "token_prospects_early": sum(offered[:4]) / 4 * time,
        "production": production * time,
        # An early producer also pays for more producers, so its worth grows faster than the time.
        "production_early": production * time**2,
        "reach": reach,
        "reach_early": reach * time,
        # The more rivals there are, the less likely the best building is to stay.
        "in_sight": best * 2 / len(position.towns),
        "in_reserve": sum(others[:2]),
        "resources": _diminishing(in_hand, _NTH_RESOURCE) * time,
        "ingenuity": wild * time,
    }


def _in_sight(market: Market, means: Amounts, wild: int, token: float, time: float) -> list[float]:
    """The worth of each building on show that could be taken next, the best first.

    The newest cards are left out: while a turn is weighed, they are only guesses.
    """
    offers, worths = market.offers, [0.0]
    for cell, (card, building_up) in offers.items():
        if not building_up or cell in market.newest:
            continue
        if _lack(card, means, None) - wild > 3:
            continue
        lacks = [
            _lack(card, means, None if other in market.newest else offers[other].card.front)
            for other in NEIGHBOURS[cell]
            if other in offers and not offers[other].building_up
        ]
        lack = min(lacks, default=_lack(card, means, None) + 1) - wild
        if lack <= 1:
            gift = token if card.kind == "civic" else _PRODUCER_EARLY * time * bool(card.produces)
            worths.append((card.points + gift) * (_ONE_SHORT if lack == 1 else 1))
    return sorted(worths, reverse=True)


@lru_cache(maxsize=1 << 16)
def _lack(card: Card, means: Amounts, partner: Front | None) -> int:
    """How many resources a building would be short of, if it were taken with a front."""
    short = [max(0, cost - had) for cost, had in zip(card.cost, means, strict=True)]
    if partner is None or partner is Front.INGENUITY:
        return sum(short) - (partner is not None)
    return sum(short) - min(partner.worth, short[RESOURCES.index(partner.resource)])


@lru_cache(maxsize=1 << 14)
def _share_in_reach(means: Amounts, wild: int, tier: int) -> float:
    """The deck treats all resources alike, so it does not matter which are the plentiful ones."""
    lacks = (_lack(card, means, None) - wild for card in CARDS.values() if card.tier == tier)
    return fmean(_REACH_BY_LACK[min(max(lack, 0), len(_REACH_BY_LACK) - 1)] for lack in lacks)


@lru_cache(maxsize=1 << 14)
def _diminishing(amounts: Amounts, worths: tuple[float, ...]) -> float:
    totals = [0.0, *accumulate(worths)]
    return sum(totals[min(amount, len(worths))] for amount in amounts)
