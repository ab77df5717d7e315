"""The arithmetic of fuel: what it costs, where it fits, and how much it can power."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter

from game.rules.powerlines.components import FUELS, NO_FUEL, SPACES, Fuel, Plant, Stock

Firing = tuple[tuple[Plant, Stock], ...]
"""Some plants, each with what it burns."""


@lru_cache(maxsize=128)
def tokens(fuel: Fuel, count: int = 1) -> Stock:
    """Return a stock of one fuel."""
    return tuple(count * (each is fuel) for each in Fuel)


def plus(stock: Stock, more: Stock) -> Stock:
    """Return two stocks together."""
    return stock[0] + more[0], stock[1] + more[1], stock[2] + more[2], stock[3] + more[3]


def minus(stock: Stock, less: Stock) -> Stock:
    """Return a stock less another."""
    return stock[0] - less[0], stock[1] - less[1], stock[2] - less[2], stock[3] - less[3]


def covers(stock: Stock, wanted: Stock) -> bool:
    """Return whether a stock holds all that is wanted."""
    coal, oil, garbage, uranium = wanted
    return coal <= stock[0] and oil <= stock[1] and garbage <= stock[2] and uranium <= stock[3]


@lru_cache(maxsize=8192)
def lacking(stock: Stock, wanted: Stock) -> Stock:
    """Return what is wanted beyond a stock."""
    return tuple([short if short > 0 else 0 for short in minus(wanted, stock)])


def price(track: Stock, fuel: Fuel) -> int | None:
    """Of the next token, if there is one. Tokens always lie on the dearest spaces."""
    left = track[fuel]
    return SPACES[fuel][-left] if left else None


@lru_cache(maxsize=4096)
def bill(track: Stock, basket: Stock) -> int | None:
    """What some tokens cost together, or None if the track has too few.

    >>> bill((24, 18, 6, 5), (0, 4, 0, 2))
    31
    """
    if not covers(track, basket):
        return None
    rows = zip(SPACES, track, basket, strict=True)
    return sum(sum(spaces[len(spaces) - left :][:count]) for spaces, left, count in rows)


@cache
def mixes(plant: Plant) -> tuple[Stock, ...]:
    """Each load on which a plant can run. Only a hybrid has more than one."""
    if plant.kind == "hybrid":
        return tuple((plant.burns - oil, oil, 0, 0) for oil in range(plant.burns + 1))
    return (tokens(FUELS[plant.kind], plant.burns) if plant.burns else NO_FUEL,)


def burns(plant: Plant, fuel: Fuel) -> bool:
    """Return whether a plant can use a fuel."""
    return any(mix[fuel] for mix in mixes(plant))


@lru_cache(maxsize=1024)
def _room(plants: tuple[Plant, ...]) -> tuple[Stock, int]:
    """The room for each fuel alone, and the hybrids' room, which coal and oil share."""
    room = dict.fromkeys((*FUELS, "hybrid"), 0)
    for plant in plants:
        if plant.burns:
            room[plant.kind] += plant.storage
    shared = room.pop("hybrid")
    return tuple(room.values()), shared


@lru_cache(maxsize=4096)
def space(plants: tuple[Plant, ...], stock: Stock) -> Stock:
    """How many more of any one fuel some plants can store. Below 0, the stock is too large."""
    own, shared = _room(plants)
    coal, oil, garbage, uranium = minus(own, stock)
    # Coal and oil each have the hybrids' room, less what the other spills into it.
    return coal + shared + min(oil, 0), oil + shared + min(coal, 0), garbage, uranium


def fits(plants: tuple[Plant, ...], stock: Stock) -> bool:
    """Return whether some plants can store a stock."""
    return min(space(plants, stock)) >= 0


def keepable(plants: tuple[Plant, ...], stock: Stock) -> list[Stock]:
    """Each way to keep as much of a stock as fits, from the most coal to the least."""
    if fits(plants, stock):
        return [stock]
    own, shared = _room(plants)
    coal, oil, _, _ = excess = lacking(own, stock)
    safe, spill = minus(stock, excess), min(shared, coal + oil)
    coals = range(min(coal, spill), max(0, spill - oil) - 1, -1)
    return [plus(safe, (kept, spill - kept, 0, 0)) for kept in coals]


def stowed(plants: Sequence[Plant], stock: Stock) -> dict[Plant, Stock]:
    """A player's one pool, spread over their plants to be shown: a load each, then the rest.

    The plants that would give the most output are loaded first.
    """
    held = dict.fromkeys(plants, NO_FUEL)
    possible = (each for each in firings(tuple(plants)) if covers(stock, each[1]))
    running = dict(max(possible, key=itemgetter(2))[0])
    ranked = sorted(plants, key=lambda p: (p not in running, p.kind == "hybrid", -p.number))
    own, _ = _room(tuple(plants))
    # What fits nowhere but on a hybrid goes there first, so that nothing can crowd it out.
    crowded = lacking(own, stock)
    hybrids = [plant for plant in ranked if plant.kind == "hybrid"]
    for pool, takers in ((crowded, hybrids), (minus(stock, crowded), ranked)):
        for loads, plant, fuel in product((1, 2), takers, Fuel):
            if burns(plant, fuel):
                free = max(0, loads * plant.burns - sum(held[plant]))
                moved = tokens(fuel, min(pool[fuel], free))
                held[plant], pool = plus(held[plant], moved), minus(pool, moved)
    return held


@lru_cache(maxsize=2048)
def firings(plants: tuple[Plant, ...]) -> tuple[tuple[Firing, Stock, int], ...]:
    """Every choice of plants and mixes, with all that it burns and its output."""
    return tuple(_firings(plants))


def _firings(plants: tuple[Plant, ...]) -> Iterator[tuple[Firing, Stock, int]]:
    if not plants:
        yield (), NO_FUEL, 0
        return
    last = plants[-1]
    for firing, burnt, output in firings(plants[:-1]):
        for mix in mixes(last):
            yield (*firing, (last, mix)), plus(burnt, mix), output + last.powers
        yield firing, burnt, output


@lru_cache(maxsize=2048)
def most_output(plants: tuple[Plant, ...], stock: Stock) -> int:
    """Return how many cities some plants can power with a stock."""
    return max(output for _, burnt, output in firings(plants) if covers(stock, burnt))
