"""What the Expert's network is shown of a seat in Skygardens. A tile goes by its effect."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.bots.expert.gauges import STAGES, Glance, Panel, lead
from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import PUBLICS, TOWERS, Effect, Public, Tile, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Space, Spaces


def _shape(tile: Tile) -> tuple[object, ...]:
    """What a tile does, apart from how much."""
    effect = tile.skygarden if isinstance(tile, Tower) else tile.effect
    moment = (tile.when, tile.of) if isinstance(tile, Public) else ()
    return effect.verb, effect.track, effect.what, effect.where, *moment


_TOWERS = list(dict.fromkeys(map(_shape, TOWERS.values())))
_PUBLICS = list(dict.fromkeys(map(_shape, PUBLICS.values())))

PANEL = Panel()
_gauge = PANEL.gauge

_TABLE = _gauge("turns until its own, by players", 3, kinds=3)
_TURNS = _gauge("turns left by the lines", STAGES - 1)
_ROUNDS = _gauge("rounds left", 8)
_BLOCKED = _gauge("lines blocked, by whether it opens the next round", 7, kinds=2)
_ROOM = _gauge("room: its own and the rivals' least", 16, kinds=2)
_RIVAL_PACE = _gauge("fewest turns in which a rival builds and upgrades all", 32, step=2)
_SLACK = _gauge("turns left beyond its own building and upgrading", 8, -16, step=2)
_LEAD = _gauge("lead", 32, -32, step=8)
_RULES = _gauge("helping hand and house rules", 8, step=2, kinds=7)

_CASH = _gauge("cash", 64, step=4)
_LOANS = _gauge("loans", 24, step=4)
_SPARE = _gauge("cash after two upgrades or skyscrapers", 32, -32, step=8, kinds=2)
_COUNT = _gauge("skyscrapers, skygardens and public structures", 12, step=2, kinds=3)
_TOKENS = _gauge("cash and points lying on empty spaces and on towers", 32, step=4, kinds=4)

_PRIZE = _gauge("a skyscraper's prize now, by tower", 12, step=2, kinds=len(_TOWERS))
_UNBUILT = _gauge("its prize from empty spaces, by tower", 12, step=4, kinds=len(_TOWERS))
_UNTURNED = _gauge("its prize from skyscrapers, by tower", 12, step=4, kinds=len(_TOWERS))
_YIELD = _gauge("what it yields in a line, by tower", 12, step=4, kinds=len(_TOWERS))
_RIPENESS = _gauge("a prize still to grow, by the prize now", 8, step=2, kinds=6)
_PRIZES = _gauge("prizes, by rank", 12, step=2, kinds=5)
_ALL_PRIZES = _gauge("all prizes, now and to grow", 64, step=8, kinds=2)
_PULL = _gauge("what building on an empty space adds to prizes", 8, -4, step=2)
_SITES = _gauge("best prize for a new tower, by rank of the space", 12, step=2, kinds=4)
_SITE = _gauge("best hope for a new tower on a space", 24, step=4)
_INCOME = _gauge("cash from a line, by rank", 24, step=4, kinds=4)
_ALL_INCOME = _gauge("cash from all lines", 96, step=16)
_OPEN = _gauge("cash from the best open lines, by rank", 24, step=4, kinds=2)
_READY = _gauge("best prize with an open line, and in the best case", 16, step=2, kinds=2)
_FREE = _gauge("empty spaces and skyscrapers with an open line", 4, kinds=2)

_PUBLIC = _gauge("what a structure yields now", 8, step=4, kinds=len(_PUBLICS))
_PUBLIC_ROOM = _gauge("spaces that it may yet count", 8, step=4, kinds=len(_PUBLICS))
_LOT = _gauge("what lies on a structure for sale", 16, step=4, kinds=len(_PUBLICS))
_STACK = _gauge("towers left, by tower", 4, step=2, kinds=len(_TOWERS))

_CASH_PER_POINT = 3
_LINE_SPACES = [line.spaces for line in grid.LINES]
_LINES_THROUGH = [tuple(map(grid.LINES.index, grid.lines_through(each))) for each in grid.SPACES]


class _Plan(NamedTuple):
    """All that goes by a city's buildings alone."""

    readings: tuple[int, ...]
    incomes: list[int]
    """By line."""

    prizes: list[tuple[int, Space]]


def glances(position: SkygardensPosition, viewer: int, seats: Iterable[int]) -> list[Glance]:
    """Return a glance at each of some seats. A line yet to be chosen counts as the richer one."""
    assert position.to_move is not None
    cities, count, twist = position.cities, position.seats, position.twist
    choosing = position.phase is not Phase.ACTION
    blocked = 0
    for line in position.blocked:
        blocked |= 1 << grid.LINES.index(line)
    shared = [_STACK(left, _kind(tower)) for tower, left in position.stacks.items()]
    for lot in position.pool:
        # One with nothing on it may have just been dealt, and so be a guess.
        if lot and (lot.cash or position.round == 1):
            shared.append(_LOT(lot.cash + _CASH_PER_POINT * lot.points, _kind(lot.public)))
    shared.append(_ROUNDS(position.rounds - position.round))
    on_sale = tuple([tower for tower, left in position.stacks.items() if left])
    points, found = [_points(city) for city in cities], []
    for seat in seats:
        city, rivals = cities[seat], cities[:seat] + cities[seat + 1 :]
        wait = (seat - position.to_move - choosing) % count
        turns = _turns_left(position, seat, wait, len(position.blocked) + choosing)
        plan = _plan(
            tuple(city.towers.items()), tuple(city.publics.items()), city.skygardens, on_sale
        )
        cash = city.tracks["cash"]
        if choosing and seat == position.to_move:
            lines = _LINES_THROUGH[position.space]
            cash += max([plan.incomes[line] for line in lines if not blocked >> line & 1] or [0])
        rules = (
            city.allowance,
            8 * twist.no_loans,
            2 * twist.public_points,
            2 * twist.cost_per_skyscraper - 2,
            abs(twist.cost_per_skygarden - 2) * 2,
            8 * twist.gardens_apart,
            4 * twist.kites,
        )
        readings = [
            *shared,
            *plan.readings,
            *[_RULES(size, kind) for kind, size in enumerate(rules) if size],
            _TABLE(wait, count - 2),
            _TURNS(turns),
            _BLOCKED(len(position.blocked) + choosing, position.next_opener == seat),
            _ROOM(city.room),
            _ROOM(min([each.room for each in rivals]), 1),
            _RIVAL_PACE(min([_work_left(each) for each in rivals])),
            _SLACK(turns - _work_left(city)),
            _LEAD(lead(points, seat)),
            _CASH(cash),
            _LOANS(city.tracks["loans"]),
            _SPARE(cash - 2 * city.price("upgrade").total),
            _SPARE(cash - 2 * city.price("skyscraper").total, 1),
        ]
        _read_tokens(readings, city)
        _read_open_lines(readings, city, plan, blocked)
        found.append(Glance(points[seat], min(turns, STAGES - 1), readings))
    return found


def _points(city: City) -> int:
    tracks = city.tracks
    return tracks["points"] + city.skygardens.bit_count() - tracks["loans"] - city.empty.bit_count()


def _work_left(city: City) -> int:
    return 2 * city.room + city.skyscrapers.bit_count()


def _turns_left(position: SkygardensPosition, seat: int, wait: int, taken: int) -> int:
    """If every turn takes a line."""
    count, lines = position.seats, len(grid.LINES)
    turns, opener = len(range(wait, lines - taken, count)), position.next_opener
    for _ in range(position.rounds - position.round):
        turns += len(range((seat - opener) % count, lines, count))
        opener += not position.fixed_first_player
    return turns


def _read_tokens(readings: list[int], city: City) -> None:
    lying = [0, 0, 0, 0]
    for (space, track), amount in city.tokens.items():
        is_points = track == "points"
        lying[2 * is_points + (city.built >> space & 1)] += amount * (4 if is_points else 1)
    readings += [_TOKENS(amount, kind) for kind, amount in enumerate(lying) if amount]


def _read_open_lines(readings: list[int], city: City, plan: _Plan, blocked: int) -> None:
    usable, open_spaces, incomes = city.empty | city.skyscrapers, 0, [0, 0]
    twice = 0
    for line, spaces in enumerate(_LINE_SPACES):
        if not blocked >> line & 1:
            twice |= open_spaces & spaces
            open_spaces |= spaces
            if spaces & usable:
                incomes.append(plan.incomes[line])
    incomes.sort()
    prizes = [each for each in plan.prizes if not city.is_crowded(each[1])]
    readings += (
        _OPEN(incomes[-1]),
        _OPEN(incomes[-2], 1),
        _READY(next((prize for prize, home in prizes if open_spaces >> home & 1), 0)),
        _READY(next((prize for prize, home in prizes if twice >> home & 1), 0), 1),
        _FREE((city.empty & open_spaces).bit_count()),
        _FREE((city.skyscrapers & open_spaces).bit_count(), 1),
    )


@cache
def _kind(tile: Tile) -> int:
    return (_TOWERS if isinstance(tile, Tower) else _PUBLICS).index(_shape(tile))


@cache
def _areas(where: grid.Where) -> list[Spaces]:
    return [grid.area(where, home) for home in grid.SPACES]


def _in_points(effect: Effect, spaces: Spaces) -> int:
    """What a skygarden's effect gives for some spaces."""
    total = spaces.bit_count() * effect.amount // effect.per
    return total if effect.track == "points" else total // _CASH_PER_POINT


@lru_cache(maxsize=1 << 12)
def _plan(
    towers: tuple[tuple[Space, Tower], ...],
    publics: tuple[tuple[Space, Public], ...],
    gardens: Spaces,
    on_sale: tuple[Tower, ...],
) -> _Plan:
    city = City({})
    for home, tower in towers:
        city.place(tower, home)
    for home, public in publics:
        city.place(public, home)
    city.skyscrapers ^= gardens
    city.skygardens = gardens
    readings, incomes = list[int](), [0] * len(grid.LINES)
    prizes = _read_skyscrapers(readings, city, incomes)
    for home, public in publics:
        effect, kind = public.effect, _kind(public)
        seen = _areas(effect.where if effect.what else public.within)[home]
        unsettled = city.empty | (0 if effect.what in ("building", "public") else city.skyscrapers)
        readings.append(_PUBLIC(city.total(effect, home), kind))
        readings.append(_PUBLIC_ROOM((seen & unsettled).bit_count(), kind))
        if public.when == "line" and effect.track == "cash":
            for line in _LINES_THROUGH[home]:
                incomes[line] += effect.amount
    _read_sites(readings, city, on_sale)
    richest = sorted(incomes, reverse=True)
    readings += [_INCOME(richest[rank], rank) for rank in range(4)]
    readings += (
        _ALL_INCOME(sum(incomes)),
        _COUNT(city.skyscrapers.bit_count()),
        _COUNT(gardens.bit_count(), 1),
        _COUNT(len(publics), 2),
    )
    return _Plan(tuple(readings), incomes, prizes)


def _read_skyscrapers(
    readings: list[int], city: City, incomes: list[int]
) -> list[tuple[int, Space]]:
    """Add what each yields to its lines' incomes, and return their prizes, best first."""
    empty, prizes, pulls, to_grow = city.empty, [], [0] * len(grid.SPACES), 0
    for home in grid.each(city.skyscrapers):
        tower = city.towers[home]
        kind, garden, use = _kind(tower), tower.skygarden, tower.skyscraper
        area = _areas(garden.where)[home]
        prize = city.total(garden, home) // (1 if garden.track == "points" else _CASH_PER_POINT)
        unbuilt = _in_points(garden, area & empty)
        unturned = _in_points(garden, area & city.skyscrapers)
        growth = {"empty": 0, "skygarden": unturned + unbuilt // 2}.get(garden.what or "", unbuilt)
        yielded = city.total(use, home)
        readings += (
            _PRIZE(prize, kind),
            _UNBUILT(unbuilt, kind),
            _UNTURNED(unturned, kind),
            _YIELD(yielded * (1 if use.track == "cash" else _CASH_PER_POINT), kind),
            _RIPENESS(growth, min(prize // 2, 5)),
        )
        prizes.append((prize, home))
        to_grow += growth
        if garden.what in ("building", "skyscraper", "empty"):
            pull = _in_points(garden, 1) * (-1 if garden.what == "empty" else 1)
            for space in grid.each(area & empty):
                pulls[space] += pull
        if use.track == "cash":
            for line in _LINES_THROUGH[home]:
                incomes[line] += yielded if use.verb == "gain" else yielded // 2
    prizes.sort(reverse=True)
    readings += [_PRIZES(prize, rank) for rank, (prize, _) in enumerate(prizes[:5])]
    readings += [_PULL(pull) for pull in pulls if pull]
    readings += (_ALL_PRIZES(sum([prize for prize, _ in prizes])), _ALL_PRIZES(to_grow, 1))
    return prizes


def _read_sites(readings: list[int], city: City, on_sale: tuple[Tower, ...]) -> None:
    """What the best tower on each empty space would win at once, and with the city built on."""
    empty = grid.each(city.empty)
    now, hoped = [0] * len(empty), [0] * len(empty)
    for tower in on_sale:
        garden = tower.skygarden
        if garden.track != "points" or garden.what is None:
            continue
        areas, counted, amount = _areas(garden.where), city.holding(garden.what), garden.amount
        later = {"building": city.empty, "skygarden": city.skyscrapers}.get(garden.what, 0)
        for place, space in enumerate(empty):
            prize = (areas[space] & counted).bit_count() * amount // garden.per
            now[place] = max(now[place], prize)
            hope = 2 * prize + (areas[space] & later).bit_count() * amount // garden.per
            hoped[place] = max(hoped[place], hope)
    now.sort(reverse=True)
    readings += [_SITES(prize, rank) for rank, prize in enumerate(now[:4])]
    readings += map(_SITE, sorted(hoped, reverse=True)[:8])
