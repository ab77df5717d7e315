"""What the Expert's network is shown of a seat in Boroughs. A tile goes by its effects."""

from collections.abc import Iterable
from functools import cache

from game.bots.boroughs import evaluation
from game.bots.boroughs.sites import Layout, layout_of
from game.bots.expert.gauges import STAGES, Glance, Panel, lead
from game.rules.boroughs import BoroughsPosition, red_lines, scoring
from game.rules.boroughs.components import BASICS, GOALS, LAKE, SURCHARGES, TILES, Tile
from game.rules.boroughs.events import Phase
from game.rules.boroughs.market import slot_price

_WATCHES = sorted(
    {
        (effect.trigger, effect.track, effect.scope or "", effect.filter)
        for tile in TILES.values()
        for effect in tile.effects
        if effect.scope not in (None, "adj") or effect.trigger == "line"
    }
)
_AIMS = sorted({(goal.measure, goal.of, goal.wants) for goal in GOALS.values()})
_COUNTED = ("residential", "commercial", "industrial", "civic", "lake", "restaurant", "airport")
_NEIGHBOURS = (*BASICS, TILES["convenience-store"], LAKE)
"""A plain tile of each colour."""

PANEL = Panel()
_gauge = PANEL.gauge

_TABLE = _gauge("turns until its own, by players", 3, kinds=4)
_TURNS = _gauge("turns left, by length", STAGES - 1, kinds=2)
_END = _gauge("fewest and most rounds left", 8, kinds=2)
_MODE = _gauge("role in a solo game, or choosing a goal", 0, kinds=6)
_RULES = _gauge("helping hand, red lines' cost and lakes' pay", 8, step=2, kinds=3)
_LEAD = _gauge("lead in projected score", 64, -64, step=16)

_CASH = _gauge("cash", 64, step=4)
_INCOME = _gauge("income", 15, -5, step=2)
_REPUTATION = _gauge("reputation", 15, -5, step=2)
_PEOPLE = _gauge("population", 160, step=16)
_NEXT_LINE = _gauge("people to the next red line", 8, 1)
_LINES = _gauge("red lines that the next growth crosses", 8, -1)
_PROJECTED = _gauge("projected growth", 192, step=16)
_MARKERS = _gauge("markers left", 4)

_WATCH = _gauge("an effect that looks beyond its neighbours", 4, -4, step=2, kinds=len(_WATCHES))
_PROMISE = _gauge("what lasting effects may bring", 48, -16, step=8)
_TILES = _gauge("its tiles of a kind", 8, step=2, kinds=len(_COUNTED))
_SITE = _gauge("best cells for a colour, by rank", 24, step=4, kinds=2 * len(_NEIGHBOURS))
_INVESTMENT = _gauge("best investments by rank, and best affordable", 48, step=8, kinds=3)
_BARGAIN = _gauge("best affordable tiles, by rank", 32, -8, step=4, kinds=3)
_DEAR = _gauge("best tile that is too dear, by how far", 32, step=8, kinds=2)
_PLAIN = _gauge("best basic tile or lake", 24, step=4)

_GOAL = _gauge("lead in a goal, by goal", 4, -4, kinds=len(_AIMS))
_STAKE = _gauge("chance of a goal, by bonus and whether it is shared", 16, step=4, kinds=6)
_SECRET = _gauge("whether it has a goal that is unknown", 1)

_GOAL_UNITS = {"cash": 5, "inc": 2, "rep": 2}


def glances(position: BoroughsPosition, viewer: int, seats: Iterable[int]) -> list[Glance]:
    """Return a glance at some seats, without others' secret goals or the newest tile."""
    assert position.to_move is not None
    boroughs, count, variant = position.boroughs, position.seats, position.variant
    left = [evaluation.turns_left(position, seat) for seat in range(count)]
    growth = [evaluation.growth(position, seat, left[seat]) for seat in range(count)]
    projected = [round(each.tracks["pop"] + growth[n]) for n, each in enumerate(boroughs)]
    layouts = [layout_of(each, left[seat], count) for seat, each in enumerate(boroughs)]
    fewest, most = position.rounds_left
    found = []
    for seat in seats:
        borough = boroughs[seat]
        cash, income, reputation, people = borough.tracks.values()
        promise = evaluation.prospects(borough, left[seat], count)
        readings = [
            _TABLE((seat - position.to_move) % count, count - 1),
            _TURNS(left[seat], variant.short),
            _END(fewest),
            _END(most, 1),
            _MODE(0, _mode(position, seat)),
            _RULES(borough.grant.cash),
            _RULES(4 * position.line_cost - 4, 1),
            _RULES(2 * variant.twist.lake_pay - 4, 2),
            _LEAD(lead(projected, seat)),
            _CASH(cash),
            _INCOME(income),
            _REPUTATION(reputation),
            _PEOPLE(people),
            _NEXT_LINE(red_lines.next_above(people) - people),
            _LINES(red_lines.crossed(max(0, people + reputation)) - red_lines.crossed(people)),
            _PROJECTED(round(growth[seat])),
            _MARKERS(borough.markers_left),
            _PROMISE(round(promise)),
        ]
        _read_layout(readings, position, layouts[seat])
        if left[seat]:
            _read_offers(readings, position, seat, layouts, left[seat])
        bonuses = _read_goals(readings, position, seat, viewer, left[seat])
        points = people + growth[seat] + bonuses + promise / 2
        found.append(Glance(points, min(left[seat], STAGES - 1), readings))
    return found


def _mode(position: BoroughsPosition, seat: int) -> int:
    if position.solo == "rival":
        return 3 + seat
    if position.solo:
        return 1 + (position.phase is Phase.MARKET)
    return 5 * (position.phase is Phase.GOALS)


@cache
def _tile_readings(tile: Tile) -> list[int]:
    shapes = ((e, (e.trigger, e.track, e.scope or "", e.filter)) for e in tile.effects)
    return [_WATCH(e.amount, _WATCHES.index(shape)) for e, shape in shapes if shape in _WATCHES]


def _read_layout(readings: list[int], position: BoroughsPosition, layout: Layout) -> None:
    for tile in layout.watchers:
        readings += _tile_readings(tile)
    readings += [_TILES(layout.kinds.get(name, 0), kind) for kind, name in enumerate(_COUNTED)]
    for kind, plain in enumerate(_NEIGHBOURS):
        gains = layout.best_sites(position.variant.tiles.get(plain.id, plain))
        readings += (_SITE(round(gains[0]), 2 * kind), _SITE(round(gains[1]), 2 * kind + 1))


def _read_offers(
    readings: list[int], position: BoroughsPosition, seat: int, layouts: list[Layout], left: int
) -> None:
    """What the seat could do next, by gain less price."""
    borough, layout, tiles = position.boroughs[seat], layouts[seat], position.variant.tiles
    cash, dollar = borough.tracks["cash"], evaluation.dollar(left)
    bargains, dear = [-99.0] * 3, [0.0, 0.0]
    for slot, tile in position.market.slots.items():
        if slot != min(SURCHARGES) and position.solo != "rival":
            price = slot_price(slot, tile).total
            profit = layout.gain(tile, layouts) - price * dollar
            if price <= cash:
                bargains.append(profit)
            else:
                dear[price - cash > 5] = max(dear[price - cash > 5], profit)
    bargains.sort(reverse=True)
    readings += [_BARGAIN(round(bargains[rank]), rank) for rank in range(3)]
    readings += [_DEAR(round(profit), kind) for kind, profit in enumerate(dear)]
    plain = [LAKE, *[tile for tile in BASICS if position.supply[tile] and tile.cost <= cash]]
    best = max([layout.gain(tiles[tile.id], layouts) - tile.cost * dollar for tile in plain])
    readings.append(_PLAIN(round(best)))
    if borough.markers_left:
        profits = sorted([(g - cost * dollar, cost) for g, cost in layout.investments(layouts)])
        affordable = max([profit for profit, cost in profits if cost <= cash], default=0)
        for rank, (profit, _) in enumerate(profits[:-3:-1][: borough.markers_left]):
            readings.append(_INVESTMENT(round(profit), rank))
        readings.append(_INVESTMENT(round(affordable), 2))


def _read_goals(
    readings: list[int], position: BoroughsPosition, seat: int, viewer: int, left: int
) -> float:
    """Return the bonuses that the seat can expect, by a rule of thumb."""
    borough, expected = position.boroughs[seat], 0.0
    known = borough.secret if seat == viewer or position.variant.goals == "open" else None
    readings.append(_SECRET(bool(borough.offer) and not known))
    for goal in (*position.goals, known) if known else position.goals:
        sign = 1 if goal.wants == "most" else -1
        margin = lead([sign * scoring.measure(goal, each) for each in position.boroughs], seat)
        chance = evaluation.goal_chance(goal, margin, left)
        steps = -(-margin // _GOAL_UNITS.get(goal.of, 1))
        readings.append(_GOAL(steps, _AIMS.index((goal.measure, goal.of, goal.wants))))
        size = min(max(goal.bonus // 5 - 2, 0), 2)
        readings.append(_STAKE(round(16 * chance), 2 * size + (goal is known)))
        expected += goal.bonus * chance
    return expected
