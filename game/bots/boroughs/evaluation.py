"""How well a seat stands in Boroughs. Every feature is an estimate in points of population."""

from collections import Counter
from functools import cache, lru_cache

from game.rules.boroughs import BoroughsPosition, red_lines, scoring
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import (
    CASH_PER_RESIDENT,
    HIGHEST,
    LOWEST,
    TILES,
    Effect,
    Goal,
    Tile,
)
from game.rules.boroughs.deal import SPARE_TILES
from game.rules.boroughs.hexes import neighbours

# What a competent player is expected to add each turn, before red lines take their share.
INCOME_PER_TURN = 1.0
REPUTATION_PER_TURN = 0.9
RESIDENTS_PER_TURN = 2.2

SPENDING_PREMIUM = 0.22
"""What a dollar is worth beyond its final value, while there is time to spend it."""

TURNS_TO_SPEND = 5
LINES_PER_TURN = 1.0
CHOSEN_NEIGHBOURS = 0.4
"""The share of a tile's open sides that get a neighbour it profits from, given the time."""

_TYPICAL_SWING = {"cash": 6.0, "inc": 1.5, "rep": 1.5}
"""How far a goal's measure may move in a turn. Counts of tiles and markers move far less."""


def features(position: BoroughsPosition, seat: int) -> dict[str, float]:
    boroughs = position.boroughs
    outlooks = [
        _outlook(borough, _turns_left(position, each), position.line_cost)
        for each, borough in enumerate(boroughs)
    ]
    population, growth, savings, earnings = outlooks.pop(seat)
    left = _turns_left(position, seat)
    return {
        "population": population,
        "growth": growth,
        "savings": savings,
        "earnings": earnings,
        "prospects": _prospects(boroughs[seat], left, len(boroughs)),
        "goals": _goal_hopes(position, seat, left),
        "rivals": max(map(sum, outlooks), default=0.0),
    }


def _turns_left(position: BoroughsPosition, seat: int) -> int:
    """Exact once Last Round is out; before that, it is taken to lie mid-way down its window."""
    if position.to_move is None:
        return 0
    if position.final_round is not None:
        return position.final_round - position.round + (seat >= position.to_move)
    deepest = len(position.market.pile) - SPARE_TILES
    draws = deepest - min(position.sizes.window, deepest) / 2
    if position.solo:
        return max(1, round(draws / (4 if position.solo == "rival" else 2)))
    return round(draws / position.players + 1.5)


def _dollar(turns_left: int) -> float:
    time_to_spend = min(turns_left, TURNS_TO_SPEND) / TURNS_TO_SPEND
    return 1 / CASH_PER_RESIDENT + SPENDING_PREMIUM * time_to_spend


def _outlook(borough: Borough, left: int, line_cost: int) -> tuple[float, float, float, float]:
    tracks = borough.tracks
    growth, earnings = _project(tracks["pop"], tracks["inc"], tracks["rep"], left, line_cost)
    return tracks["pop"], growth, tracks["cash"] * _dollar(left), earnings


@lru_cache(maxsize=1 << 15)
def _project(start: int, inc: float, rep: float, left: int, line_cost: int) -> tuple[float, float]:
    """The people and the money still to come, if the borough develops at a usual pace."""
    population, earnings, lines = float(start), 0.0, float(red_lines.crossed(start))
    for remaining in reversed(range(left)):
        inc = min(inc + INCOME_PER_TURN, HIGHEST)
        rep = min(rep + REPUTATION_PER_TURN, HIGHEST)
        earnings += inc * _dollar(remaining)
        population = max(0.0, population + rep + RESIDENTS_PER_TURN)
        before, lines = lines, _lines_below(population)
        inc = max(inc - (lines - before) * line_cost, LOWEST)
        rep = max(rep - (lines - before) * line_cost, LOWEST)
    return population - start, earnings


def _lines_below(population: float) -> float:
    """Red lines crossed, smoothed, since a projection cannot know which side it will land on."""
    crossed = red_lines.crossed(int(population))
    below = red_lines.line(crossed - 1) if crossed else 0
    return crossed - 0.5 + (population - below) / (red_lines.line(crossed) - below)


def _prospects(borough: Borough, left: int, boroughs: int) -> float:
    """What lasting effects may yet bring, from tiles that are not built so far."""
    tiles = borough.tiles
    total = 0.0
    for cell, tile in tiles.items():
        worth, per_open_side = _promise(tile, left, boroughs)
        if per_open_side:
            worth += per_open_side * sum([side not in tiles for side in neighbours(cell)])
        total += 2 * worth if cell in borough.marked else worth
    return total


@cache
def _promise(tile: Tile, left: int, boroughs: int) -> tuple[float, float]:
    """A tile's future worth: the part that holds anywhere, and the part per open side."""
    # A future gain comes half-way through the remaining turns, on average.
    worth = {
        "pop": 0.7,
        "cash": _dollar(left // 2),
        "inc": _dollar(left // 2) * left / 2,
        "rep": 0.5 * left / 2,
    }
    anywhere = per_side = 0.0
    for effect in tile.effects:
        gain = effect.amount * worth[effect.track]
        if effect.trigger == "line":
            anywhere += gain * LINES_PER_TURN * left
        elif effect.scope == "adj":
            # The owner chooses the neighbours, so bad ones mostly stay away.
            share = CHOSEN_NEIGHBOURS * _frequency(effect) ** 0.5 * min(1.0, left / 10)
            per_side += gain * share * (1.0 if gain > 0 else 0.2)
        elif effect.scope is not None:
            builders = {"own": 1, "shore": 0.5, "all": boroughs, "others": boroughs - 1}
            anywhere += gain * _frequency(effect) * left * builders[effect.scope]
    return anywhere, per_side


def _frequency(effect: Effect) -> float:
    """The share of all tiles that match an effect."""
    copies: Counter[bool] = Counter()
    for tile in TILES.values():
        copies[effect.matches(tile)] += tile.copies
    return copies[True] / copies.total()


def _goal_hopes(position: BoroughsPosition, seat: int, left: int) -> float:
    if position.to_move is None:
        return 0.0
    secret = position.boroughs[seat].secret
    goals = (*position.goals, secret) if secret else position.goals
    return sum(goal.bonus * _chance(goal, position.boroughs, seat, left) for goal in goals)


def _chance(goal: Goal, boroughs: list[Borough], seat: int, left: int) -> float:
    """The chance of winning a goal: a lead counts for more as time runs out."""
    sign = 1 if goal.wants == "most" else -1
    values = [sign * scoring.measure(goal, borough) for borough in boroughs]
    margin = values.pop(seat) - max(values) - 0.5
    doubt = _TYPICAL_SWING.get(goal.of, 0.4) * (left + 0.5)
    return 0.5 + 0.5 * margin / (abs(margin) + doubt)
