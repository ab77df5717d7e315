"""Each game's strategy, by its class of position. A new game adds one line."""

from typing import Any

from game.bots import boroughs
from game.bots.strategy import Strategy
from game.rules.boroughs import BoroughsPosition
from game.rules.position import Position

STRATEGIES: dict[type[Position], Strategy[Any]] = {
    BoroughsPosition: boroughs.STRATEGY,
}
