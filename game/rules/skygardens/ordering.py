"""The best order in which to use the skyscrapers of a line.

Using one never changes what another yields. Order matters only through their limits on cash.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Effect
from game.rules.skygardens.grid import Space, Spaces


class _Offer(NamedTuple):
    effect: Effect
    cash: int
    """What using it does to the player's cash."""


def priced(city: City, unused: Spaces) -> list[Space]:
    """Those of some skyscrapers that have a price and would do something for it."""
    return [
        space
        for space in grid.each(unused)
        if (effect := city.towers[space].skyscraper).pay and city.total(effect, space)
    ]


def best_order(city: City, unused: Spaces, paying_for: Spaces = 0) -> list[Space]:
    """The order that uses most of `paying_for`, and then leaves most cash.

    It leaves out other priced skyscrapers and those that would do nothing, and pays as late as
    it can.
    """
    offers: dict[Space, _Offer] = {}
    limited = False
    for space in grid.each(unused):
        effect = city.towers[space].skyscraper
        if (not effect.pay or paying_for >> space & 1) and (total := city.total(effect, space)):
            gained = total if (effect.verb, effect.track) == ("gain", "cash") else 0
            offers[space] = _Offer(effect, gained - effect.pay)
            limited = limited or bool(effect.pay) or effect.upto is not None
    if not limited:
        return list(offers)
    spaces = sorted(offers, key=lambda s: (offers[s].effect.upto is None, offers[s].effect.pay))
    order = _search(city.tracks["cash"], tuple(offers[space] for space in spaces))
    return [spaces[index] for index in order]


@lru_cache(maxsize=8192)
def _search(cash: int, offers: tuple[_Offer, ...]) -> list[int]:
    def attempt(order: tuple[int, ...]) -> tuple[int, int, list[int]]:
        held, paid, used = cash, 0, []
        for index in order:
            effect, change = offers[index]
            if effect.allows(held):
                held += change
                paid += effect.pay > 0
                used.append(index)
        return paid, held, used

    return max(map(attempt, permutations(range(len(offers)))), key=lambda result: result[:2])[2]
