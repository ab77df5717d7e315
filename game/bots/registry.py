"""Each game's strategy, by its class of position. A new game adds one line."""

from typing import Any

from game.bots import boroughs, powerlines, skygardens, townwright
from game.bots.expert.expertise import Expertise
from game.bots.strategy import Strategy
from game.rules.boroughs import BoroughsPosition
from game.rules.position import Position
from game.rules.powerlines import PowerLinesPosition
from game.rules.skygardens import SkygardensPosition
from game.rules.townwright import TownwrightPosition

STRATEGIES: dict[type[Position], Strategy[Any]] = {
    TownwrightPosition: townwright.STRATEGY,
    SkygardensPosition: skygardens.STRATEGY,
    BoroughsPosition: boroughs.STRATEGY,
    PowerLinesPosition: powerlines.STRATEGY,
}


_TRAINED: dict[type[Position], Expertise[Any]] = {
    TownwrightPosition: townwright.EXPERTISE,
    SkygardensPosition: skygardens.EXPERTISE,
    BoroughsPosition: boroughs.EXPERTISE,
    PowerLinesPosition: powerlines.EXPERTISE,
}


def expertise_for(position: Position) -> Expertise[Any]:
    """Return what the Expert knows of a game. Until it is trained, it goes by the strategy."""
    return _TRAINED.get(type(position)) or Expertise.untrained(STRATEGIES[type(position)])
