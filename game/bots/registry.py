"""Each game's strategy, by its class of position. A new game adds one line."""

from typing import Any

from game.bots import boroughs, powerlines, skygardens, townwright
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
