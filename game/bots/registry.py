"""Each game's strategy, by its class of position. A new game adds one line."""

from typing import Any

from game.bots import boroughs, skygardens
from game.bots.strategy import Strategy
from game.rules.boroughs import BoroughsPosition
from game.rules.position import Position
from game.rules.skygardens import SkygardensPosition

STRATEGIES: dict[type[Position], Strategy[Any]] = {
    SkygardensPosition: skygardens.STRATEGY,
    BoroughsPosition: boroughs.STRATEGY,
}
