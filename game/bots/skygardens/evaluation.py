"""How well a seat stands in Skygardens. Every feature is an estimate in points."""

from game.rules.skygardens import SkygardensPosition, grid, scoring
from game.rules.skygardens.city import City
from game.rules.skygardens.components import CASH_PER_POINT, Effect
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Space

TURNS_PER_LINE = 1.1
"""Some turns block no line, so a round has more turns than there are lines."""

TURNS_PER_SPACE = 1.8
"""How long a rival takes to fill a city, counting the upgrades on the way."""

TURNS_PER_PAYING_SPACE = 1.0
"""The same, under a twist that gives points for building."""

ECOIN = 0.27
"""What an Ecoin is worth while it will still be spent. A loan puts it at no more than a third."""

SPENDING_PER_TURN = 6.0
UPGRADES_PER_TURN = 0.55
USES_PER_TURN = 0.22
"""How often one skyscraper is in the line that its owner activates."""

FUTURE_SHARES = {"building": 1.0, "skyscraper": 0.45, "skygarden": 0.35, "public": 0.2, "empty": -1}
"""What each space that is going to be filled adds to a count."""

_KITE = 2.5
"""Income is weighed lightly, since Ecoins may never be spent. A kite's points always count."""

_PURCHASES_PER_TURN = {"skyscraper": 0.45, "upgrade": 0.4, "public": 0.12}
_TRIGGERS_PER_TURN = {"line": 0.3, "build": 0.6, "upgrade": 0.17}


def features(position: SkygardensPosition, seat: int) -> dict[str, float]:
    """Return the measures of how well a seat stands, by name."""
    if position.phase in (Phase.REPAY, Phase.OVER):
        return _result(position, seat)
    city = position.cities[seat]
    turns = _turns_left(position, seat) or 0.01  # A rival may be in the middle of the last turn.
    empty = city.empty.bit_count()
    filling = min(city.room, 0.65 * turns) / max(empty, 1)
    cash = city.tracks["cash"] + city.allowance * turns
    needed = min(cash, SPENDING_PER_TURN * turns)
    # The more there is in hand for the turns that are left, the less more income is worth.
    ecoin = ECOIN - (ECOIN - 1 / CASH_PER_POINT) * needed / (SPENDING_PER_TURN * turns)
    worth = {"cash": ecoin, "points": 1.0}
    income, gardens = _towers(city, turns, filling, worth)
    rounds = min(position.rounds - position.round + 1, turns * len(position.cities) / 8)
    dearness = city.skyscrapers.bit_count() * city.twist.cost_per_skyscraper
    return {
        "points": city.tracks["points"] + city.skygardens.bit_count() - city.tracks["loans"],
        "spaces": -empty * (1 - 0.5 * filling),
        "cash": needed * (ECOIN + ecoin) / 2 + (cash - needed) / CASH_PER_POINT,
        "tokens": sum(worth[track] * n for (_, track), n in city.tokens.items())
        * min(1, turns / 6),
        "income": income,
        "gardens": gardens,
        "publics": _publics(city, turns, rounds, filling, worth),
        "rising_prices": -dearness * empty * filling * ecoin,
    }


def _result(position: SkygardensPosition, seat: int) -> dict[str, float]:
    """Once play has ended, all that is left is for each seat to repay what is best."""
    scores = position.scores()
    if position.to_move is not None:
        for other, city in enumerate(position.cities[position.to_move :], position.to_move):
            scores[other] = scoring.score(city, scoring.best_repayment(city))
    own = scores.pop(seat)
    return {
        "points": own,
        "victory": (own > max(scores)) - (own < max(scores)),
        "tie_break": position.ranks()[seat][1],
    }


def _turns_left(position: SkygardensPosition, seat: int) -> float:
    cities, twist = position.cities, position.twist
    pace = TURNS_PER_PAYING_SPACE if twist.public_points or twist.kites else TURNS_PER_SPACE
    fewest = min(city.room for other, city in enumerate(cities) if other != seat)
    return min(position.lines_left * TURNS_PER_LINE / len(cities), fewest * pace)


def _expected(city: City, effect: Effect, home: Space, filling: float) -> float:
    """An effect's total once this share of the empty spaces has been filled."""
    if effect.what is None:
        return effect.amount
    area = grid.area(effect.where, home)
    now = (area & city.holding(effect.what)).bit_count()
    later = (area & ~city.built).bit_count() * filling * FUTURE_SHARES[effect.what]
    return (now + later) * effect.amount / effect.per


def _towers(
    city: City, turns: float, filling: float, worth: dict[str, float]
) -> tuple[float, float]:
    """What the skyscrapers will earn as they are, and what upgrading the best of them will."""
    twist, income, prizes = city.twist, 0.0, []
    for home in grid.each(city.skyscrapers):
        tower = city.towers[home]
        effect = tower.skyscraper
        earned = _expected(city, effect, home, filling / 2) * worth[effect.track]
        if effect.verb == "put" or effect.upto is not None:
            earned *= 0.55  # Tokens may never be claimed, and a limit is often in the way.
        income += max(0.0, earned - effect.pay * worth["cash"])
        effect = tower.skygarden
        prizes.append(_expected(city, effect, home, filling * 0.7) * worth[effect.track])
    income += twist.kites * len(prizes) * _KITE
    if twist.gardens_apart:
        prizes = _kept_apart(city, prizes)
    gardens, upgrades = 0.0, turns * UPGRADES_PER_TURN
    for owned, prize in enumerate(sorted(prizes, reverse=True), city.skygardens.bit_count()):
        profit = prize + 1 - owned * twist.cost_per_skygarden * worth["cash"]
        if upgrades <= 0 or profit <= 0:
            break
        gardens += profit * min(1.0, upgrades)
        upgrades -= 1

    return income * turns * USES_PER_TURN, gardens


def _kept_apart(city: City, prizes: list[float]) -> list[float]:
    """Of the skyscrapers' prizes, the best that can all be had with no gardens side by side."""
    kept, gardens = [], city.skygardens
    for prize, home in sorted(zip(prizes, grid.each(city.skyscrapers), strict=True), reverse=True):
        if not gardens & grid.area("next", home):
            kept.append(prize)
            gardens |= 1 << home
    return kept


def _publics(
    city: City, turns: float, rounds: float, filling: float, worth: dict[str, float]
) -> float:
    total = 0.0
    for home, public in city.publics.items():
        effect = public.effect
        if public.when == "end":
            total += _expected(city, effect, home, filling)
            continue
        if public.when == "round":
            times = rounds * (0.6 if effect.verb == "put" else 1)
        elif public.of == "repay":
            times = city.tracks["loans"] * 0.6
        elif public.of:
            times = turns * _PURCHASES_PER_TURN[public.of]
        else:
            times = turns * _TRIGGERS_PER_TURN[public.when] * (0.6 if public.within == "row" else 1)
        total += times * _expected(city, effect, home, filling / 2) * worth[effect.track]
    return total
