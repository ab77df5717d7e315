"""Where a borough's four numbers lead, if it goes on being built at a competent pace.

The figures of that pace were fitted by self-play with three players.
"""

from functools import lru_cache

from game.rules.boroughs import red_lines
from game.rules.boroughs.components import CASH_PER_RESIDENT, HIGHEST, LOWEST
from game.rules.boroughs.variant import Grant

_FREE_SHORES = 1.5
"""What a turn is worth to a player with no money, who can still make a lake, in its payments."""

_MOST_SPENT = 14.5
"""Spending in a turn nears this figure as a player grows rich."""

_LATE_TURNS = 6.3
"""Over these last turns, money goes ever less into income and ever more into people."""

# What a dollar buys.
_EARLY_INCOME, _LATE_INCOME = 0.15, 0.04
_EARLY_REPUTATION, _LATE_REPUTATION = 0.065, 0.28
_EARLY_RESIDENTS, _LATE_RESIDENTS = 0.06, 0.27


@lru_cache(maxsize=1 << 14)
def gain(
    cash: float,
    inc: float,
    rep: float,
    start: int,
    turns: int,
    line_cost: int,
    lake_pay: int,
    grant: Grant,
) -> float:
    """The population still to come, that from the money left at the end included."""
    population, lines = float(start), float(red_lines.crossed(start))
    for remaining in reversed(range(turns)):
        purse = cash + _FREE_SHORES * lake_pay
        spent = purse * _MOST_SPENT / (purse + _MOST_SPENT)
        early = spent if remaining >= _LATE_TURNS else spent * remaining / _LATE_TURNS
        late = spent - early
        inc = min(inc + early * _EARLY_INCOME + late * _LATE_INCOME, HIGHEST)
        rep = min(rep + early * _EARLY_REPUTATION + late * _LATE_REPUTATION, HIGHEST)
        population += rep + early * _EARLY_RESIDENTS + late * _LATE_RESIDENTS
        cash = purse - spent + inc + grant.cash
        if cash < 0:
            population, cash = population + cash, 0
        population = max(population, 0) + grant.people
        before, lines = lines, _lines_below(round(population, 1))
        toll = (lines - before) * line_cost
        inc, rep = max(inc - toll, LOWEST), max(rep - toll, LOWEST)
    return population - start + cash / CASH_PER_RESIDENT


@lru_cache(maxsize=4096)
def _lines_below(population: float) -> float:
    """Red lines crossed, smoothed, since a projection cannot know which side it will land on."""
    crossed = red_lines.crossed(int(population))
    below = red_lines.line(crossed - 1) if crossed else 0
    return crossed - 0.5 + (population - below) / (red_lines.line(crossed) - below)
