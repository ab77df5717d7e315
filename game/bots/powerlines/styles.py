"""What each character likes in a turn of Power Lines."""

from collections.abc import Container

from game.bots.style import Deed, Styles, Trait, money_held
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Bid, Open

_Deed = Deed[PowerLinesPosition]


def _puts_up(deed: _Deed, kinds: Container[str]) -> float | None:
    if deed.before.phase is not Phase.AUCTION or deed.before.auction:
        return None
    return isinstance(move := deed.turn[0], Open) and move.plant.kind in kinds


def _green_plants(deed: _Deed) -> float | None:
    return _puts_up(deed, ("wind", "garbage", "fusion"))


def _raises(deed: _Deed) -> float | None:
    bidding = deed.before.phase is Phase.AUCTION and deed.before.auction
    return isinstance(deed.turn[0], Bid) if bidding else None


def _lead_in_cities(deed: _Deed) -> float | None:
    if deed.before.phase is not Phase.BUILD:
        return None
    cities = [len(company.cities) for company in deed.after.companies]
    return cities[deed.seat] - sum(cities) / len(cities)


def _money_kept(deed: _Deed) -> float | None:
    return money_held(deed) if deed.before.phase in (Phase.FUEL, Phase.BUILD) else None


def _copies(deed: _Deed) -> float | None:
    return _puts_up(deed, {plant.kind for plant in deed.before.companies[deed.seat - 1].plants})


def _fuel_for_later(deed: _Deed) -> float | None:
    if deed.before.phase is not Phase.FUEL:
        return None
    company = deed.after.companies[deed.seat]
    return max(0, sum(company.stock) - sum(plant.burns for plant in company.plants))


STYLES = Styles(
    {
        "dot": Trait("chances taken to put up a green plant", _green_plants, keenness=1.5),
        "fuse": Trait("chances taken to raise a bid", _raises),
        "bolt": Trait("cities over the table's mean", _lead_in_cities, keenness=2.8),
        "cog": Trait("money held", _money_kept),
        "echo": Trait("chances taken to put up a plant like the previous player's", _copies),
        "ada": Trait("fuel stored for later rounds", _fuel_for_later, keenness=1.3),
    },
    leeway=8.0,
)
