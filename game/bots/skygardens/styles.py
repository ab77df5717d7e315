"""What each character likes in a turn of Skygardens."""

from game.bots.style import Deed, Styles, Trait, money_held
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.components import Tower
from game.rules.skygardens.moves import Build, Done, Upgrade

_Deed = Deed[SkygardensPosition]


def _skyscrapers(deed: _Deed) -> float:
    return any(isinstance(move, Build) and isinstance(move.tile, Tower) for move in deed.turn)


def _upgrades(deed: _Deed) -> float:
    """An upgrade gives up a skyscraper's income for one prize now."""
    return any(isinstance(move, Upgrade) for move in deed.turn)


def _points(deed: _Deed) -> float:
    points = [city.tracks["points"] for city in deed.after.cities]
    return points[deed.seat] - sum(points) / len(points)


def _copies(deed: _Deed) -> float:
    latest = list(deed.before.cities[deed.seat - 1].towers.values())[-1:]
    return any(isinstance(move, Build) and move.tile in latest for move in deed.turn)


def _publics(deed: _Deed) -> float:
    return len(deed.after.cities[deed.seat].publics)


def _takes_no_line(deed: _Deed) -> bool:
    return Done() not in deed.turn


STYLES = Styles(
    {
        "dot": Trait("turns that build a skyscraper", _skyscrapers),
        "fuse": Trait("turns that pay for an upgrade", _upgrades, keenness=1.3),
        "bolt": Trait("points over the table's mean", _points, keenness=1.8),
        "cog": Trait("money held", money_held, keenness=1.3),
        "echo": Trait("turns that copy the previous player's tower", _copies),
        "ada": Trait("public structures owned", _publics, keenness=0.9),
    },
    leeway=1.2,
    dawdles=_takes_no_line,
)
