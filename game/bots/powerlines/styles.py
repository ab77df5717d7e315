"""What each character likes in a turn of Power Lines."""

from game.bots.style import Deed, Styles, Trait, money_held
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Bid, Open

_Deed = Deed[PowerLinesPosition]


def _wanted(deed: _Deed) -> Plant | None:
    """The plant for which the turn bids."""
    match deed.turn[0], deed.before.auction:
        case Open(plant, _), _:
            return plant
        case Bid(), auction if auction:
            return auction.plant
    return None


def _green_plants(deed: _Deed) -> float | None:
    if deed.before.phase is not Phase.AUCTION:
        return None
    return (plant := _wanted(deed)) is not None and plant.kind in ("wind", "garbage", "fusion")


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
    if deed.before.phase is not Phase.AUCTION or deed.before.auction:
        return None
    plant, model = _wanted(deed), deed.before.companies[deed.seat - 1]
    return plant is not None and any(each.kind == plant.kind for each in model.plants)


def _fuel_for_later(deed: _Deed) -> float | None:
    if deed.before.phase is not Phase.FUEL:
        return None
    company = deed.after.companies[deed.seat]
    return max(0, sum(company.stock) - sum(plant.burns for plant in company.plants))


STYLES = Styles(
    {
        "dot": Trait("auction turns that bid for a green plant", _green_plants, keenness=1.5),
        "fuse": Trait("chances taken to raise a bid", _raises),
        "bolt": Trait("cities over the table's mean", _lead_in_cities, keenness=3.2),
        "cog": Trait("money held", _money_kept),
        "echo": Trait("plants put up like the previous player's", _copies),
        "ada": Trait("fuel stored for later rounds", _fuel_for_later, keenness=1.3),
    },
    leeway=8.0,
)
