"""Power Lines' daily deals. A short game ends at 7 cities, so the cities alone would often tie."""

from game.rules.ruleset import SHORT
from game.table.daily import Result, Terms
from game.words.message import Message, plural

_MAPS = "merrow-isle", "baltic", "anatolia"
"""A map that is added later never joins them, since each day's deal stays as it is."""


def _tie_breaks(result: Result) -> tuple[int, ...]:
    return -(result.rounds or 0), result.rank[-1]


def _details(result: Result) -> Message:
    return plural(
        "{n} round, ${money}", "{n} rounds, ${money}", n=result.rounds or 0, money=result.rank[-1]
    )


TERMS = Terms(
    options=tuple({SHORT: True, "map": name} for name in _MAPS),
    score=plural("{n} city", "{n} cities"),
    tie_breaks=_tie_breaks,
    details=_details,
    order_words=Message("Cities powered count first, then fewer rounds, then money."),
)
