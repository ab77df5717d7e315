"""How well a seat stands in Townwright: its points, and what its town may yet bring."""

from functools import lru_cache
from itertools import accumulate
from statistics import fmean

from game.bots.townwright.token_outlook import hope
from game.rules.townwright import TownwrightPosition, paying, scoring
from game.rules.townwright.cards import CARDS, RESOURCES, Amounts, Card, Front
from game.rules.townwright.lengths import FULL_GAME
from game.rules.townwright.market import Market
from game.rules.townwright.town import Town

_NTH_PRODUCER = (1.0, 0.85, 0.55, 0.3, 0.1)
"""The use of each further producer of one resource: few buildings cost more than three."""

_NTH_RESOURCE = (1.0, 0.9, 0.75, 0.6, 0.4, 0.2, 0.1)
_REACH_BY_LACK = (1.0, 0.45, 0.15, 0.0)
"""A building that is a little too dear may lie beside the very card that is lacking."""

_ONE_SHORT = 0.35
"""How much a building on show counts if one resource is lacking, even with its best partner."""

_LEFT_BY_A_RIVAL = 0.5
"""The chance that a rival who could afford a building takes something else."""

_PRODUCER_EARLY = 7.0
"""About what a producer adds to the final score, if it is built at the very start."""


def features(position: TownwrightPosition, seat: int) -> dict[str, float]:
    """Return the measures of how well a seat stands, by name."""
    if position.is_rival(seat):
        return {"points": position.score(seat)}
    found: dict[str, float] = {"points": position.score(seat)}
    if position.rival_level:
        found["rival"] = position.score(seat + 1)
    town, left = position.towns[seat], position.turns_left(seat)
    if not left:
        return found
    # What a producer brings goes by the turns left, however long the game has been.
    time, wild = left / FULL_GAME.turns, town.ingenuity
    # A token that is still to be earned has about half of the time in which to grow.
    offered = sorted([hope(token, town, left // 2) for token in position.supply], reverse=True)
    in_sight = _in_sight(position, seat, max(offered, default=0), time)
    production = _diminishing(town.permanent, _NTH_PRODUCER)
    tier = 3 if left <= position.length.turns // 3 else 2
    reach = share_in_reach(tuple(sorted(_means(town))), wild, tier)
    return found | {
        "token_growth": sum(hope(t, town, left) - scoring.worth(t, town) for t in town.tokens),
        "token_prospects": sum(offered[:2]) / 2 * min(1.0, left / 5),
        "production": production * time,
        # An early producer also pays for more producers, so its worth grows faster than the time.
        "production_early": production * time**2,
        "reach": reach,
        "reach_early": reach * time,
        "in_sight": _expected_best(in_sight),
        "in_reserve": sum(worth for worth, _ in in_sight[:3]),
        "resources": _diminishing(paying.amounts(town.hand), _NTH_RESOURCE) * time,
        "ingenuity": wild * time,
    }


def _in_sight(
    position: TownwrightPosition, seat: int, token: float, time: float
) -> list[tuple[float, float]]:
    """The buildings that a seat could take next, best first: their worth, and chance to stay.

    The newest cards are left out: while a turn is weighed, they are only guesses.
    """
    assert position.to_move is not None
    market, towns, found = position.market, position.towns, []
    means, wild = _means(towns[seat]), towns[seat].ingenuity
    sooner = (towns[seat - back - 1] for back in range((seat - position.to_move) % len(towns)))
    rivals = [(_means(town), town.ingenuity) for town in sooner]
    for cell, (card, building_up) in market.offers.items():
        if not building_up or cell in market.newest or _lack(card, means, None) - wild > 3:
            continue
        partners = _fronts_beside(market, position.twist.neighbours[cell])
        lack = _least_lack(card, means, partners) - wild
        if lack > 1:
            continue
        gift = token if card.kind == "civic" else _PRODUCER_EARLY * time * bool(card.produces)
        able = sum([_least_lack(card, theirs, partners) <= spare for theirs, spare in rivals])
        found.append(
            ((card.points + gift) * (_ONE_SHORT if lack == 1 else 1), _LEFT_BY_A_RIVAL**able)
        )
    return sorted(found, reverse=True)


def _expected_best(in_sight: list[tuple[float, float]]) -> float:
    expected = 0.0
    for worth, stays in reversed(in_sight):
        expected += stays * (worth - expected)
    return expected


def _means(town: Town) -> Amounts:
    return tuple(map(int.__add__, town.permanent, paying.amounts(town.hand)))


def _fronts_beside(market: Market, neighbours: list[int]) -> list[Front | None]:
    """None stands for one of the newest."""
    offers = market.offers
    return [
        None if other in market.newest else offers[other].card.front
        for other in neighbours
        if other in offers and not offers[other].building_up
    ]


def _least_lack(card: Card, means: Amounts, partners: list[Front | None]) -> int:
    """With no front beside it, a building is about one resource further off."""
    if not partners:
        return _lack(card, means, None) + 1
    return min([_lack(card, means, partner) for partner in partners])


@lru_cache(maxsize=1 << 16)
def _lack(card: Card, means: Amounts, partner: Front | None) -> int:
    """How many resources a building would be short of, if it were taken with a front."""
    short = [max(0, cost - had) for cost, had in zip(card.cost, means, strict=True)]
    if partner is None or partner is Front.INGENUITY:
        return sum(short) - (partner is not None)
    return sum(short) - min(partner.worth, short[RESOURCES.index(partner.resource)])


@lru_cache(maxsize=1 << 14)
def share_in_reach(means: Amounts, wild: int, tier: int) -> float:
    """The deck treats all resources alike, so it does not matter which are the plentiful ones."""
    lacks = (_lack(card, means, None) - wild for card in CARDS.values() if card.tier == tier)
    return fmean(_REACH_BY_LACK[min(max(lack, 0), len(_REACH_BY_LACK) - 1)] for lack in lacks)


@lru_cache(maxsize=1 << 14)
def _diminishing(amounts: Amounts, worths: tuple[float, ...]) -> float:
    totals = [0.0, *accumulate(worths)]
    return sum(totals[min(amount, len(worths))] for amount in amounts)
