"""What a civic token will be worth at the end, if its town grows at a usual pace."""

from functools import lru_cache
from math import exp, factorial, prod

from game.rules.townwright import scoring
from game.rules.townwright.cards import RESOURCES, Amounts
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town

_PRODUCERS_PER_TURN = 0.13
"""Of each resource."""

_OTHERS_PER_TURN = {"landmark": 0.2, "token": 0.2}
_MOST_NEW_PRODUCERS = 6


def hope(token: Token, town: Town, left: int) -> float:
    """Return what a token should score in the end, with `left` turns to go."""
    if token.per in ("set", "resource"):
        return _hope_from_production(token, town.permanent, left)
    return scoring.worth(token, town) + token.points * _OTHERS_PER_TURN.get(token.per, 0) * left


@lru_cache(maxsize=1 << 16)
def _hope_from_production(token: Token, permanent: Amounts, left: int) -> float:
    if token.per == "resource":
        return token.points * sum(_chance(token.least - n, left) for n in permanent)
    amounts = tuple(permanent[RESOURCES.index(each)] for each in token.of)
    return token.points * _expected_sets(amounts, left)


@lru_cache(maxsize=1 << 14)
def _expected_sets(amounts: Amounts, left: int) -> float:
    now = min(amounts)
    further = range(now + 1, now + _MOST_NEW_PRODUCERS)
    return now + sum(prod(_chance(sets - n, left) for n in amounts) for sets in further)


@lru_cache(maxsize=1 << 10)
def _chance(wanted: int, left: int) -> float:
    """Of building at least so many more producers of one resource, as a Poisson count."""
    mean = _PRODUCERS_PER_TURN * left
    return 1 - sum(exp(-mean) * mean**count / factorial(count) for count in range(wanted))
