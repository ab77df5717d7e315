"""How well a seat stands in Boroughs. Every feature is an estimate in points of population."""

from collections import Counter
from functools import cache

from game.bots.boroughs import projection
from game.rules.boroughs import BoroughsPosition, scoring
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import CASH_PER_RESIDENT, TILES, Effect, Goal, Tile
from game.rules.boroughs.hexes import neighbours

SPENDING_PREMIUM = 0.22
"""What a dollar is worth beyond its final value, while there is time to spend it."""

TURNS_TO_SPEND = 5
LINES_PER_TURN = 1.0
CHOSEN_NEIGHBOURS = 0.4
"""The share of a tile's open sides that get a neighbour it profits from, given the time."""

_TYPICAL_SWING = {"cash": 6.0, "inc": 1.5, "rep": 1.5}
"""How far a goal's measure may move in a turn. Counts of tiles and markers move far less."""


def features(position: BoroughsPosition, seat: int) -> dict[str, float]:
    """Return the measures of how well a seat stands, by name."""
    borough, left = position.boroughs[seat], turns_left(position, seat)
    tracks = borough.tracks
    rivals = (_outlook(position, other) for other in range(len(position.boroughs)) if other != seat)
    found = {
        "population": tracks["pop"],
        "growth": growth(position, seat, left),
        "savings": tracks["cash"] * dollar(left),
        "earnings": tracks["inc"] * left / 10,
        "prospects": prospects(borough, left, len(position.boroughs)),
        "rivals": max(rivals, default=0.0),
    }
    if position.to_move is not None:
        for goal in (*position.goals, borough.secret) if borough.secret else position.goals:
            found[f"goal {goal.id}"] = goal.bonus * _chance(goal, position.boroughs, seat, left)
    return found


def _outlook(position: BoroughsPosition, seat: int) -> float:
    """Where a rival is heading. An open goal is part of that, so it is worth spoiling."""
    borough, left = position.boroughs[seat], turns_left(position, seat)
    outlook = borough.tracks["pop"] + growth(position, seat, left)
    if position.variant.goals == "open" and borough.secret and position.to_move is not None:
        outlook += borough.secret.bonus * _chance(borough.secret, position.boroughs, seat, left)
    return outlook


def turns_left(position: BoroughsPosition, seat: int) -> int:
    """Exact once Last Round is out; before that, it is taken to lie mid-way down its window."""
    if (known := position.turns_left(seat)) is not None:
        return known
    _, deepest = position.last_round_depth
    rounds = (deepest - min(position.variant.window, deepest) / 2) / position.draws_per_round
    return max(1, round(rounds)) if position.solo else round(rounds + 1.5)


def dollar(left: int) -> float:
    """Return what a dollar is worth, with so many turns in which to spend it."""
    time_to_spend = min(left, TURNS_TO_SPEND) / TURNS_TO_SPEND
    return 1 / CASH_PER_RESIDENT + SPENDING_PREMIUM * time_to_spend


def growth(position: BoroughsPosition, seat: int, left: int) -> float:
    """Return the population that a seat has still to gain."""
    borough = position.boroughs[seat]
    cash, inc, rep, pop = borough.tracks.values()
    lake_pay = position.variant.twist.lake_pay
    return projection.gain(cash, inc, rep, pop, left, position.line_cost, lake_pay, borough.grant)


def prospects(borough: Borough, left: int, boroughs: int) -> float:
    """What lasting effects may yet bring, from tiles that are not built so far."""
    tiles = borough.tiles
    total = 0.0
    for cell, tile in tiles.items():
        worth, per_open_side = promise(tile, left, boroughs)
        if per_open_side:
            worth += per_open_side * sum([side not in tiles for side in neighbours(cell)])
        total += 2 * worth if cell in borough.marked else worth
    return total


@cache
def promise(tile: Tile, left: int, boroughs: int) -> tuple[float, float]:
    """A tile's future worth: the part that holds anywhere, and the part per open side."""
    # A future gain comes half-way through the remaining turns, on average.
    worth = {
        "pop": 0.7,
        "cash": dollar(left // 2),
        "inc": dollar(left // 2) * left / 2,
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


def _chance(goal: Goal, boroughs: list[Borough], seat: int, left: int) -> float:
    sign = 1 if goal.wants == "most" else -1
    values = [sign * scoring.measure(goal, borough) for borough in boroughs]
    return goal_chance(goal, values.pop(seat) - max(values), left)


def goal_chance(goal: Goal, lead: int, left: int) -> float:
    """Return the chance of winning a goal from a lead, which counts for more as time runs out."""
    margin = lead - 0.5
    doubt = _TYPICAL_SWING.get(goal.of, 0.4) * (left + 0.5)
    return 0.5 + 0.5 * margin / (abs(margin) + doubt)
