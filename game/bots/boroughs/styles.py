"""What each character likes in a turn of Boroughs."""

from game.bots.style import Deed, Styles, Trait, money_held, share_spent
from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import Tile

_Deed = Deed[BoroughsPosition]


def _laid(deed: _Deed) -> list[Tile]:
    had = len(deed.before.boroughs[deed.seat].tiles)
    return list(deed.after.boroughs[deed.seat].tiles.values())[had:]


def _civic(deed: _Deed) -> float:
    return any(tile.category == "civic" for tile in _laid(deed))


def _lead_in_people(deed: _Deed) -> float:
    people = [borough.tracks["pop"] for borough in deed.after.boroughs]
    return people[deed.seat] - sum(people) / len(people)


def _copies(deed: _Deed) -> float:
    latest = next(reversed(deed.before.boroughs[deed.seat - 1].tiles.values()))
    return any(tile.category == latest.category for tile in _laid(deed))


def _pays_later(deed: _Deed) -> float:
    """A tile that goes on earning from what is built anywhere in a borough, or from red lines."""
    effects = (effect for tile in _laid(deed) for effect in tile.effects)
    return any(
        each.amount > 0 and (each.trigger == "line" or each.scope in ("own", "all", "others"))
        for each in effects
    )


STYLES = Styles(
    {
        "dot": Trait("turns that lay a civic tile", _civic),
        "fuse": Trait("share of money spent", share_spent),
        "bolt": Trait("population over the table's mean", _lead_in_people),
        "cog": Trait("money held", money_held, keenness=0.7),
        "echo": Trait("turns that copy the previous player's colour", _copies),
        "ada": Trait("turns that lay a tile which pays later", _pays_later),
    },
    leeway=3.2,
)
