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


def _homes(deed: _Deed) -> float:
    """They bring people at once."""
    return any(tile.category == "residential" for tile in _laid(deed))


def _copies(deed: _Deed) -> float:
    latest = next(reversed(deed.before.boroughs[deed.seat - 1].tiles.values()))
    return any(tile.category == latest.category for tile in _laid(deed))


def _pays_later(deed: _Deed) -> float:
    """It goes on earning from what is built anywhere in a borough, or from red lines."""
    effects = (
        effect for tile in _laid(deed) if tile.category != "civic" for effect in tile.effects
    )
    return any(
        each.amount > 0 and (each.trigger == "line" or each.scope in ("own", "all", "others"))
        for each in effects
    )


STYLES = Styles(
    {
        "dot": Trait("turns that lay a civic tile", _civic),
        "fuse": Trait("share of money spent", share_spent, keenness=0.75),
        "bolt": Trait("turns that build homes", _homes),
        "cog": Trait("money held", money_held, keenness=0.7),
        "echo": Trait("turns that copy the previous player's colour", _copies, keenness=0.8),
        "ada": Trait("turns that lay a private tile which pays later", _pays_later),
    },
    leeway=3.2,
)
