"""How well a seat stands in Townwright: its points, and what its town may yet bring."""

from functools import lru_cache
from itertools import accumulate
from math import exp, factorial, prod
from statistics import fmean

from game.rules.townwright import TownwrightPosition, paying, scoring
from game.rules.townwright.cards import CARDS, Amounts
from game.rules.townwright.deal import TURNS
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town

# What a competent player is expected to add each turn.
PRODUCERS_PER_TURN = 0.13
"""Of each resource."""

LANDMARKS_PER_TURN = 0.2
TOKENS_PER_TURN = 0.2

TURNS_TO_SPEND = 3
"""With fewer turns left, cards in hand lose their worth."""

_NTH_PRODUCER = (1.0, 0.85, 0.65, 0.45, 0.3)
"""The use of each further producer of one resource: few buildings cost more than three."""

_NTH_RESOURCE = (1.0, 0.9, 0.75, 0.6, 0.4, 0.2, 0.1)
_REACH_BY_LACK = (1.0, 0.45, 0.15, 0.0)
"""A building that is a little too dear may lie beside the very card that is lacking."""

_MOST_NEW_PRODUCERS = 6


def features(position: TownwrightPosition, seat: int) -> dict[str, float]:
    if position.is_rival(seat):
        return {"points": position.score(seat)}
    town, left = position.towns[seat], position.turns_left(seat)
    time_to_spend = (min(left, TURNS_TO_SPEND) / TURNS_TO_SPEND) ** 0.5
    scores = position.scores()
    on_offer = sorted((scoring.worth(token, town) for token in position.supply), reverse=True)
    return {
        "points": scores.pop(seat),
        "token_growth": sum(hope(t, town, left) - scoring.worth(t, town) for t in town.tokens),
        # An early producer also pays for more producers, so its worth grows faster than the time.
        "production": _diminishing(town.permanent, _NTH_PRODUCER) * (left / TURNS) ** 2,
        "reach": _reach(town, left),
        "token_prospects": sum(on_offer[:2]) / 2 * min(1.0, TOKENS_PER_TURN * left),
        "resources": _diminishing(paying.amounts(town.hand), _NTH_RESOURCE) * time_to_spend,
        "ingenuity": town.ingenuity * time_to_spend,
        "rivals": max(scores),
    }


def hope(token: Token, town: Town, left: int) -> float:
    """What a token will be worth at the end, if the town grows at a usual pace."""
    match token.per:
        case "set":
            return token.points * _expected_sets(tuple(map(town.produces, token.of)), left)
        case "resource":
            return token.points * sum(_chance(token.least - n, left) for n in town.permanent)
        case "landmark":
            return scoring.worth(token, town) + token.points * LANDMARKS_PER_TURN * left
        case "token":
            return scoring.worth(token, town) + token.points * TOKENS_PER_TURN * left
    return scoring.worth(token, town)


def _reach(town: Town, left: int) -> float:
    """How near the town is to affording the buildings of its next turn."""
    if not left:
        return 0.0
    tier = 3 if left <= 5 else 2 if left <= 11 else 1
    means = tuple(map(int.__add__, town.permanent, paying.amounts(town.hand)))
    return _share_in_reach(tuple(sorted(means)), town.ingenuity, tier)


@lru_cache(maxsize=1 << 14)
def _share_in_reach(means: Amounts, ingenuity: int, tier: int) -> float:
    """The deck treats all resources alike, so it does not matter which are the plentiful ones."""
    lacks = (
        sum(max(0, cost - had) for cost, had in zip(card.cost, means, strict=True)) - ingenuity
        for card in CARDS.values()
        if card.tier == tier
    )
    return fmean(_REACH_BY_LACK[min(max(lack, 0), len(_REACH_BY_LACK) - 1)] for lack in lacks)


@lru_cache(maxsize=1 << 14)
def _diminishing(amounts: Amounts, worths: tuple[float, ...]) -> float:
    totals = [0.0, *accumulate(worths)]
    return sum(totals[min(amount, len(worths))] for amount in amounts)


@lru_cache(maxsize=1 << 14)
def _expected_sets(amounts: Amounts, left: int) -> float:
    now = min(amounts)
    further = range(now + 1, now + _MOST_NEW_PRODUCERS)
    return now + sum(prod(_chance(sets - n, left) for n in amounts) for sets in further)


@lru_cache(maxsize=1 << 10)
def _chance(wanted: int, left: int) -> float:
    """Of building at least so many more producers of one resource, as a Poisson count."""
    mean = PRODUCERS_PER_TURN * left
    return 1 - sum(exp(-mean) * mean**count / factorial(count) for count in range(wanted))
